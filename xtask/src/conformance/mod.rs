//! Checks on other people's data, which lives in `../shared`. Missing data is a failure.

mod difficulty;
mod explaining;
mod hunting;
mod making;
mod pictures;
mod rating;
mod reading;
mod solving;
mod steps;
mod techniques;

use anyhow::Result;
use clap::{Args, ValueEnum};

/// Check the release build against the public data in ../shared (docs/data.md says where to get it)
#[derive(Debug, Args)]
pub struct Conformance {
    /// The checks to run [default: all]
    #[arg(value_enum)]
    checks: Vec<Check>,

    /// Explain and rate whole sets, and not a quick share of each
    #[arg(long)]
    full: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Check {
    Solving,
    Reading,
    Pictures,
    Rating,
    Difficulty,
    Techniques,
    Explaining,
    Making,
    Hunting,
}

impl Conformance {
    pub fn run(&self) -> Result<()> {
        let checks = if self.checks.is_empty() { Check::value_variants() } else { &self.checks };
        checks.iter().try_for_each(|check| match check {
            Check::Solving => solving::check(),
            Check::Reading => reading::check(),
            Check::Pictures => pictures::check(),
            Check::Making => making::check(),
            Check::Hunting => hunting::check(),
            Check::Rating => rating::check(self.full),
            Check::Difficulty => difficulty::check(),
            Check::Techniques => techniques::check(),
            Check::Explaining => explaining::check(self.full),
        })
    }
}
