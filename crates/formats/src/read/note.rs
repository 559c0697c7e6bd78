//! What a line says about the puzzles around it. It passes through the stages unchanged.

use ninebit_core::{Cell, Digit};

use crate::ReadError;

pub enum Note {
    /// Words that name the next puzzle. If there are none, no earlier ones do.
    Title(String),
    Section(Section),
    /// A player's move under the grid of a Simple Sudoku game: a digit entered, or a mark taken off.
    Move {
        line: u64,
        cell: Cell,
        digit: Digit,
        is_entered: bool,
    },
    /// Rules that make the puzzle beside them a variant.
    Variant(ReadError),
    /// A puzzle should be here.
    Unreadable(ReadError),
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
