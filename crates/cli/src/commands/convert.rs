//! `ninebit convert`

use std::io;

use clap::Args;

use crate::exit::Exit;
use crate::input::InputArgs;
use crate::options::ThreadArgs;
use crate::output::PuzzleOutputArgs;
use crate::pipeline::{self, Pace};

/// Rewrite puzzles in another format
///
/// Reads any format that ninebit knows, and prints each puzzle's givens as 81 characters unless
/// --format says otherwise. What cannot be read becomes `invalid`, and the exit code is then 2.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit convert --format grid")]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: PuzzleOutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Convert {
    pub fn run(&self) -> io::Result<Exit> {
        let inputs = self.input.inputs().keeping_columns(self.output.format.has_columns());
        let output = self.output.open(&[])?;
        pipeline::run(inputs, output, &self.threads.workers(), Pace::Quick, |chunk, out| {
            for record in chunk.records() {
                out.puzzle(record, None);
                out.report_if_invalid(chunk, record);
            }
        })
    }
}
