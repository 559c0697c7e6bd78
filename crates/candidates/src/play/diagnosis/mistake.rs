//! What is wrong with a player's progress.

use std::fmt;

use ninebit_core::{Cell, Solution};

use crate::Position;

/// A player's slip. It names the cell, and keeps the right digit to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", content = "cell", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Mistake {
    /// The cell is filled with a wrong digit.
    WrongDigit(Cell),
    /// The cell's marks lack its right digit.
    MissingCandidate(Cell),
}

impl Mistake {
    /// The cell.
    pub const fn cell(self) -> Cell {
        let (Self::WrongDigit(cell) | Self::MissingCandidate(cell)) = self;
        cell
    }
}

impl Position {
    /// Where the position departs from `solution`, in row order. A candidate that is gone only
    /// because of a wrong digit nearby is not a mistake of its own.
    pub fn mistakes(&self, solution: &Solution) -> Vec<Mistake> {
        let mistake = |cell: Cell| {
            let digit = solution[cell];
            let is_blocked =
                || cell.peers().iter().any(|peer| self.grid().get(peer) == Some(digit));
            match self.grid().get(cell) {
                Some(entry) => (entry != digit).then_some(Mistake::WrongDigit(cell)),
                None if self.candidates(cell).contains(digit) || is_blocked() => None,
                None => Some(Mistake::MissingCandidate(cell)),
            }
        };
        Cell::ALL.into_iter().filter_map(mistake).collect()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongDigit(cell) => write!(f, "The digit in {cell} is wrong."),
            Self::MissingCandidate(cell) => {
                write!(f, "The right digit is missing from the marks of {cell}.")
            }
        }
    }
}
