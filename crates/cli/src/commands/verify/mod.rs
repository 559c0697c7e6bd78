//! `ninebit verify`

mod steps;

use std::collections::HashMap;
use std::io;

use clap::Args;
use ninebit_candidates::results::{Tally, VerifyResult};
use ninebit_formats::{Column, Record, printable};
use parking_lot::Mutex;
use serde::Serialize;

use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::{InputArgs, Inputs};
use crate::messages;
use crate::options::{SearchArgs, ThreadArgs};
use crate::output::{OutputArgs, OutputBuffer, RowFormat};
use crate::pipeline::{self, Pace};
use crate::results::{result_from, with_found};

/// Audit a data set: each puzzle is unique, and its answers are right
///
/// Lists the bad records and ends with a tally. An answer is a column or key such as `solution` or
/// `response`, or a nearly full grid beside or after the puzzle, and all are checked. In a reply,
/// the last grid counts. Exits 0 if
/// all is well, 1 if a record is bad, and 2 if a puzzle could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate -n 100 --with-solution | ninebit verify")]
pub struct Verify {
    #[command(flatten)]
    input: InputArgs,

    /// Check only the answer in this CSV column or JSON key
    #[arg(long, value_name = "NAME")]
    answer: Option<String>,

    /// Check explanations instead: the JSON of `ninebit explain`, `hint` or `steps`, step by step
    #[arg(long, conflicts_with_all = ["answer", "from", "column", "position", "marks"])]
    steps: bool,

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
        if self.steps {
            return steps::run(&self.input.names(), self.format, self.output.open()?);
        }
        let mut inputs = self.input.inputs().awaiting_answers();
        let output = self.output.open_as(self.format, &["source", "line", "status", "error"])?;
        let expected = self.expected_answers(&mut inputs)?;
        let (solver, total) = (self.search.solver(), Mutex::<Tally>::default());
        let audit = |chunk: &Chunk, out: &mut OutputBuffer| {
            let starts = chunk.records().iter().filter_map(Record::start);
            let verdicts = solver.check_batch(starts).unwrap_or_default();
            let mut tally = Tally::default();
            let expected = expected.get(chunk.source()).map_or(&[][..], Vec::as_slice);
            for (record, verdict) in with_found(chunk.records(), &verdicts) {
                let answers = match &self.answer {
                    Some(name) => vec![(
                        &**name,
                        heading_in(record, name).and_then(|heading| record.answer_in(heading)),
                    )],
                    None => record.answers(expected),
                };
                let answers = (answers.into_iter())
                    .map(|(name, read)| (name, read.map(|read| read.map_err(|error| error.cause))));
                let result = result_from(record, verdict, |clues, verdict| {
                    VerifyResult::of_answers(clues, verdict, answers)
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

    /// The headings under which each input owes answers, going by its first records. An `--answer`
    /// that none of those has is refused, before every record is listed for want of it.
    fn expected_answers(&self, inputs: &mut Inputs) -> io::Result<HashMap<String, Vec<String>>> {
        let (mut expected, mut first, mut is_known) = (HashMap::new(), None, false);
        inputs.sample(|source, records| {
            expected.insert(source.to_owned(), Record::expected_answers(records));
            for record in records.iter().filter(|record| record.puzzle.is_ok()) {
                first.get_or_insert_with(|| record.clone());
                is_known |= self.answer.iter().all(|name| heading_in(record, name).is_some());
            }
        });
        let (Some(name), Some(first), false) = (&self.answer, first, is_known) else {
            return Ok(expected);
        };
        let quoted = |column: &Column| format!("`{}`", column.heading());
        let known: Vec<_> = first.columns().iter().take(12).map(quoted).collect();
        let known = if known.is_empty() { "nothing".into() } else { known.join(", ") };
        Err(io::Error::other(format!(
            "--answer: no column is called `{name}`; beside its puzzle, the first record has {known}"
        )))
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

/// The heading that `name` stands for. Letter case matters only where two differ in nothing else.
fn heading_in<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    let headings = || record.columns().iter().map(Column::heading);
    (headings().find(|&heading| heading == name))
        .or_else(|| headings().find(|heading| heading.trim().eq_ignore_ascii_case(name)))
}
