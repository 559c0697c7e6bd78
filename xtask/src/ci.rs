//! Every check that needs only Rust and the checkout.

use std::process::Stdio;

use anyhow::Result;
use clap::Args;

use crate::workspace::{self, LIBRARIES, cargo, cargo_command, output_of};
use crate::{imports, install};

/// Each example that runs in a moment, with its arguments.
const EXAMPLES: [&[&str]; 6] = [
    &["batch"],
    &["custom_command", "pairs", "fixtures/hard.txt"],
    &["custom_command_line", "techniques", "twins"],
    &["custom_report"],
    &["custom_technique"],
    &["game"],
];

/// Run every check that needs only Rust and the checkout
#[derive(Debug, Args)]
pub struct Ci {
    /// Leave out the check of installing, which takes two builds of the last commit
    #[arg(long)]
    quick: bool,
}

impl Ci {
    pub fn run(&self) -> Result<()> {
        cargo(&["fmt", "--all", "--check"])?;
        imports::check()?;
        lint()?;
        cargo(&["test", "--workspace", "--locked"])?;
        // These tests also cover what happens with no feature on.
        cargo(&["test", "--package", "ninebit-formats", "one_call"])?;
        for example in EXAMPLES {
            let run = [&["run", "--quiet", "--example", example[0], "--"], &example[1..]].concat();
            output_of(cargo_command(&run).stdin(Stdio::null()).stdout(Stdio::null()))?;
        }
        if !self.quick {
            install::check()?;
        }
        println!("all the checks in {} pass", workspace::root().display());
        Ok(())
    }
}

fn lint() -> Result<()> {
    // With its feature, that crate needs Python.
    let everything = ["--workspace", "--exclude", "ninebit-python", "--all-features", "--locked"];
    let strictly = ["--", "-D", "warnings"];
    cargo(&[&["clippy", "--all-targets"], &everything[..], &strictly].concat())?;
    let libraries = LIBRARIES.map(|library| ["--package", library]).concat();
    cargo(&[&["clippy", "--locked"], &libraries[..], &strictly].concat())?;
    let mut docs = cargo_command(&[&["doc", "--no-deps"], &everything[..]].concat());
    output_of(docs.env("RUSTDOCFLAGS", "-D warnings")).map(drop)
}
