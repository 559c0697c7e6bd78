//! What every engine is asked, and how it answers.

use std::ops::ControlFlow;

use crate::{CancelToken, Cell, DigitSet, Grid, Marks, Puzzle, Solution, const_array};

/// Where a search starts: a reference to a [`Puzzle`], a [`Grid`] or any [`Marks`].
///
/// A grid whose givens clash simply has no solution, so a batch need not be validated first.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Start<'a> {
    /// A solution keeps these digits.
    Givens(&'a Grid),
    /// A solution takes each cell's digit from these candidates.
    Marks(&'a Marks),
}

impl Start<'_> {
    /// The digits that `cell` may hold, before any reasoning.
    #[inline]
    pub fn allowed(self, cell: Cell) -> DigitSet {
        match self {
            Self::Givens(grid) => {
                // A table, as a branch for each cell could only be guessed.
                const ALLOWED: [DigitSet; 16] = const_array!(16, |value| match value {
                    0 => DigitSet::ALL,
                    _ => DigitSet::from_bits_truncate(1 << (value - 1)),
                });
                ALLOWED[usize::from(grid.values[cell.index()] % 16)]
            }
            Self::Marks(marks) => marks[cell],
        }
    }

    /// The givens. Among marks, they are the cells with one candidate.
    #[inline]
    pub fn givens(self) -> Grid {
        match self {
            Self::Givens(grid) => *grid,
            Self::Marks(marks) => marks.singles(),
        }
    }

    /// Whether the givens are the whole puzzle: no mark rules out a digit that they would allow.
    #[inline]
    pub fn is_only_givens(self) -> bool {
        let Self::Marks(marks) = self else { return true };
        let allowed = Marks::from(&marks.singles());
        Cell::ALL.into_iter().all(|cell| allowed[cell].is_subset(marks[cell]))
    }
}

impl<'a> From<&'a Grid> for Start<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self::Givens(grid)
    }
}

impl<'a> From<&'a Puzzle> for Start<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self::Givens(puzzle.grid())
    }
}

impl<'a> From<&'a Marks> for Start<'a> {
    fn from(marks: &'a Marks) -> Self {
        Self::Marks(marks)
    }
}

/// Takes a solution and the index of its puzzle. A break ends the search of that puzzle alone.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(usize, &Solution) -> ControlFlow<()>;

pub(crate) fn is_cancelled(token: Option<&CancelToken>) -> bool {
    token.is_some_and(CancelToken::is_cancelled)
}
