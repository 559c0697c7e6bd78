//! Runs the commands of `docs/scaling.md`, each of which fails unless it matches a single process.

use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::workspace;

/// What is no puzzle, among them lines that a reader might take for a title or a header.
const BAD_LINES: [&str; 5] =
    ["garbage", "12345", "Puzzles of the week", "id,puzzle", "# a comment"];

pub fn run() -> Result<()> {
    let binary = workspace::release_binary()?;
    let path = format!("{}:{}", binary.parent().context("no folder")?.display(), env::var("PATH")?);
    let docs = workspace::root().join("docs");
    let shell = |command: &str, folder: &TempDir| {
        let output = Command::new("bash")
            .args(["-o", "pipefail", "-c", &command.replace(" docs/", " \"$DOCS\"/")])
            .envs([("PATH", path.as_ref()), ("DOCS", docs.as_os_str())])
            .env("SPARK_LOCAL_IP", "127.0.0.1")
            .current_dir(folder)
            .stdout(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "{command}\n{}", String::from_utf8_lossy(&output.stderr));
        println!("passed: {command}");
        Ok(())
    };
    let page = fs::read_to_string(docs.join("scaling.md"))?;
    let commands = page.lines().filter_map(|line| line.strip_prefix("$ "));
    let (clean, damaged) = (TempDir::new()?, TempDir::new()?);
    commands.clone().try_for_each(|command| shell(command, &clean))?;

    println!("with bad lines and blank partitions:");
    let puzzles = fs::read_to_string(clean.path().join("puzzles.txt"))?;
    fs::write(damaged.path().join("puzzles.txt"), damage(&puzzles))?;
    let mut rating = commands.filter(|command| command.ends_with("ratings.txt"));
    let whole = rating.next().context("no command rates the whole list")?;
    shell(&format!("{whole}; test $? = 2"), &damaged)?;
    rating.try_for_each(|command| shell(command, &damaged))
}

/// The list twice, with a bad line before each puzzle, and between the two as many empty lines as
/// fill several pieces.
fn damage(puzzles: &str) -> String {
    let lines = puzzles.lines().zip(BAD_LINES.iter().cycle());
    let half: String = lines.map(|(puzzle, bad)| format!("{bad}\n{puzzle}\n")).collect();
    format!("{half}{}{half}", "\n".repeat(half.len()))
}
