//! `ninebit completions`

use std::io;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::arguments::Cli;
use crate::output::OutputArgs;
use crate::status::Status;

/// Print a script that makes a shell complete ninebit's commands and flags
///
/// Save it where the shell looks for completions: for bash, as
/// ~/.local/share/bash-completion/completions/ninebit.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit completions fish --output ninebit.fish")]
pub struct Completions {
    /// The shell to write for
    #[arg(value_enum)]
    shell: Shell,

    #[command(flatten)]
    output: OutputArgs,
}

impl Completions {
    pub fn run(&self) -> io::Result<Status> {
        let mut output = self.output.open()?;
        let mut answers = output.begin(None)?;
        clap_complete::generate(self.shell, &mut Cli::command(), "ninebit", &mut answers.text);
        output.write(&mut answers)?;
        output.finish()
    }
}
