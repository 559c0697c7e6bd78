//! `ninebit count`

use std::io;

use clap::Args;
use ninebit_core::Solver;
use serde::Serialize;

use crate::commands::shared::outcome::{Outcome, with_results};
use crate::input::{InputArgs, Record};
use crate::options::{DEFAULT_LIMIT, SearchArgs, ThreadArgs, limit_parser};
use crate::output::{Answers, OutputArgs, RowFormat};
use crate::pipeline::{self, Pace, Workers};
use crate::status::Status;

/// A puzzle that reaches this many solutions is counted afresh, on every thread.
const WORTH_SHARING: u64 = 25_000;

/// Print the number of solutions of each puzzle
///
/// Prints N+ where it stopped at the limit, 0 where givens clash, and `invalid` for what cannot be
/// read. Exits 0 unless something could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate -n 3 | ninebit count --limit 1000")]
pub struct Count {
    #[command(flatten)]
    input: InputArgs,

    /// Stop at N solutions of a puzzle
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT, value_parser = limit_parser())]
    limit: u64,

    /// How to print the results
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
struct JsonCount {
    count: Option<u64>,
    limit_reached: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Count {
    pub fn run(&self) -> io::Result<Status> {
        let (solver, workers) = (self.search.solver(), self.threads.workers());
        pipeline::run(
            self.input.reader().keeping_columns(self.format != RowFormat::Line),
            self.output.open()?.csv_if(self.format == RowFormat::Csv, &["count", "limit_reached"]),
            &workers,
            Pace::Quick,
            |chunk, answers| {
                let counts = self.counts(&solver, &workers, chunk.records());
                for (record, count) in with_results(chunk.records(), &counts) {
                    let error = matches!(count, None | Some(0))
                        .then(|| Outcome::unsolved(record).cause())
                        .flatten();
                    if let Some(cause) = &error {
                        answers.report(chunk, record, cause);
                    }
                    if count.is_none() {
                        answers.raise(Status::Failure);
                    }
                    self.print(record, count.copied(), error, answers);
                }
            },
        )
    }

    /// The count of each readable record.
    fn counts(&self, solver: &Solver, workers: &Workers, records: &[Record]) -> Vec<u64> {
        let starts = records.iter().filter_map(Record::start);
        if self.limit <= 4 * WORTH_SHARING || workers.count() == 1 {
            return solver.count_batch(starts, self.limit).unwrap_or_default();
        }
        let mut counts = solver.count_batch(starts.clone(), WORTH_SHARING).unwrap_or_default();
        for (count, start) in
            counts.iter_mut().zip(starts).filter(|(count, _)| **count == WORTH_SHARING)
        {
            let shared = workers.install(|| solver.par_count(start, self.limit));
            *count = shared.unwrap_or_else(|| solver.count(start, self.limit)).unwrap_or_default();
        }
        counts
    }

    fn print(
        &self,
        record: &Record,
        count: Option<u64>,
        error: Option<String>,
        answers: &mut Answers,
    ) {
        let limit_reached = count == Some(self.limit);
        match (self.format, count) {
            (RowFormat::Json, _) => {
                answers.json_record(record, &JsonCount { count, limit_reached, error });
            }
            (RowFormat::Csv, Some(count)) => answers.csv_record(record, &[&count, &limit_reached]),
            (RowFormat::Csv, None) => answers.csv_record(record, &[]),
            (RowFormat::Line, Some(count)) if limit_reached => writeln!(answers, "{count}+"),
            (RowFormat::Line, Some(count)) => writeln!(answers, "{count}"),
            (RowFormat::Line, None) => writeln!(answers, "invalid"),
        }
    }
}
