//! What is wrong with a claimed solution.

use ninebit_core::{Cell, Conflict, Digit, Grid, Puzzle, Start};
use thiserror::Error;

use crate::Candidate;

/// Why a grid does not solve a puzzle.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum WrongAnswer {
    /// It leaves this cell blank.
    #[error("the answer leaves {0} blank")]
    Blank(Cell),
    /// It has another digit in the place of a given.
    #[error("the answer changes the given {given} at {} to {}", found.cell, found.digit)]
    #[non_exhaustive]
    ChangedGiven {
        /// The puzzle's digit.
        given: Digit,
        /// The answer's.
        found: Candidate,
    },
    /// It has a digit that the marks of a pencil-mark puzzle rule out.
    #[error("the answer has {} at {}, which is no candidate", .0.digit, .0.cell)]
    RuledOut(Candidate),
    /// It repeats a digit in a unit.
    #[error("the answer breaks the rules: {0}")]
    Conflict(Conflict),
}

/// Checks `answer` against the rules and the puzzle. There is no search, so any one of several
/// solutions passes.
pub fn check_answer<'a>(puzzle: impl Into<Start<'a>>, answer: &Grid) -> Result<(), WrongAnswer> {
    let puzzle = puzzle.into();
    for cell in Cell::ALL {
        let found = Candidate::new(cell, answer.get(cell).ok_or(WrongAnswer::Blank(cell))?);
        if !puzzle.allowed(cell).contains(found.digit) {
            return Err(match puzzle.allowed(cell).single() {
                Some(given) => WrongAnswer::ChangedGiven { given, found },
                None => WrongAnswer::RuledOut(found),
            });
        }
    }
    Puzzle::try_from(*answer).map(drop).map_err(WrongAnswer::Conflict)
}
