//! Reading puzzles. Commands see only [`Reader`], and the [`Record`]s that it yields in batches.
//!
//! A `source` is unwrapped by `container`. Text goes through `stream`, which takes runs of `plain`
//! lines whole and gives every other line to `text`. A `workbook` is turned into text first. All
//! formats share the meaning of `signs`, the reading of a `field`, and the `choice` of the puzzle
//! among several fields. This module uses nothing else in the crate, so it can be fuzzed alone.

mod batch;
mod buffer;
mod choice;
mod column;
mod container;
mod cursor;
mod field;
#[cfg(any(test, fuzzing))]
pub mod harness;
mod json;
mod limits;
mod open_sudoku;
mod options;
mod plain;
mod pool;
mod problem;
mod quick_rows;
mod read_ahead;
mod reader;
mod record;
mod shadow;
mod signs;
mod source;
mod stream;
#[cfg(test)]
mod tests;
mod text;
mod workbook;
mod xml;

use std::ffi::OsString;

use clap::Args;

pub use batch::Batch;
pub use column::{Column, Role};
use options::ReadOptions;
pub use problem::Problem;
pub use reader::Reader;
pub use record::{Content, Position, Record};
pub use source::SourceError;

#[derive(Debug, Args)]
pub struct InputArgs {
    /// Files, `-` for standard input (the default), or a puzzle itself
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,

    #[command(flatten)]
    options: ReadOptions,
}

impl InputArgs {
    pub fn reader(&self) -> Reader {
        let inputs = if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() };
        Reader::new(inputs, self.options.clone())
    }
}
