//! `ninebit solve`

mod all;
mod format;

use std::io;
use std::time::Instant;

use clap::Args;
use ninebit_candidates::results::{SolveResult, Status, Tally};
use ninebit_core::{Solution, Solver, Verdict};
use ninebit_formats::{Clues, Record};
use parking_lot::Mutex;

use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::InputArgs;
use crate::messages;
use crate::options::{DEFAULT_LIMIT, SearchArgs, ThreadArgs, limit_parser};
use crate::output::{OutputArgs, OutputBuffer, RowFormat};
use crate::pipeline::{self, Pace};
use crate::results::{result_from, with_found};
use format::Format;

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

    /// How to print the results [default: line, but a grid for one puzzle at a terminal]
    #[arg(long, value_enum)]
    format: Option<Format>,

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
    pub fn run(&self) -> io::Result<Exit> {
        let mut format = self.format.unwrap_or_default();
        if self.all && format.drawing().is_some() {
            return Err(io::Error::other("--all lists solutions, and cannot draw them"));
        }
        let mut inputs = self.input.inputs().keeping_columns(format.has_columns());
        if self.format.is_none()
            && !self.all
            && self.output.is_terminal()
            && inputs.is_one_at_a_time()
        {
            format = Format::Screen;
        }
        let rows = if format == Format::Csv { RowFormat::Csv } else { RowFormat::Line };
        let output = self.output.open_as(rows, &["status", "solution"])?.drawing(format.drawing());
        let output = output.for_reading(matches!(format, Format::Grid | Format::Screen));
        let (solver, workers) = (self.search.solver(), self.threads.workers());
        let (started, mut total) = (Instant::now(), Mutex::<Tally>::default());
        let exit = if self.all {
            all::list(inputs, output, &solver, self.limit, format, total.get_mut())?
        } else {
            pipeline::run(inputs, output, &workers, Pace::Quick, |chunk, out| {
                let tally = self.answer(&solver, format, chunk, out);
                total.lock().merge(&tally);
            })?
        };
        if self.stats {
            let (seconds, tally) = (started.elapsed().as_secs_f64(), total.into_inner());
            messages::print(tally.solving_summary());
            messages::print(format_args!(
                "time: {seconds:.3} s, puzzles per second: {:.0}, threads: {}, engine: {}",
                tally.total() as f64 / seconds,
                if self.all { 1 } else { workers.count() },
                self.search.describe(),
            ));
        }
        Ok(exit)
    }

    fn answer(
        &self,
        solver: &Solver,
        format: Format,
        chunk: &Chunk,
        out: &mut OutputBuffer,
    ) -> Tally {
        let starts = chunk.records().iter().filter_map(Record::start);
        if self.first {
            let solutions = solver.solve_batch(starts).unwrap_or_default();
            self.print_all(format, chunk, &solutions, Option::as_ref, out, |clues, solution| {
                SolveResult::first(clues, solution.as_ref())
            })
        } else {
            let verdicts = solver.check_batch(starts).unwrap_or_default();
            self.print_all(format, chunk, &verdicts, unique, out, |clues, verdict| {
                SolveResult::new(clues, verdict)
            })
        }
    }

    /// Where a search has `found` a solution that is `plain`, a line of it is printed with no result
    /// made. Copying it into one would slow the easiest puzzles by a sixth.
    fn print_all<T>(
        &self,
        format: Format,
        chunk: &Chunk,
        found: &[T],
        plain: impl Fn(&T) -> Option<&Solution>,
        out: &mut OutputBuffer,
        result: impl Fn(&Clues, &T) -> SolveResult,
    ) -> Tally {
        let (mut tally, usual) =
            (Tally::default(), if self.first { Status::Solved } else { Status::Unique });
        out.text.reserve(82 * chunk.records().len());
        for (record, found) in with_found(chunk.records(), found) {
            if let (Format::Line, Some(solution)) = (format, found.and_then(&plain)) {
                Format::Line.print_solution(solution, out);
                tally.add(usual);
                continue;
            }
            let result = result_from(record, found, &result);
            if format.drawing().is_some() && result.why_unfit().is_some() {
                out.refuse(chunk, record, &result);
            } else {
                format.print(record, &result, out);
                out.report(chunk, record, &result);
            }
            tally.add(result.status);
        }
        tally
    }
}

fn unique(verdict: &Verdict) -> Option<&Solution> {
    if let Verdict::Unique(solution) = verdict { Some(solution) } else { None }
}
