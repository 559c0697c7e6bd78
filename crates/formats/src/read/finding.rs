//! What the stages find. What one of them has found passes through the next unchanged.

use ninebit_core::{Cell, Digit, Marks};

use super::notation::names_answer;
use crate::{ReadError, Record};

pub enum Finding {
    /// A grid, or the error in its place.
    Grid(Record, Standing),
    /// The digits in each cell of the next grid, in case they are a player's marks.
    Digits(Box<Marks>),
    /// Words that name the next puzzle. If there are none, no earlier ones do.
    Title(String),
    Section(Section),
    Move(Move),
    /// Rules that make the puzzle beside them a variant.
    Variant(ReadError),
    /// A title that says so of the puzzles below it.
    VariantTitle(ReadError),
    /// The word with which the input of a contest ends.
    End,
}

/// What a grid is if it is full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// A puzzle all the same, so that a line in gives a line out.
    Puzzle,
    /// The answer of a puzzle that it solves.
    MaybeAnswer,
    /// An answer, by its label.
    Answer,
    /// Full or not, a player's progress in a puzzle whose givens it keeps.
    Progress,
}

/// What the next grid of a `.sdk` file is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Puzzle,
    State,
    PencilMarks,
    Solution,
    Colours,
}

/// A line under the grid of a Simple Sudoku game: a digit entered, or else a mark taken off.
pub struct Move {
    pub line: u64,
    pub cell: Cell,
    pub digit: Digit,
    pub is_entered: bool,
}

impl Finding {
    pub fn puzzle(record: Record) -> Self {
        Self::Grid(record, Standing::Puzzle)
    }
}

impl Standing {
    /// This standing, unless `label` says that the grid is an answer.
    pub fn labelled(self, label: &str) -> Self {
        if !label.is_empty() && names_answer(label) { Self::Answer } else { self }
    }
}

/// A puzzle should be at this place.
impl From<ReadError> for Finding {
    fn from(error: ReadError) -> Self {
        Self::puzzle(Record::invalid(error))
    }
}

/// A title without the signs around it.
pub fn name_in(title: &str) -> &str {
    title.trim_matches(|c: char| c.is_whitespace() || ",;:\"#=*%".contains(c))
}
