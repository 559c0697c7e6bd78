//! `ninebit verify`

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::{Args, ValueEnum};
use ninebit_core::{Cell, Marks, Puzzle};
use serde::Serialize;

use super::outcome::{Outcome, with_results};
use crate::input::{Content, InputArgs, Record, Role};
use crate::messages;
use crate::options::{SearchArgs, ThreadArgs};
use crate::output::OutputArgs;
use crate::pipeline::{self, Answers, Chunk, Pace};
use crate::status::Status;

/// Audit a data set: each puzzle is unique, and its answer is right
///
/// Lists the bad records and ends with a tally. The answer is a column or key such as `solution`,
/// or a full grid beside or after the puzzle. Exits 0 if all is well, 1 if a record is bad, and 2
/// if a puzzle could not be read.
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  ninebit verify fixtures/corpus/accept/kaggle-quizzes-solutions.csv"
)]
pub struct Verify {
    #[command(flatten)]
    input: InputArgs,

    /// How to list the bad records
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Format {
    /// One line for each, then the tally
    #[default]
    Line,
    /// One JSON object for each, and the tally on standard error
    Json,
    /// A header row, one row for each, and the tally on standard error
    Csv,
}

/// The ways in which a record is bad. Each counts once, under the first of these that applies.
const STATUSES: [&str; 6] =
    ["invalid", "conflict", "none", "multiple", "no_answer", "wrong_answer"];

#[derive(Serialize)]
struct BadRecord<'a> {
    source: &'a str,
    line: u64,
    status: &'static str,
    error: String,
}

#[derive(Default)]
struct Tally {
    records: AtomicU64,
    bad: [AtomicU64; STATUSES.len()],
}

impl Verify {
    pub fn run(&self) -> io::Result<Status> {
        let reader = self.input.reader().awaiting_answers();
        let results = &["source", "line", "status", "error"];
        let output = self.output.open()?.csv_if(self.format == Format::Csv, results);
        let (solver, tally) = (self.search.solver(), Tally::default());
        let audit = |chunk: &Chunk, answers: &mut Answers| {
            let starts = chunk.records().iter().filter_map(Record::start);
            let verdicts = solver.check_batch(starts).unwrap_or_default();
            tally.records.fetch_add(chunk.records().len() as u64, Relaxed);
            for (record, verdict) in with_results(chunk.records(), &verdicts) {
                let outcome = Outcome::checked(record, verdict);
                if let Some((status, error)) = flaw(record, outcome) {
                    tally.count(status);
                    answers.raise(outcome.status().max(Status::Negative));
                    if let Some(problem) = record.problem() {
                        answers.report(chunk, record, problem);
                    }
                    let bad =
                        BadRecord { source: chunk.source(), line: record.line, status, error };
                    self.format.print(record, &bad, answers);
                }
            }
        };
        let conclude = |answers: &mut Answers| match self.format {
            Format::Line => writeln!(answers, "{}", tally.describe()),
            Format::Json | Format::Csv => messages::print(tally.describe()),
        };
        pipeline::run_then(reader, output, &self.threads.workers(), Pace::Quick, audit, conclude)
    }
}

impl Format {
    fn print(self, record: &Record, bad: &BadRecord<'_>, answers: &mut Answers) {
        let BadRecord { source, line, status, error } = bad;
        match self {
            Self::Line => {
                let label = record.column(Role::Id).or(record.column(Role::Name));
                let label = label.map(|label| format!(" ({} {})", label.heading, label.text()));
                let text = format!("{source}:{line}: {error}{}", label.unwrap_or_default());
                writeln!(answers, "{}", messages::printable(&text, &[]));
            }
            Self::Json => answers.json_record(record, bad),
            Self::Csv => answers.csv_record(record, &[source, line, status, error]),
        }
    }
}

impl Tally {
    fn count(&self, status: &str) {
        let counters = STATUSES.iter().zip(&self.bad).filter(|(name, _)| **name == status);
        counters.for_each(|(_, counter)| _ = counter.fetch_add(1, Relaxed));
    }

    fn describe(&self) -> String {
        let counts = self.bad.each_ref().map(|counter| counter.load(Relaxed));
        let (records, bad) = (self.records.load(Relaxed), counts.iter().sum::<u64>());
        let met = STATUSES.iter().zip(counts).filter(|(_, count)| *count > 0);
        let kinds: String = met.map(|(status, count)| format!(", {status}: {count}")).collect();
        format!("records: {records}, good: {}, bad: {bad}{kinds}", records - bad)
    }
}

/// The status of a bad record, and all that is wrong with it.
fn flaw(record: &Record, outcome: Outcome<'_>) -> Option<(&'static str, String)> {
    let puzzle_error = match outcome {
        Outcome::Unique(solution) | Outcome::Solved(solution) => {
            let answer = record.column(Role::Answer).and_then(|answer| answer.grid());
            let is_right = answer.as_ref() == Some(solution.grid());
            return if is_right { None } else { answer_flaw(record) };
        }
        Outcome::Multiple(_) => "the puzzle has multiple solutions".to_owned(),
        Outcome::None => "the puzzle has no solution".to_owned(),
        Outcome::Conflict(conflict) => format!("the givens conflict: {conflict}"),
        Outcome::Invalid(problem) => return Some(("invalid", problem.to_string())),
    };
    let also = answer_flaw(record).map(|(_, error)| format!("; {error}")).unwrap_or_default();
    Some((outcome.word(), puzzle_error + &also))
}

/// Checks the answer against the rules and the puzzle, without the solver.
fn answer_flaw(record: &Record) -> Option<(&'static str, String)> {
    let Some(answer) = record.column(Role::Answer).filter(|answer| !answer.text().is_empty())
    else {
        return Some(("no_answer", "there is no answer".to_owned()));
    };
    let wrong = |error: String| Some(("wrong_answer", error));
    let answer = match answer.read_grid() {
        Ok(answer) => answer,
        Err(problem) => return wrong(format!("the answer is unreadable: {problem}")),
    };
    let (givens, marks) = match &record.content {
        Content::Marks(marks) => (marks.singles(), **marks),
        _ => (record.givens()?, Marks::ALL),
    };
    for cell in Cell::ALL {
        match (answer.get(cell), givens.get(cell)) {
            (None, _) => return wrong(format!("the answer leaves {cell} blank")),
            (Some(digit), Some(given)) if digit != given => {
                return wrong(format!("the answer changes the given {given} at {cell} to {digit}"));
            }
            (Some(digit), _) if !marks[cell].contains(digit) => {
                return wrong(format!("the answer has {digit} at {cell}, which is no candidate"));
            }
            _ => {}
        }
    }
    let conflict = Puzzle::try_from(answer).err()?;
    wrong(format!("the answer breaks the rules: {conflict}"))
}
