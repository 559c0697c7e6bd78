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
mod typed;
mod workbook;
mod xml;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;

pub use batch::Batch;
pub use column::{Column, Role};
use options::ReadOptions;
pub use problem::Problem;
pub use reader::Reader;
pub use record::{Content, Position, Record};
pub use source::SourceError;
pub use typed::unlike_a_flag;

const PROMPT: &str = "Type or paste a puzzle: 81 characters or nine rows of nine, with . for a blank.\n\
    Finish with Ctrl-D or the word end. To read a file instead, give its name.";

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
        let reader = Reader::new(inputs, self.options.clone());
        if self.inputs.is_empty() && reader.is_interactive() {
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(io::stderr(), "{PROMPT}");
        }
        reader
    }
}
