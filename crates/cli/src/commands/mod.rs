//! One module per subcommand, and what they have in common in `shared`.

mod candidates;
mod canon;
mod completions;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod man;
mod minimize;
mod print;
mod rate;
mod shared;
mod shuffle;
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
    Generate(generate::Generate),
    Minimize(minimize::Minimize),
    Canon(canon::Canon),
    Shuffle(shuffle::Shuffle),
    Print(print::Print),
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
            Self::Generate(command) => command.run(),
            Self::Minimize(command) => command.run(),
            Self::Canon(command) => command.run(),
            Self::Shuffle(command) => command.run(),
            Self::Print(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}
