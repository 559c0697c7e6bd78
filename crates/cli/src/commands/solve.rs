//! `ninebit solve`, which has `--stats` beside the flags of its job.

use std::io;
use std::time::Instant;

use clap::{Arg, ArgAction, ArgMatches};
use ninebit_jobs::{Outcome, Solve, Threads};

use super::job::{self, Runner};
use crate::context::Context;
use crate::messages;

pub fn flags(command: clap::Command) -> clap::Command {
    let help = "Print a tally and the speed on standard error";
    job::flags::<Solve, Solve>(command)
        .arg(Arg::new("stats").long("stats").action(ArgAction::SetTrue).help(help))
}

pub fn run(flags: &ArgMatches, context: &Context<'_>) -> io::Result<Outcome> {
    let request: Solve = job::read(flags)?;
    let (mut runner, started) = (Runner::new(&request, flags, context, None)?, Instant::now());
    let outcome = runner.run()?;
    if flags.get_flag("stats") {
        let (seconds, (puzzles, tally)) = (started.elapsed().as_secs_f64(), runner.job.tally());
        messages::print(tally);
        messages::print(format_args!(
            "time: {seconds:.3} s, puzzles per second: {:.0}, threads: {}, engine: {}",
            puzzles as f64 / seconds,
            if request.all { 1 } else { runner.workers.count() },
            request.searching.describe(),
        ));
    }
    Ok(outcome)
}
