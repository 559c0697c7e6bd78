//! Project chores, run as `cargo xtask TASK`.

mod bench;
mod conformance;
mod rules;
mod workspace;

use anyhow::Result;
use clap::Parser;

/// Project chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the snapshot tests of the two sample puzzles against the real binary
    Snapshots,
    Conformance(conformance::Conformance),
    Bench(bench::Bench),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Snapshots => {
            workspace::cargo(&["test", "--package", "ninebit", "--test", "cli", "samples::"])
        }
        Task::Conformance(task) => task.run(),
        Task::Bench(task) => task.run(),
    }
}
