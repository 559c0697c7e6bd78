//! Every standard set gets right solutions and its published verdicts.

use std::process::Command;

use anyhow::{Context, Result};

use crate::{rules, workspace};

/// Each set, and what follows the solution on every line.
const SETS: [(&str, &str); 9] = [
    ("easy-34", ""),
    ("17-clue", ""),
    ("controlled-bias", ""),
    ("serg", "\tmultiple"),
    ("norvig-hardest", ""),
    ("top95", ""),
    ("top1465", ""),
    ("hardest-1106", ""),
    ("hardest-11plus", ""),
];

pub fn check() -> Result<()> {
    let binary = workspace::release_binary()?;
    for (set, suffix) in SETS {
        let name = format!("puzzles/{set}.txt");
        let puzzles = workspace::read_shared(&name)?;
        let output = Command::new(&binary).arg("solve").arg(workspace::shared(&name)?).output()?;
        rules::check_answers(&puzzles, &String::from_utf8(output.stdout)?, suffix).context(set)?;
        println!("solving {set}: all {} answers are right", puzzles.lines().count());
    }
    Ok(())
}
