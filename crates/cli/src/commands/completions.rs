//! `ninebit completions`

use std::io;

use clap::Args;
use clap_complete::Shell;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::OutputArgs;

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
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        self.output.open()?.write_once(|out| {
            clap_complete::generate(
                self.shell,
                &mut context.describe(),
                context.name,
                &mut out.text,
            );
        })
    }
}
