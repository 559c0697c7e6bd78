//! One module per subcommand.

mod candidates;
mod completions;
mod convert;
mod count;
mod explain;
mod fault;
mod hint;
mod man;
mod outcome;
mod rate;
mod reasoning;
mod solve;
mod steps;
mod techniques;
mod verify;

use std::io;

use clap::Subcommand;

use crate::status::Status;

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Candidates(candidates::Candidates),
    Rate(rate::Rate),
    Explain(explain::Explain),
    Hint(hint::Hint),
    Steps(steps::Steps),
    Techniques(techniques::Techniques),
    Convert(convert::Convert),
    Verify(verify::Verify),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self) -> io::Result<Status> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Candidates(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Steps(command) => command.run(),
            Self::Techniques(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}
