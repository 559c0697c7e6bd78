//! `ninebit count`

use std::io;

use clap::Args;
use ninebit_candidates::results::{CountResult, ResultRecord};
use ninebit_core::Solver;
use ninebit_formats::Record;

use crate::exit::Exit;
use crate::input::InputArgs;
use crate::options::{DEFAULT_LIMIT, SearchArgs, ThreadArgs, limit_parser};
use crate::output::{OutputArgs, OutputBuffer, RowFormat};
use crate::pipeline::{self, Pace, Workers};
use crate::results::{result_from, with_found};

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

impl Count {
    pub fn run(&self) -> io::Result<Exit> {
        let (solver, workers) = (self.search.solver(), self.threads.workers());
        let inputs = self.input.inputs().keeping_columns(self.format != RowFormat::Line);
        let output = self.output.open_as(self.format, &["count", "limit_reached"])?;
        pipeline::run(inputs, output, &workers, Pace::Quick, |chunk, out| {
            let counts = self.counts(&solver, &workers, chunk.records());
            for (record, count) in with_found(chunk.records(), &counts) {
                let result = result_from(record, count, |clues, &count| {
                    CountResult::new(clues, count, self.limit)
                });
                // Any number of solutions is an answer here, so only unreadable input raises the code.
                match (&result.error, result.count) {
                    (Some(clash), Some(_)) => out.message(chunk, record, clash),
                    _ => out.report_if_invalid(chunk, record),
                }
                self.print(record, &result, out);
            }
        })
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

    fn print(&self, record: &Record, result: &CountResult, out: &mut OutputBuffer) {
        match (self.format, result.count) {
            (RowFormat::Json, _) => out.json_record(record, result),
            (RowFormat::Csv, Some(count)) => {
                out.csv_record(record, &[&count, &result.limit_reached])
            }
            (RowFormat::Csv, None) => out.csv_record(record, &[]),
            (RowFormat::Line, Some(count)) if result.limit_reached => writeln!(out, "{count}+"),
            (RowFormat::Line, Some(count)) => writeln!(out, "{count}"),
            (RowFormat::Line, None) => writeln!(out, "{}", result.status()),
        }
    }
}
