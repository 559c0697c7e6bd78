//! One module per subcommand.

mod candidates;
mod convert;
mod count;
mod outcome;
mod rate;
mod reasoning;
mod solve;

use std::io;

use clap::Subcommand;

use crate::status::Status;

#[derive(Debug, Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Candidates(candidates::Candidates),
    Rate(rate::Rate),
    Convert(convert::Convert),
}

impl Command {
    pub fn run(self) -> io::Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Candidates(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Convert(command) => command.run(),
        }
    }
}
