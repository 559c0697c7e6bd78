//! `ninebit verify`

mod flaw;
mod tally;

use std::io;

use clap::Args;
use serde::Serialize;

use crate::chunk::Chunk;
use crate::commands::shared::outcome::{Outcome, with_results};
use crate::input::{InputArgs, Record, Role};
use crate::messages;
use crate::options::{SearchArgs, ThreadArgs};
use crate::output::{Answers, OutputArgs, RowFormat};
use crate::pipeline::{self, Pace};
use crate::status::Status;
use flaw::flaw;
use tally::Tally;

/// Audit a data set: each puzzle is unique, and its answer is right
///
/// Lists the bad records and ends with a tally. The answer is a column or key such as `solution`,
/// or a full grid beside or after the puzzle. Exits 0 if all is well, 1 if a record is bad, and 2
/// if a puzzle could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate -n 100 --with-solution | ninebit verify")]
pub struct Verify {
    #[command(flatten)]
    input: InputArgs,

    /// How to list the bad records; with json or csv, the tally goes to standard error
    #[arg(long, value_enum, default_value_t)]
    format: RowFormat,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Serialize)]
struct BadRecord<'a> {
    source: &'a str,
    line: u64,
    status: &'static str,
    error: String,
}

impl Verify {
    pub fn run(&self) -> io::Result<Status> {
        let reader = self.input.reader().awaiting_answers();
        let results = &["source", "line", "status", "error"];
        let output = self.output.open()?.csv_if(self.format == RowFormat::Csv, results);
        let (solver, tally) = (self.search.solver(), Tally::default());
        let audit = |chunk: &Chunk, answers: &mut Answers| {
            let starts = chunk.records().iter().filter_map(Record::start);
            let verdicts = solver.check_batch(starts).unwrap_or_default();
            tally.add_records(chunk.records().len());
            for (record, verdict) in with_results(chunk.records(), &verdicts) {
                let outcome = Outcome::checked(record, verdict);
                if let Some((status, error)) = flaw(record, outcome) {
                    tally.add_bad(status);
                    answers.raise(outcome.status().max(Status::Negative));
                    if let Some(problem) = record.problem() {
                        answers.report(chunk, record, problem);
                    }
                    let bad =
                        BadRecord { source: chunk.source(), line: record.line, status, error };
                    bad.print(self.format, record, answers);
                }
            }
        };
        let conclude = |answers: &mut Answers| match self.format {
            RowFormat::Line => writeln!(answers, "{}", tally.describe()),
            RowFormat::Json | RowFormat::Csv => messages::print(tally.describe()),
        };
        pipeline::run_then(reader, output, &self.threads.workers(), Pace::Quick, audit, conclude)
    }
}

impl BadRecord<'_> {
    fn print(&self, format: RowFormat, record: &Record, answers: &mut Answers) {
        let Self { source, line, status, error } = self;
        match format {
            RowFormat::Line => {
                let label = record.column(Role::Id).or(record.column(Role::Name));
                let label = label.map(|label| format!(" ({} {})", label.heading, label.text()));
                let text = format!("{source}:{line}: {error}{}", label.unwrap_or_default());
                writeln!(answers, "{}", messages::printable(&text, &[]));
            }
            RowFormat::Json => answers.json_record(record, self),
            RowFormat::Csv => answers.csv_record(record, &[source, line, status, error]),
        }
    }
}
