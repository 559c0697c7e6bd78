//! `ninebit completions`

use std::io;

use clap::{ArgMatches, Args};
use clap_complete::Shell;
use ninebit_jobs::Outcome;

use super::job;
use crate::context::Context;
use crate::output::OutputArgs;

#[derive(Debug, Args)]
pub struct Completions {
    /// The shell to write for
    #[arg(value_enum)]
    shell: Shell,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(flags: &ArgMatches, context: &Context<'_>) -> io::Result<Outcome> {
    let (Completions { shell, output }, mut script) = (job::read(flags)?, Vec::new());
    clap_complete::generate(shell, &mut context.describe(), context.name, &mut script);
    output.open()?.write_whole(script)
}
