//! `ninebit verify`

use std::io;

use clap::Args;
use ninebit_candidates::results::{Tally, VerifyResult};
use ninebit_formats::{Record, printable};
use parking_lot::Mutex;
use serde::Serialize;

use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::InputArgs;
use crate::messages;
use crate::options::{SearchArgs, ThreadArgs};
use crate::output::{OutputArgs, OutputBuffer, RowFormat};
use crate::pipeline::{self, Pace};
use crate::results::{result_from, with_found};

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

/// A result with the place of its record.
#[derive(Serialize)]
struct Located<'a> {
    source: &'a str,
    line: u64,
    #[serde(flatten)]
    result: &'a VerifyResult,
}

impl Verify {
    pub fn run(&self) -> io::Result<Exit> {
        let inputs = self.input.inputs().awaiting_answers();
        let output = self.output.open_as(self.format, &["source", "line", "status", "error"])?;
        let (solver, total) = (self.search.solver(), Mutex::<Tally>::default());
        let audit = |chunk: &Chunk, out: &mut OutputBuffer| {
            let starts = chunk.records().iter().filter_map(Record::start);
            let verdicts = solver.check_batch(starts).unwrap_or_default();
            let mut tally = Tally::default();
            for (record, verdict) in with_found(chunk.records(), &verdicts) {
                let answer = record.answer().map(|read| read.map_err(|error| error.cause));
                let result = result_from(record, verdict, |clues, verdict| {
                    VerifyResult::new(clues, verdict, answer)
                });
                tally.add(result.status);
                out.report(chunk, record, &result);
                self.print_if_bad(chunk.source(), record, &result, out);
            }
            total.lock().merge(&tally);
        };
        let conclude = |out: &mut OutputBuffer| match self.format {
            RowFormat::Line => writeln!(out, "{}", total.lock().verifying_summary()),
            RowFormat::Json | RowFormat::Csv => messages::print(total.lock().verifying_summary()),
        };
        pipeline::run_then(inputs, output, &self.threads.workers(), Pace::Quick, audit, conclude)
    }

    fn print_if_bad(
        &self,
        source: &str,
        record: &Record,
        result: &VerifyResult,
        out: &mut OutputBuffer,
    ) {
        let (Some(error), line) = (&result.error, record.line) else { return };
        match self.format {
            RowFormat::Line => {
                let label = record.id().or(record.name());
                let label = label.map(|label| format!(" ({} {})", label.heading(), label.text()));
                let text = format!("{source}:{line}: {error}{}", label.unwrap_or_default());
                writeln!(out, "{}", printable(&text));
            }
            RowFormat::Json => out.json_record(record, &Located { source, line, result }),
            RowFormat::Csv => out.csv_record(record, &[&source, &line, &result.status, error]),
        }
    }
}
