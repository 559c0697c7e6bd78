//! Project chores, run as `cargo xtask TASK`.

mod bench;
mod ci;
mod conformance;
mod fit;
mod imports;
mod install;
mod recipes;
mod rules;
mod web;
mod workspace;

use anyhow::Result;
use clap::Parser;

/// Project chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Ci(ci::Ci),
    /// Run the snapshot tests of the two sample puzzles against the real binary
    Snapshots,
    Conformance(conformance::Conformance),
    Bench(bench::Bench),
    /// Fit the model of minutes to the timed puzzles in ../shared
    Fit,
    /// Check that no two files import each other, and that the layers are in order
    Imports,
    /// Install from the last commit and from the packaged crates, and try both binaries
    Install,
    /// Run the GNU parallel and Spark recipes of docs/scaling.md
    Recipes,
    Web(web::Web),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Snapshots => {
            workspace::cargo(&["test", "--package", "ninebit", "--test", "cli", "samples::"])
        }
        Task::Conformance(task) => task.run(),
        Task::Bench(task) => task.run(),
        Task::Ci(task) => task.run(),
        Task::Fit => fit::run().map(drop),
        Task::Imports => imports::check(),
        Task::Install => install::check(),
        Task::Recipes => recipes::run(),
        Task::Web(task) => task.run(),
    }
}
