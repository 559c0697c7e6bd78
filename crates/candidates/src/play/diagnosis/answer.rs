//! What is wrong with a claimed solution, and how near it comes.

use ninebit_core::{Cell, CellSet, Conflict, Digit, DigitSet, Grid, Puzzle, Start, Unit, Verdict};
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
///
/// # Errors
///
/// With the first thing that is wrong, if `answer` does not solve `puzzle`.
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

/// How near an answer comes, such as that of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerScore {
    /// Whether it passes [`check_answer`].
    pub solved: bool,
    /// How many of the 81 cells have the solution's digit.
    pub cells_right: usize,
    /// How many cells the puzzle leaves to be filled.
    pub blanks: usize,
    /// How many of those are right.
    pub blanks_right: usize,
    /// How many of the 27 units repeat a digit.
    pub rules_broken: usize,
    /// How many givens it changes or leaves out.
    pub givens_changed: usize,
}

impl AnswerScore {
    /// The score for a puzzle whose uniqueness check gave `verdict`. Any solution is all right, and
    /// another answer is compared with the verdict's.
    pub fn new<'a>(puzzle: impl Into<Start<'a>>, verdict: &Verdict, answer: &Grid) -> Self {
        let puzzle = puzzle.into();
        let (givens, solved) = (puzzle.givens(), check_answer(puzzle, answer).is_ok());
        let kept_of = |grid: &Grid| -> CellSet {
            grid.filled().iter().filter(|&cell| answer.get(cell) == grid.get(cell)).collect()
        };
        let right = match verdict.solution() {
            _ if solved => CellSet::ALL,
            solution => solution.map_or(CellSet::EMPTY, |solution| kept_of(solution.grid())),
        };
        let repeats = |unit: &Unit| {
            let digits = unit.cells().iter().filter_map(|cell| answer.get(cell));
            digits.clone().collect::<DigitSet>().len() < digits.count()
        };
        Self {
            solved,
            cells_right: right.len(),
            blanks: (!givens.filled()).len(),
            blanks_right: (right - givens.filled()).len(),
            rules_broken: Unit::ALL.into_iter().filter(repeats).count(),
            givens_changed: (givens.filled() - kept_of(&givens)).len(),
        }
    }
}
