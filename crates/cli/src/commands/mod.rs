//! One module per subcommand.

mod convert;
mod count;
mod outcome;
mod solve;

use std::io;

use clap::Subcommand;

use crate::status::Status;

#[derive(Debug, Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Convert(convert::Convert),
}

impl Command {
    pub fn run(self) -> io::Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Convert(command) => command.run(),
        }
    }
}
