//! Checks on other people's data, which lives in `../shared`. Missing data is a failure.

mod rating;
mod solving;

use anyhow::Result;
use clap::{Args, ValueEnum};

/// Check the release build against the public data in ../shared
#[derive(Debug, Args)]
pub struct Conformance {
    /// The checks to run [default: all]
    #[arg(value_enum)]
    checks: Vec<Check>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Check {
    Solving,
    Rating,
}

impl Conformance {
    pub fn run(&self) -> Result<()> {
        let checks = if self.checks.is_empty() { Check::value_variants() } else { &self.checks };
        checks.iter().try_for_each(|check| match check {
            Check::Solving => solving::check(),
            Check::Rating => rating::check(),
        })
    }
}
