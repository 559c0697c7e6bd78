//! Published facts about the standard sets: which puzzles are equivalent, and which are minimal.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{self, output_of};

pub fn check() -> Result<()> {
    let binary = workspace::release_binary()?;
    let ninebit = || Command::new(&binary);

    let seventeen = workspace::shared("puzzles/17-clue.txt")?;
    let shuffled = workspace::target_dir().join("shuffled-17-clue.txt");
    output_of(
        ninebit().args(["shuffle", "--seed", "1", "-o"]).args([&shuffled, &seventeen, &seventeen]),
    )?;
    let unique = output_of(ninebit().args(["canon", "--unique"]).args([&shuffled, &seventeen]))?;
    let found = output_of(ninebit().args(["canon", "--against"]).args([&seventeen, &shuffled]))?;
    fs::remove_file(shuffled)?;
    let counts = [unique, found].map(|puzzles| puzzles.lines().count());
    ensure!(counts == [49_158, 2 * 49_158], "--unique and --against kept {counts:?} puzzles");
    println!("making 17-clue: with two shuffles of itself, it has 49158 different puzzles");

    let minimal = workspace::shared("puzzles/controlled-bias.txt")?;
    let checks = output_of(ninebit().args(["minimize", "--check"]).arg(&minimal))?;
    ensure!(checks == "minimal\n".repeat(21_375), "controlled-bias holds minimal puzzles only");
    println!("making controlled-bias: all 21375 puzzles are minimal");
    Ok(())
}
