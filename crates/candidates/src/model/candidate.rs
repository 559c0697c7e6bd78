use std::fmt;

use ninebit_core::{Cell, CellSet, Digit, DigitSet};

/// One digit in one cell. Candidates are ordered by cell and then digit, and display as `r1c2=5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the two cannot both be true: they are two digits of a cell, or one digit in two peers.
    pub fn clashes_with(self, other: Self) -> bool {
        if self.digit == other.digit {
            self.cell.peers().contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }

    /// Each of `digits` in each of `cells`, in order.
    pub fn each(cells: CellSet, digits: DigitSet) -> impl Iterator<Item = Self> + Clone {
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Self { cell, digit }))
    }

    /// `digit` in each of `cells`, in order.
    pub fn across(cells: CellSet, digit: Digit) -> impl Iterator<Item = Self> + Clone {
        cells.iter().map(move |cell| Self { cell, digit })
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.cell, f)?;
        f.write_str(["=1", "=2", "=3", "=4", "=5", "=6", "=7", "=8", "=9"][self.digit.index()])
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
