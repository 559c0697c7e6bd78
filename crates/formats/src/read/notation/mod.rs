//! How things are written, wherever they stand. Every stage may use these, and they keep no state.

pub mod cell;
pub mod choice;
pub mod csv;
pub mod field;
mod folded;
pub mod link;
pub mod literal;
pub mod signs;
pub mod variant;
pub mod xml;

pub use cell::{CellText, NOTHING, Written, digit};
pub use choice::{Choice, names_answer, rank};
pub use csv::Field;
pub use field::{FEWEST_CELLS, FEWEST_GIVENS, FieldKind, Parsed, resembles_puzzle};
pub use folded::Folded;
pub use signs::{Ascii, BLANK, CELL, DIGIT, GIVEN, LETTER, PADDING, SEPARATOR, SPACE, WORD};
