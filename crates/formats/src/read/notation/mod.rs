//! How things are written, wherever they stand. Every stage may use these, and they keep no state.

pub mod cell;
pub mod choice;
pub mod csv;
pub mod field;
pub mod folded;
pub mod link;
pub mod literal;
pub mod variant;
pub mod xml;

pub use cell::{
    CellText, NOTHING, UNSAVED_FORMULA, Written, digit, is_blank, is_cell, listed_by_place,
    other_size,
};
pub use choice::{Choice, names_answer, rank};
pub use csv::{DELIMITERS, Field, unguarded};
pub use field::{
    FEWEST_BLANKS, FEWEST_CELLS, FEWEST_GIVENS, FieldKind, has_space_blanks, keeps_givens,
    resembles_puzzle,
};
pub use folded::{FOREIGN, Folded, count, digits, is_letter, is_padding, is_separator};
