//! `ninebit generate`

mod headway;
mod request;
mod schedule;
mod stop;

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;
use std::{io, thread};

use clap::Args;
use ninebit_candidates::DifficultyFilter;
use ninebit_candidates::rating::Rater;
use ninebit_candidates::report::PencilGrid;
use ninebit_candidates::results::GenerateResult;
use ninebit_core::{CancelToken, Generated, Marks};
use ninebit_formats::{Framed, Record};

use crate::context::Context;
use crate::exit::Exit;
use crate::forms::{read_forms, solution_form_of};
use crate::input::Inputs;
use crate::options::{SearchArgs, ThreadArgs, parse_timeout};
use crate::output::{Output, OutputBuffer, PuzzleFormat, PuzzleOutputArgs};
use crate::{messages, signals};
use headway::Headway;
use request::RequestArgs;
use schedule::Schedule;
use stop::{Stop, Stopper};

/// How often the clock, Ctrl-C and the progress line are looked at.
const TICK: Duration = Duration::from_millis(20);

/// Make puzzles that have exactly one solution
///
/// They are minimal, unless --clues, --pattern or --grade easy calls for more clues. Puzzle
/// number i depends only on the seed, the options that describe the puzzles, and i.
///
/// A request that cannot be met is refused. One that runs out of time (exit code 1) or is stopped
/// with Ctrl-C keeps the puzzles that it found.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate -n 6 --symmetry rotate-180 --grade medium")]
pub struct Generate {
    /// Make N puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// Leave out the first N puzzles of the seed, at no cost, to split or resume a job
    #[arg(long, value_name = "N", default_value_t = 0, requires = "seed")]
    skip: u64,

    #[command(flatten)]
    request: RequestArgs,

    /// Leave out the puzzles in FILE and all whose solutions are equivalent to theirs, and make others in their place. Give it once for each file
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    /// Print each puzzle's solution too, after a comma
    #[arg(long)]
    with_solution: bool,

    /// Stop after this many seconds (or 200ms, 2m), and keep the puzzles found
    #[arg(long, value_name = "TIME", value_parser = parse_timeout)]
    timeout: Option<Duration>,

    #[command(flatten)]
    output: PuzzleOutputArgs,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Generate {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        let end = (self.skip.checked_add(self.count))
            .ok_or_else(|| io::Error::other("--skip and -n add up to more than 2^64 - 1"))?;
        let cancel = CancelToken::new();
        let (generator, seed) = self.request.generator(&context.explainer())?;
        let generator = generator.with_solver(self.search.solver()).with_cancel(cancel.clone());
        let results = [("solution", self.with_solution), ("drill", self.request.drill)];
        let results = results.into_iter().filter_map(|(name, is_asked)| is_asked.then_some(name));
        let mut output =
            self.output.open(&Vec::from_iter(["index", "clues"].into_iter().chain(results)))?;
        let references =
            self.exclude.iter().map(PathBuf::as_path).chain(self.request.pattern_file());
        for file in references {
            output.refuse_as_input(file)?;
        }
        let (workers, mut excluded) = (self.threads.workers(), Vec::new());
        if !self.exclude.is_empty()
            && !read_forms(
                Inputs::of_files(&self.exclude),
                &mut output,
                &workers,
                solution_form_of,
                |form, _| excluded.extend(form),
            )?
        {
            return Ok(Exit::Failure);
        }
        let (generator, stopper) = (generator.excluding(excluded), Stopper::start(self.timeout));
        let schedule = Schedule::new(self.skip..end, generator.batch_len(), workers.count());

        thread::scope(|scope| {
            let pool = thread::Builder::new().spawn_scoped(scope, || {
                workers.on_each(|| schedule.work(|attempts| generator.attempt_batch(attempts)))
            })?;
            let result = self.write_all(generator.filter(), &schedule, &mut output, || {
                stopper.reason().or_else(|| pool.is_finished().then_some(Stop::WorkersEnded))
            });
            cancel.cancel();
            schedule.close();
            let join = || pool.join().map_err(|_| io::Error::other("a worker panicked"))?;
            let (written, stop) = result?;
            // After a signal there may be no time to wait for the workers.
            if !matches!(stop, Some(Stop::Signal)) {
                join()?;
            }
            let Some(stop) = stop else { return output.finish() };
            output.raise(stop.exit());
            let exit = output.finish()?;
            messages::print(format_args!(
                "ninebit: {stop} with {written} of {} puzzles; to go on, use --seed {} --skip {} -n {}",
                self.count,
                seed,
                self.skip + written,
                self.count - written
            ));
            Ok(exit)
        })
    }

    /// Writes puzzles as they fall due. Returns how many, and why it stopped if it did so early.
    fn write_all(
        &self,
        filter: &DifficultyFilter,
        schedule: &Schedule,
        output: &mut Output,
        reason_to_stop: impl Fn() -> Option<Stop>,
    ) -> io::Result<(u64, Option<Stop>)> {
        let (mut out, mut headway) = (output.begin(None)?, Headway::new(self.count));
        let (mut written, mut stop) = (0, None);
        while written < self.count && stop.is_none() {
            stop = reason_to_stop();
            let due = schedule.take_due(if stop.is_some() { Duration::ZERO } else { TICK });
            // A run that is over at once is spared the cost of this.
            if written + (due.len() as u64) < self.count {
                signals::catch();
            }
            if !due.is_empty() {
                due.iter().for_each(|generated| self.write(filter, generated, &mut out));
                output.write(&mut out)?;
                written += due.len() as u64;
            }
            headway.update(written, schedule.attempts_made());
        }
        Ok((written, stop.filter(|_| written < self.count)))
    }

    fn write(&self, filter: &DifficultyFilter, generated: &Generated, out: &mut OutputBuffer) {
        let drill = self.request.drill.then(|| filter.drill(&generated.puzzle)).flatten();
        let marked = drill
            .as_ref()
            .map(|(position, _)| position)
            .filter(|it| Marks::from(it.grid()) != it.marks());
        let record = match (marked, &drill) {
            (Some(position), _) => Record::new(position.marks()),
            (None, Some((position, _))) => Record::new(*position.grid()),
            (None, None) => Record::new(*generated.puzzle.grid()),
        };
        let result = || {
            let mut result = GenerateResult::new(generated, self.with_solution);
            result.drill = drill.as_ref().map(|(_, step)| step.technique);
            result
        };
        match (self.output.format, marked) {
            (PuzzleFormat::Json, _) => {
                let rating =
                    self.request.is_rated().then(|| Rater::new().rate_unique(&generated.puzzle));
                out.json_record(
                    &record,
                    &rating.into_iter().flatten().fold(result(), GenerateResult::with_rating),
                );
            }
            (PuzzleFormat::Csv, _) => {
                let GenerateResult { index, clues, solution, drill, .. } = result();
                let mut results: Vec<&dyn Display> = vec![&index, &clues];
                results.extend(solution.iter().map(|it| it as &dyn Display));
                results.extend(drill.iter().map(|it| it as &dyn Display));
                out.csv_record(&record, &results);
            }
            (PuzzleFormat::Grid, Some(position)) => {
                writeln!(out, "{}", PencilGrid(position));
                result().solution.iter().for_each(|it| writeln!(out, "{}", Framed(it.grid())));
            }
            _ => out.whole_puzzle(&record, self.with_solution.then_some(generated.solution.grid())),
        }
    }
}
