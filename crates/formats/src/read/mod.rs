//! Reading puzzles.
//!
//! The `reader` has `container` unwrap its input. Text goes through `stream`, which takes runs of
//! `plain` lines whole and gives every other line to `text`. A `workbook` is turned into text first.
//! All formats share the meaning of a `cell`, the reading of a `field`, and the `choice` of the
//! puzzle among several fields.

mod batch;
mod buffer;
mod cell;
mod choice;
mod column;
mod container;
mod cursor;
mod field;
mod folded;
mod json;
pub(crate) mod limits;
mod open_sudoku;
mod options;
mod pattern;
mod plain;
mod pool;
mod quick_rows;
mod read_ahead;
mod reader;
mod stream;
mod text;
mod typed;
#[cfg(feature = "workbooks")]
mod workbook;
mod xml;

pub use batch::Batch;
pub use options::{Layout, ReadOptions};
pub use pattern::read_pattern;
pub use read_ahead::{RandomAccess, ReadAhead};
pub use reader::{Reader, read};
pub use typed::looks_like_puzzle;
