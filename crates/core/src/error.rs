use thiserror::Error;

use crate::{Cell, Digit, Unit};

/// Two cells of one unit hold the same digit.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Hash)]
#[error("{unit} has {digit} twice, at {} and {}", cells[0], cells[1])]
#[non_exhaustive]
pub struct Conflict {
    /// The repeated digit.
    pub digit: Digit,
    /// The two cells that hold it, in row order.
    pub cells: [Cell; 2],
    /// A unit that holds both cells.
    pub unit: Unit,
}

/// Why a string is not a value of the type that it was parsed as.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is too short or too long.
    #[error("expected {expected} characters, found {found}")]
    #[non_exhaustive]
    Length {
        /// 81 for a grid, 729 for marks.
        expected: usize,
        /// The number of characters in the text.
        found: usize,
    },
    /// A character has no meaning where it stands.
    #[error("unexpected {found:?} at character {}", index + 1)]
    #[non_exhaustive]
    Character {
        /// How many characters come before it.
        index: usize,
        /// The character.
        found: char,
    },
    /// The text does not name a cell or a unit.
    #[error("expected {expected}")]
    #[non_exhaustive]
    Name {
        /// What such a name looks like.
        expected: &'static str,
    },
    /// The digits break the rules.
    #[error(transparent)]
    Conflict(#[from] Conflict),
    /// A solution has a blank.
    #[error("{0} is blank")]
    Blank(Cell),
}
