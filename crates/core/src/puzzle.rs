use std::fmt;
use std::str::FromStr;

use crate::{Cell, Conflict, Grid, ParseError, UnitMasks};

/// A [`Grid`] whose givens do not clash. It may still have no solution, or many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    pub(crate) givens: Grid,
}

impl Puzzle {
    /// The givens.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.givens
    }
}

impl TryFrom<Grid> for Puzzle {
    type Error = Conflict;

    /// Accepts the grid, or names the first cell in row order that repeats an earlier one.
    fn try_from(givens: Grid) -> Result<Self, Conflict> {
        if let (_, false) = UnitMasks::with_clash(&givens) {
            return Ok(Self { givens });
        }
        let mut masks = UnitMasks::ALL_FREE;
        for (cell, digit) in givens.digits() {
            if let Some(unit) = cell.units().into_iter().find(|&u| !masks.free(u).contains(digit)) {
                let holds_digit = |other: &Cell| givens.get(*other) == Some(digit);
                let earlier = unit.cells().iter().find(holds_digit).unwrap_or(cell);
                return Err(Conflict { digit, cells: [earlier, cell], unit });
            }
            masks.take(cell, digit);
        }
        Ok(Self { givens })
    }
}

impl From<Puzzle> for Grid {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.givens
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(text.parse::<Grid>()?.try_into()?)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens.fmt(f)
    }
}
