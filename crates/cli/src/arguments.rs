//! The command line as a whole.

use std::env;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use crate::commands::Command;
use crate::input::unlike_a_flag;

const EXAMPLES: &str = "Examples:
  ninebit solve 6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2
  ninebit generate --grade hard --output puzzle.txt
  ninebit explain puzzle.txt";

/// Solve classic 9x9 Sudoku, and see why each digit goes where it does
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

impl Cli {
    /// Describes only the chosen command to clap, since describing all of them takes longer than
    /// solving a puzzle. Help and usage errors do need them all.
    pub fn from_arguments() -> Self {
        let with_puzzles = || env::args_os().map(unlike_a_flag);
        let parsed = Self::try_parse().or_else(|_| Self::try_parse_from(with_puzzles()));
        parsed.unwrap_or_else(|error| {
            let mut command = Self::command();
            command.build();
            with_tip(command.try_get_matches_from(with_puzzles()).err().unwrap_or(error)).exit()
        })
    }
}

/// What is like no command is probably a puzzle or a file.
fn with_tip(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::InvalidSubcommand
        && error.get(ContextKind::SuggestedSubcommand).is_none()
    {
        let tip = "a puzzle or a file comes after a command, as in 'ninebit solve puzzles.txt'";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
