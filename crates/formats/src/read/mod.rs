//! Reading puzzles. Data moves one way, and no stage knows of those after it:
//!
//! | Stage | Takes | Gives |
//! | --- | --- | --- |
//! | `source` | bytes: text, gzip or a workbook | each `Line` of the text, or row of a sheet |
//! | `classify` | one line, and nothing else | its `Kind`: a puzzle, a row of one, words, ... |
//! | `group` | lines and their kinds | each `Block` that can be read by itself |
//! | `parse` | one block, and nothing else | a `Finding` for each puzzle, title or move in it |
//! | `attach` | findings | records, each with its title, its answer and its progress |
//!
//! `pipeline` joins the last four, and `reader` feeds it. `notation` has what they all share: how a
//! cell, a whole puzzle or a heading is written. `fast` skips stages for lines that come by the
//! million, and `clipper` gives records their lines back.
//!
//! One rule is above all others: what could hold a puzzle is answered or reported.

mod argument;
mod attach;
mod batch;
mod classify;
mod clipper;
mod column;
mod fast;
mod finding;
mod group;
pub(crate) mod limits;
mod line;
pub(crate) mod notation;
mod options;
mod parse;
mod pipeline;
mod pool;
mod reader;
mod source;
mod text;

pub use argument::{looks_like_puzzle, read_pattern};
pub use batch::Batch;
pub use fast::{RandomAccess, ReadAhead};
use finding::{Finding, Move, Section, Standing};
use line::{Line, Passage, Sheet};
pub use options::{Layout, ReadOptions};
pub use reader::{Reader, read, read_one};
pub use text::read_text;
