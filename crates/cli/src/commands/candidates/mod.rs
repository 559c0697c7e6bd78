//! `ninebit candidates`

mod json;
mod text;

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::{Candidate, Explainer, Explanation, Position};
use ninebit_core::Puzzle;

use super::outcome::Outcome;
use super::reasoning::{TechniqueArgs, position_of};
use crate::input::{InputArgs, Record};
use crate::options::ThreadArgs;
use crate::output::OutputArgs;
use crate::pipeline::{self, Answers, Chunk, Pace};
use crate::status::Status;

/// Print the candidates of every blank as a nine-bit mask
///
/// A mask has digit 9 leftmost, so 011000100 means 3, 7 or 8. Exits 1 if digits clash or --passes
/// does not finish the puzzle, and 2 if something could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit candidates --passes fixtures/hard.txt")]
#[command(group = clap::ArgGroup::new("chosen").args(["techniques", "without"]).multiple(true).requires("passes"))]
pub struct Candidates {
    #[command(flatten)]
    input: InputArgs,

    /// Print the table alone
    #[arg(long, conflicts_with_all = ["masks", "passes"])]
    bare: bool,

    /// Also print the 27 row, column and box masks
    #[arg(long)]
    masks: bool,

    /// Fill the naked singles and report again, with naked pairs when singles run out
    #[arg(long)]
    passes: bool,

    #[command(flatten)]
    techniques: TechniqueArgs,

    /// How to print the candidates
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Format {
    /// Nine bits for each blank
    #[default]
    Bits,
    /// The usual pencil-mark grid
    Digits,
    /// One JSON object per line
    Json,
}

/// All that is printed about one puzzle.
struct Report {
    start: Position,
    passes: Option<Vec<Explanation>>,
}

impl Report {
    fn end(&self) -> &Position {
        self.passes.iter().flatten().last().map_or(&self.start, |pass| &pass.end)
    }

    /// The cells with one candidate at the start.
    fn singles(&self) -> Vec<Candidate> {
        let cells = self.start.cells_with(1).iter();
        cells
            .filter_map(|cell| Some(Candidate::new(cell, self.start.candidates(cell).first()?)))
            .collect()
    }
}

impl Candidates {
    pub fn run(&self) -> io::Result<Status> {
        let explainer = self.techniques.explainer(&["naked-single", "naked-pair"])?;
        pipeline::run(
            self.input.reader().keeping_columns(self.format == Format::Json),
            self.output.open()?,
            &self.threads.workers(),
            Pace::Slow,
            |chunk, answers| {
                for record in chunk.records() {
                    self.answer(&explainer, chunk, record, answers);
                }
            },
        )
    }

    fn answer(&self, explainer: &Explainer, chunk: &Chunk, record: &Record, answers: &mut Answers) {
        let start = position_of(record);
        let fault = match start {
            Some(start) => Puzzle::try_from(*start.grid()).err().map(Outcome::Conflict),
            None => Some(Outcome::unsolved(record)),
        };
        fault.inspect(|fault| fault.report(chunk, record, answers));
        let report = start.map(|start| Report {
            start,
            passes: (self.passes && fault.is_none()).then(|| explainer.passes(&start).collect()),
        });
        if self.passes && report.as_ref().is_some_and(|report| !report.end().blanks().is_empty()) {
            answers.raise(Status::Negative);
        }
        if self.format == Format::Json {
            let error = fault.and_then(Outcome::cause);
            return answers.json_record(record, &json::object(report.as_ref(), self.masks, error));
        }
        if !chunk.is_first() {
            writeln!(answers);
        }
        match report {
            Some(report) => self.print(&report, answers),
            None => writeln!(answers, "invalid"),
        }
    }
}
