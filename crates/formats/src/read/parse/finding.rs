//! What is found in a block.

use ninebit_core::Marks;

use crate::Record;
use crate::read::Note;
use crate::read::notation::names_answer;

pub enum Finding {
    /// A grid, or the error in its place.
    Grid(Record, Standing),
    /// The digits in each cell of the next grid, in case they are a player's marks.
    Digits(Box<Marks>),
    Note(Note),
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

impl Standing {
    /// The same, unless `label` says that the grid is an answer.
    pub fn labelled(self, label: &str) -> Self {
        if !label.is_empty() && names_answer(label) { Self::Answer } else { self }
    }
}
