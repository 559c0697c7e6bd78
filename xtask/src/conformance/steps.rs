//! Gets steps from the binary as JSON, and holds them against a solution.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, process};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::{rules, workspace};

#[derive(Deserialize)]
pub struct Answer<'a> {
    status: &'a str,
    #[serde(default)]
    pub solved: bool,
    #[serde(borrow)]
    pub steps: Vec<Step<'a>>,
}

#[derive(Deserialize)]
pub struct Step<'a> {
    pub technique: &'a str,
    pub text: &'a str,
    place: Vec<Candidate<'a>>,
    remove: Vec<Candidate<'a>>,
}

#[derive(Deserialize)]
struct Candidate<'a> {
    cell: &'a str,
    digit: u8,
}

/// One placement or removal. The digit is in ASCII, as in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub cell: usize,
    pub digit: u8,
    pub is_placed: bool,
}

impl Step<'_> {
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        let lists = [(&self.place, true), (&self.remove, false)];
        lists.into_iter().flat_map(|(list, is_placed)| {
            list.iter().map(move |Candidate { cell, digit }| Change {
                cell: usize::from(9 * (cell.as_bytes()[1] - b'1') + (cell.as_bytes()[3] - b'1')),
                digit: b'0' + digit,
                is_placed,
            })
        })
    }
}

impl Answer<'_> {
    /// Checks that no step removes a digit of `solution`, or places any other.
    pub fn check(&self, solution: &str) -> Result<()> {
        ensure!(self.status == "unique", "the status is {}", self.status);
        for step in &self.steps {
            for change in step.changes() {
                let is_true = solution.as_bytes()[change.cell] == change.digit;
                ensure!(is_true == change.is_placed, "{} is unsound: {change:?}", step.technique);
            }
        }
        Ok(())
    }
}

/// Runs `command` on a file of `lines`, and shows each line of its output to `visit`.
pub fn for_each_line<'a>(
    mut command: Command,
    lines: impl Iterator<Item = &'a str>,
    mut visit: impl FnMut(usize, &str) -> Result<()>,
) -> Result<()> {
    let lines: Vec<_> = lines.collect();
    let input = workspace::target_dir().join(format!("conformance-{}.txt", process::id()));
    fs::write(&input, lines.join("\n") + "\n")?;
    let mut child = command.arg(&input).stdout(Stdio::piped()).spawn()?;
    let mut count = 0;
    let read =
        BufReader::new(child.stdout.take().context("no pipe")?).lines().try_for_each(|line| {
            ensure!(count < lines.len(), "there are more answers than puzzles");
            count += 1;
            visit(count - 1, &line?).with_context(|| lines[count - 1].to_owned())
        });
    child.wait()?;
    fs::remove_file(input)?;
    read?;
    ensure!(count == lines.len(), "{} puzzles got {count} answers", lines.len());
    Ok(())
}

/// Shows `visit` the answer of `command` to each of `lines`, with the line's index.
pub fn for_each_answer<'a>(
    mut command: Command,
    lines: impl Iterator<Item = &'a str>,
    mut visit: impl FnMut(usize, &Answer<'_>) -> Result<()>,
) -> Result<()> {
    command.args(["--format", "json"]);
    for_each_line(command, lines, |index, line| visit(index, &serde_json::from_str(line)?))
}

/// The only solution of each puzzle, checked against the rules.
pub fn solutions<'a>(binary: &Path, puzzles: impl Iterator<Item = &'a str>) -> Result<Vec<String>> {
    let (puzzles, mut solutions): (Vec<_>, _) = (puzzles.collect(), Vec::new());
    let mut command = Command::new(binary);
    command.arg("solve");
    for_each_line(command, puzzles.iter().copied(), |index, line| {
        solutions.push(line.to_owned());
        rules::check_answers(puzzles[index], line, "")
    })?;
    Ok(solutions)
}
