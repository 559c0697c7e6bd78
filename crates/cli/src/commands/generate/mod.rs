//! `ninebit generate`

mod headway;
mod request;
mod schedule;
mod stop;

use std::time::Duration;
use std::{io, thread};

use clap::Args;
use ninebit_candidates::results::GenerateResult;
use ninebit_core::{CancelToken, Generated};
use ninebit_formats::Record;

use crate::context::Context;
use crate::exit::Exit;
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
/// They are minimal, unless --clues, --pattern or an easy --grade calls for more clues. Puzzle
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
        let headings = &["index", "clues", "solution"][..if self.with_solution { 3 } else { 2 }];
        let mut output = self.output.open(headings)?;
        self.request.pattern_file().into_iter().for_each(|file| output.protect(file));
        let (stopper, workers) = (Stopper::start(self.timeout), self.threads.workers());
        let schedule = Schedule::new(self.skip..end, generator.batch_len(), workers.count());

        thread::scope(|scope| {
            let pool = thread::Builder::new().spawn_scoped(scope, || {
                workers.on_each(|| schedule.work(|attempts| generator.attempt_batch(attempts)))
            })?;
            let result = self.write_all(&schedule, &mut output, || {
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
                due.iter().for_each(|generated| self.write(generated, &mut out));
                output.write(&mut out)?;
                written += due.len() as u64;
            }
            headway.update(written, schedule.attempts_made());
        }
        Ok((written, stop.filter(|_| written < self.count)))
    }

    fn write(&self, generated: &Generated, out: &mut OutputBuffer) {
        let record = Record::new(*generated.puzzle.grid());
        let result = || GenerateResult::new(generated, self.with_solution);
        match self.output.format {
            PuzzleFormat::Json => out.json_record(&record, &result()),
            PuzzleFormat::Csv => {
                let GenerateResult { index, clues, .. } = result();
                out.csv_record(&record, &[&index, &clues, &generated.solution]);
            }
            _ => out.puzzle(&record, self.with_solution.then_some(generated.solution.grid())),
        }
    }
}
