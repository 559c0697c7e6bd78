//! `ninebit generate`, which shares the attempts at each puzzle among threads, and can be stopped.

mod headway;
mod schedule;
mod stop;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::thread;
use std::time::Duration;

use clap::ArgMatches;
use ninebit_core::CancelToken;
use ninebit_jobs::{Generate, GenerateJob, Outcome, Pattern, Threads};

use super::job::{self, Runner};
use crate::context::Context;
use crate::output::{Output, OutputBuffer};
use crate::printer::Printer;
use crate::{messages, signals};
use headway::Headway;
use schedule::Schedule;
use stop::{Stop, Stopper};

/// How often the clock, Ctrl-C and the progress line are looked at.
const TICK: Duration = Duration::from_millis(20);

/// No more of a file than this is read for a pattern, in bytes.
const LONGEST_PATTERN: u64 = 1 << 16;

pub fn flags(command: clap::Command) -> clap::Command {
    job::flags::<Generate, Generate>(command).mut_arg("pattern", |flag| flag.value_parser(pattern))
}

/// Reads the cells from the file that `text` names, or else from `text` itself.
fn pattern(text: &str) -> Result<Pattern, String> {
    let Ok(file) = File::open(text) else {
        return text.parse().map_err(|error| format!("{error}, and no such file can be opened"));
    };
    let contents =
        io::read_to_string(file.take(LONGEST_PATTERN)).map_err(|error| error.to_string())?;
    contents.parse::<Pattern>().map_err(|error| error.to_string())
}

pub fn run(flags: &ArgMatches, context: &Context<'_>) -> io::Result<Outcome> {
    let (request, cancel) = (job::read::<Generate>(flags)?, CancelToken::new());
    let mut runner = Runner::new(&request, flags, context, Some(cancel.clone()))?;
    let Some(mut output) = runner.open_output()? else { return Ok(Outcome::Failure) };
    for pattern in flags.get_raw("pattern").into_iter().flatten() {
        output.refuse_as_input(Path::new(pattern))?;
    }
    let printer = runner.start_printing(None, &mut output)?;
    let Runner { job, workers, .. } = &runner;
    let (generator, stopper) = (job.generator(), Stopper::start(job.timeout().map(|it| it.0)));
    let schedule = Schedule::new(job.indices(), generator.batch_len(), workers.count());

    thread::scope(|scope| {
        let pool = thread::Builder::new().spawn_scoped(scope, || {
            workers.on_each(|| schedule.work(|attempts| generator.attempt_batch(attempts)))
        })?;
        let result = write_all(job, &schedule, &printer, &mut output, || {
            stopper.reason().or_else(|| pool.is_finished().then_some(Stop::WorkersEnded))
        });
        cancel.cancel();
        schedule.close();
        let (written, stop) = result?;
        // After a signal there may be no time to wait for the workers.
        if !matches!(stop, Some(Stop::Signal)) {
            pool.join().map_err(|_| io::Error::other("a worker panicked"))??;
        }
        let Some(stop) = stop else { return output.finish() };
        output.raise(stop.outcome());
        let outcome = output.finish()?;
        messages::say(job.how_to_go_on(stop, written));
        Ok(outcome)
    })
}

/// Prints puzzles as they fall due. Returns how many, and why it stopped if it was made to.
fn write_all(
    job: &GenerateJob,
    schedule: &Schedule,
    printer: &Printer,
    output: &mut Output,
    reason_to_stop: impl Fn() -> Option<Stop>,
) -> io::Result<(u64, Option<Stop>)> {
    let count = job.indices().end - job.indices().start;
    let (mut buffer, mut headway) = (OutputBuffer::default(), Headway::new(count));
    let (mut written, mut stop) = (0, None);
    while written < count && stop.is_none() {
        stop = reason_to_stop();
        let due = schedule.take_due(if stop.is_some() { Duration::ZERO } else { TICK });
        // A run that is over at once is spared the cost of this.
        if written + (due.len() as u64) < count {
            signals::catch();
        }
        if !due.is_empty() {
            let mut sink = printer.sink("", &mut buffer);
            let flow = due.iter().try_for_each(|generated| job.report(generated, &mut sink));
            output.write(&mut buffer)?;
            if flow.is_break() {
                return Ok((written, None));
            }
            written += due.len() as u64;
        }
        headway.update(written, schedule.attempts_made());
    }
    Ok((written, stop.filter(|_| written < count)))
}
