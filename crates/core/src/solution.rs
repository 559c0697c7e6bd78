use std::fmt;
use std::ops::{ControlFlow, Index};
use std::str::FromStr;

use crate::{Cell, Digit, Grid, ParseError, Puzzle};

/// A full grid in which every unit holds each digit once, indexed by [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    pub(crate) grid: Grid,
}

impl Solution {
    /// The 81 digits.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl Index<Cell> for Solution {
    type Output = Digit;

    #[inline]
    fn index(&self, cell: Cell) -> &Digit {
        &Digit::ALL[usize::from(self.grid.values[cell.index()]) - 1]
    }
}

impl From<Solution> for Grid {
    fn from(solution: Solution) -> Self {
        solution.grid
    }
}

impl FromStr for Solution {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let grid = text.parse::<Puzzle>()?.givens;
        match (!grid.filled()).first() {
            Some(blank) => Err(ParseError::Blank(blank)),
            None => Ok(Self { grid }),
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

/// The result of a uniqueness check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Verdict {
    /// There is no solution.
    None,
    /// This is the only solution.
    Unique(Solution),
    /// This is one of several solutions. Which one may change between releases.
    Multiple(Solution),
}

impl Verdict {
    /// Takes one more solution, and breaks once no other could change the verdict.
    #[inline]
    pub(crate) fn add(&mut self, solution: &Solution) -> ControlFlow<()> {
        *self = self.solution().map_or(Self::Unique(*solution), |&first| Self::Multiple(first));
        if matches!(self, Self::Unique(_)) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    /// A solution, if there is any.
    pub const fn solution(&self) -> Option<&Solution> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }
}
