//! Public files of pencil marks and HoDoKu's library read right, and survive every format.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::techniques::givens;
use crate::workspace::{self, output_of};

pub fn check() -> Result<()> {
    let binary = workspace::release_binary()?;
    let convert = |format: &str, input: &Path| {
        output_of(Command::new(&binary).args(["convert", "--format", format]).arg(input))
    };
    let scratch = workspace::target_dir().join("conformance-reading.txt");
    for set in ["sukaku-91clue", "sukaku-hard"] {
        let name = format!("puzzles/{set}.txt");
        for format in ["sukaku", "json", "csv"] {
            fs::write(&scratch, convert(format, &workspace::shared(&name)?)?)?;
            let is_same = convert("sukaku", &scratch)? == workspace::read_shared(&name)?;
            ensure!(is_same, "{set} changes on its way through {format}");
        }
        println!("reading {set}: the same after sukaku, json and csv");
    }
    let library = "techniques/reglib-1.4.txt";
    let cases = workspace::read_shared(library)?;
    let read = convert("line", &workspace::shared(library)?)?;
    ensure!(read.lines().eq(cases.lines().map(givens)), "{library} gives other givens");
    println!("reading {library}: the givens of all {} cases", cases.lines().count());
    Ok(())
}
