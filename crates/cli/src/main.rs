//! The `ninebit` command.

mod chunk;
mod commands;
mod framed;
mod input;
mod messages;
mod options;
mod output;
mod pictures;
mod pipeline;
mod progress;
mod status;
mod watchdog;

use std::env;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use commands::Command;
use status::Status;

/// Solve classic 9x9 Sudoku, and see why each digit goes where it does
#[derive(Debug, Parser)]
#[command(version, after_help = "Example:\n  ninebit solve fixtures/hard.txt")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

impl Cli {
    /// Describes only the chosen command to clap, since describing all of them takes longer than
    /// solving a puzzle. Help and usage errors do need them all.
    fn from_arguments() -> Self {
        let with_puzzles = || env::args_os().map(input::unlike_a_flag);
        Self::try_parse().or_else(|_| Self::try_parse_from(with_puzzles())).unwrap_or_else(
            |error| {
                let mut command = Self::command();
                command.build();
                command.try_get_matches_from(with_puzzles()).err().unwrap_or(error).exit()
            },
        )
    }
}

fn main() -> ExitCode {
    let status = match Cli::from_arguments().command.run() {
        Ok(status) => status,
        // The reader has all that it wants, as under `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Status::Success,
        Err(error) => {
            messages::print(format_args!("ninebit: {error}"));
            Status::Failure
        }
    };
    messages::summarize();
    status.into()
}
