//! The depth of trial and error is that of SHC.

use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::workspace::{self, output_of};

pub fn check() -> Result<()> {
    let mut analyze = Command::new(workspace::release_binary()?);
    analyze.args(["analyze", "--format", "json"]).arg(workspace::shared("ratings/depth.tsv")?);
    let output = output_of(&mut analyze)?;
    for line in output.lines() {
        let result: Value = serde_json::from_str(line)?;
        let expected = result["columns"]["depth"].as_str().and_then(|depth| depth.parse().ok());
        ensure!(expected.is_some() && expected == result["depth"].as_u64(), "wrong depth: {line}");
    }
    ensure!(output.lines().count() == 342, "some puzzles have no depth");
    println!("hunting: all 342 depths are equal");
    Ok(())
}
