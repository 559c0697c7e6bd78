//! Every standard set gets right solutions and its published verdicts.

use std::process::Command;

use anyhow::{Context, Result};

use crate::{rules, workspace};

const SETS: [&str; 11] = [
    "easy-34",
    "17-clue",
    "controlled-bias",
    "serg",
    "norvig-hardest",
    "top95",
    "top1465",
    "hardest-1106",
    "hardest-11plus",
    "sukaku-91clue",
    "sukaku-hard",
];

pub fn check() -> Result<()> {
    let binary = workspace::release_binary()?;
    for set in SETS {
        let name = format!("puzzles/{set}.txt");
        let puzzles = workspace::read_shared(&name)?;
        let output = Command::new(&binary).arg("solve").arg(workspace::shared(&name)?).output()?;
        rules::check_answers(
            &puzzles,
            &String::from_utf8(output.stdout)?,
            rules::verdict_suffix(set),
        )
        .context(set)?;
        println!("solving {set}: all {} answers are right", puzzles.lines().count());
    }
    Ok(())
}
