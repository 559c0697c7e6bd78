//! `ninebit candidates`

mod json;
mod report;
mod text;

use std::io;

use clap::{ArgGroup, Args, ValueEnum};
use ninebit_candidates::Explainer;
use ninebit_core::Puzzle;

use crate::chunk::Chunk;
use crate::commands::shared::outcome::Outcome;
use crate::commands::shared::reasoning::{self, ReasoningArgs, position_of};
use crate::input::Record;
use crate::output::Answers;
use crate::pictures::{html, svg};
use crate::status::Status;
use report::Report;

/// Print the candidates of every blank as a nine-bit mask
///
/// A mask has digit 9 leftmost, so 011000100 means 3, 7 or 8. Exits 1 if digits clash or --passes
/// does not finish the puzzle, and 2 if something could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate --grade easy | ninebit candidates --passes")]
#[command(group = only_with_passes(["techniques", "without"]))]
pub struct Candidates {
    /// Print the table alone
    #[arg(long, conflicts_with_all = ["masks", "passes"])]
    bare: bool,

    /// Also print the 27 row, column and box masks
    #[arg(long)]
    masks: bool,

    /// Fill the naked singles and report again, with naked pairs when singles run out
    #[arg(long)]
    passes: bool,

    /// How to print the candidates
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    reasoning: ReasoningArgs,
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
    /// A page to step through in a browser
    Html,
    /// A picture of the last table
    Svg,
}

fn only_with_passes(flags: [&'static str; 2]) -> ArgGroup {
    ArgGroup::new("chosen").args(flags).multiple(true).requires("passes")
}

impl Candidates {
    pub fn run(&self) -> io::Result<Status> {
        let explainer = self.reasoning.explainer(&["naked-single", "naked-pair"])?;
        let reader = self.reasoning.input.reader().keeping_games();
        let reader = reader.keeping_columns(matches!(self.format, Format::Json | Format::Html));
        self.reasoning.run(reader, |chunk, record, answers| {
            if self.format != Format::Svg || svg::has_room(chunk, record, answers) {
                self.answer(&explainer, chunk, record, answers);
            }
        })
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
        match (self.format, &report) {
            (Format::Json, report) => {
                let error = fault.and_then(Outcome::cause);
                answers.json_record(record, &json::object(report.as_ref(), self.masks, error));
            }
            (Format::Html, report) => {
                html::write(chunk, record, report.iter().flat_map(Report::scenes), answers)
            }
            (Format::Svg, report) => {
                report.iter().for_each(|report| svg::write(&report.last_scene(), answers))
            }
            (Format::Bits | Format::Digits, report) => {
                reasoning::separate(chunk, answers);
                match report {
                    Some(report) => self.print(report, answers),
                    None => writeln!(answers, "invalid"),
                }
            }
        }
    }
}
