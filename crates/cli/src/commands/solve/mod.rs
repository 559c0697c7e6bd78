//! `ninebit solve`

mod all;
mod format;
mod stats;

use std::io;

use clap::Args;
use ninebit_core::Solver;

use crate::chunk::Chunk;
use crate::commands::shared::outcome::{Outcome, with_results};
use crate::input::{InputArgs, Record};
use crate::options::{DEFAULT_LIMIT, SearchArgs, ThreadArgs, limit_parser};
use crate::output::{Answers, OutputArgs};
use crate::pipeline::{self, Pace};
use crate::status::Status;
use format::Format;
use stats::{Stats, Tally};

/// Solve puzzles, and check that each has only one solution
///
/// Prints one line per puzzle, in order: the 81 digits if the solution is unique; otherwise a
/// solution, a tab and `multiple`; or `none`, `conflict` (givens clash) or `invalid` (unreadable).
/// Exits 0 if all are unique, 1 if any is not, and 2 if something could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit solve --format grid")]
pub struct Solve {
    #[command(flatten)]
    input: InputArgs,

    /// Print the first solution found, with no uniqueness check
    #[arg(long, conflicts_with = "all")]
    first: bool,

    /// List every solution, with an empty line between puzzles
    #[arg(long)]
    all: bool,

    /// With --all, stop at N solutions of a puzzle
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT, value_parser = limit_parser())]
    #[arg(requires = "all")]
    limit: u64,

    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,

    /// Print a tally and the speed on standard error
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Solve {
    pub fn run(&self) -> io::Result<Status> {
        let reader = self.input.reader().keeping_columns(self.format.has_columns());
        let output = self.output.open()?.csv_if(self.format == Format::Csv, Format::CSV_RESULTS);
        let (solver, workers) = (self.search.solver(), self.threads.workers());
        let stats = Stats::start();
        let status = if self.all {
            all::list(reader, output, &solver, self.limit, self.format, &stats)?
        } else {
            pipeline::run(reader, output, &workers, Pace::Quick, |chunk, answers| {
                stats.add(self.answer(&solver, chunk, answers));
            })?
        };
        if self.stats {
            stats.print(&self.search.describe(), if self.all { 1 } else { workers.count() });
        }
        Ok(status)
    }

    fn answer(&self, solver: &Solver, chunk: &Chunk, answers: &mut Answers) -> Tally {
        let records = chunk.records();
        let starts = records.iter().filter_map(Record::start);
        let mut tally = Tally::default();
        answers.text.reserve(82 * records.len());
        let mut print = |record: &Record, outcome: Outcome<'_>| {
            self.format.print(record, outcome, answers);
            outcome.report(chunk, record, answers);
            tally.add(outcome);
        };
        if self.first {
            let solutions = solver.solve_batch(starts).unwrap_or_default();
            for (record, solution) in with_results(records, &solutions) {
                let solution = solution.and_then(Option::as_ref);
                print(record, solution.map_or_else(|| Outcome::unsolved(record), Outcome::Solved));
            }
        } else {
            let verdicts = solver.check_batch(starts).unwrap_or_default();
            for (record, verdict) in with_results(records, &verdicts) {
                print(record, Outcome::checked(record, verdict));
            }
        }
        tally
    }
}
