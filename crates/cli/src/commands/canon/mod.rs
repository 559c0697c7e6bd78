//! `ninebit canon`

mod sieve;

use std::io;
use std::path::PathBuf;

use clap::Args;
use ninebit_core::{Puzzle, Transform};

use crate::commands::shared::outcome::Outcome;
use crate::commands::shared::refusal::{REFUSAL_HEADINGS, Refusal, clues_of};
use crate::input::{InputArgs, Record};
use crate::options::ThreadArgs;
use crate::output::PuzzleOutputArgs;
use crate::pipeline::{self, Pace};
use crate::status::Status;

/// Print the canonical form of each puzzle, or find equivalent puzzles
///
/// The form is the lowest line, with blanks lowest, that relabelling, transposing and reordering
/// bands, stacks, rows and columns can make of a puzzle or a full grid. Puzzles are equivalent
/// exactly if their forms are equal.
///
/// With --unique or --against this is a filter, and prints the puzzles that pass as they came.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit canon")]
pub struct Canon {
    #[command(flatten)]
    input: InputArgs,

    /// Drop each puzzle that is equivalent to an earlier one
    #[arg(long)]
    unique: bool,

    /// Keep only puzzles that are equivalent to one in FILE. Exits 1 if there are none
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,

    /// With --against, keep only the puzzles that are equivalent to none in FILE
    #[arg(long, requires = "against")]
    invert: bool,

    #[command(flatten)]
    output: PuzzleOutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Canon {
    pub fn run(&self) -> io::Result<Status> {
        if self.unique || self.against.is_some() {
            return sieve::run(self);
        }
        pipeline::run(
            self.input.reader().keeping_columns(self.output.format.has_columns()),
            self.output.open(REFUSAL_HEADINGS)?,
            &self.threads.workers(),
            Pace::Quick,
            |chunk, answers| {
                for record in chunk.records() {
                    match puzzle_of(record).map(|puzzle| Transform::canonical(&puzzle)) {
                        Ok(transform) => {
                            let moved = record.moved(|g| transform.grid(g), |m| transform.marks(m));
                            self.output.format.write(&moved, answers);
                        }
                        Err(refusal) => refusal.write(self.output.format, chunk, record, answers),
                    }
                }
            },
        )
    }
}

fn puzzle_of(record: &Record) -> Result<Puzzle, Refusal<'_>> {
    Puzzle::try_from(clues_of(record)?).map_err(|clash| Refusal::Unfit(Outcome::Conflict(clash)))
}
