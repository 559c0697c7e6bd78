//! What sets one command line apart from another: its name, its techniques and its commands.

use std::io::{self, IsTerminal};

use clap::ArgMatches;
use ninebit_candidates::Explainer;
use ninebit_jobs::{Outcome, Setting};

const ABOUT: &str = "Solve classic 9x9 Sudoku, and see why each digit goes where it does";

const EXAMPLES: &str = "Examples:
  ninebit solve 6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2
  ninebit generate --grade hard --output puzzle.txt
  ninebit explain puzzle.txt";

/// One subcommand.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    pub name: &'static str,
    /// Its first line of help, further paragraphs, and then its examples after `Example`. A custom
    /// command has none, as its flags bring their own.
    pub help: Option<&'static str>,
    /// Adds its flags to its description.
    pub flags: fn(clap::Command) -> clap::Command,
    pub run: fn(&ArgMatches, &Context<'_>) -> io::Result<Outcome>,
}

#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub name: &'a str,
    /// Without it, the usual explainer is made only for a command that needs one.
    pub explainer: Option<&'a Explainer>,
    pub commands: &'a [Command],
    /// The name of the command that is running, once that is known.
    pub command: &'a str,
}

impl Context<'_> {
    /// The setting of a job on this command line.
    pub fn setting(&self) -> Setting {
        let mut setting = Setting::default();
        setting.program = Some(self.name.to_owned());
        setting.explainer = self.explainer.cloned();
        setting
    }

    /// The description of all its commands and flags.
    pub fn describe(&self) -> clap::Command {
        let program = clap::Command::new(self.name.to_owned())
            .bin_name(self.name.to_owned())
            .version(env!("CARGO_PKG_VERSION"))
            .about(ABOUT)
            .after_help(self.in_own_name(EXAMPLES))
            .subcommand_required(true)
            .arg_required_else_help(true)
            .subcommands(self.commands.iter().map(|command| self.describe_one(command)));
        // Help is wrapped only for a terminal.
        if io::stdout().is_terminal() { program } else { program.term_width(0) }
    }

    fn describe_one(&self, command: &Command) -> clap::Command {
        let described = (command.flags)(clap::Command::new(command.name));
        let Some(help) = command.help.map(|help| self.in_own_name(help)) else { return described };
        let (about, examples) = help.split_at(help.find("Example").unwrap_or(help.len()));
        // Clap wraps each paragraph to the screen, so it has to be one line.
        let paragraphs: Vec<_> =
            about.trim().split("\n\n").map(|it| it.replace('\n', " ")).collect();
        described
            .about(paragraphs[0].clone())
            .long_about(paragraphs.join("\n\n"))
            .after_help(examples.trim_end().to_owned())
    }

    fn in_own_name(&self, text: &str) -> String {
        text.replace("ninebit", self.name)
    }
}
