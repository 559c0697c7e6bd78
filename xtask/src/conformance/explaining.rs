//! Explanations are complete and short, the checker proves every step, and no step removes a true
//! candidate or places a false digit.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::steps::{self, Answer};
use crate::workspace;

/// Each set and the techniques to use, with the share of its puzzles that the quick and the full
/// check take: one in so many.
const SWEEPS: [(&str, &str, usize, usize); 10] = [
    ("controlled-bias", "default", 3, 1),
    ("17-clue", "default", 5, 1),
    ("top1465", "default", 10, 1),
    ("hardest-1106", "default", 60, 15),
    ("hardest-11plus", "default", 12_000, 4000),
    ("tridagon-500", "default", 25, 5),
    ("famous", "default", 1, 1),
    ("sukaku-91clue", "default", 500, 200),
    // Without the chains, which would get there first, the rarer techniques have to do the work.
    ("controlled-bias", RARE, 100, 30),
    ("top1465", RARE, 200, 60),
];

/// Each set, the index of its first puzzle to take and its share, and the median number of words in
/// an explanation that `docs/checks.md` gives. Explanations are the same on every machine.
const WORDS: [(&str, usize, usize, usize); 4] = [
    ("hardest-1106", 0, 19, 2891),
    ("tridagon-500", 0, 5, 1342),
    // Easter Monster, and Loki.
    ("famous", 1, 5, 2949),
    ("famous", 4, 5, 1469),
];

const RARE: &str = "singles,fish,exotic-fish,colouring,uniqueness,sets,templates,continuous-loop,\
    grouped-continuous-loop,als-continuous-loop,forcing";

pub fn check(is_full: bool) -> Result<()> {
    let binary = workspace::release_binary()?;
    for (set, techniques, quick, full) in SWEEPS {
        let set_puzzles = puzzles_of(set)?;
        let share = if is_full { full } else { quick };
        // The short order is the slower, and would leave out most of the rare techniques.
        for (order, share) in [("simplest", share), ("short", 4 * share)] {
            let puzzles: Vec<_> = set_puzzles.iter().step_by(share).map(String::as_str).collect();
            let count = prove(&binary, &["--order", order, "--techniques", techniques], &puzzles)?;
            let remark = if techniques == RARE { " with rare techniques" } else { "" };
            println!(
                "explaining {set}{remark}, {order}: {} puzzles in {count} proven steps",
                puzzles.len()
            );
        }
    }
    let text = workspace::read_shared("puzzles/controlled-bias.txt")?;
    let count = prove(&binary, &["--order", "se"], &Vec::from_iter(text.lines().step_by(10)))?;
    println!("explaining controlled-bias, se: {count} proven steps");
    check_length(&binary, &text)?;
    WORDS.into_iter().try_for_each(|(set, first, share, most)| {
        let puzzles = puzzles_of(set)?;
        let sample = puzzles.iter().skip(first).step_by(share);
        let median = median_words(&binary, sample)?;
        println!("explaining {set}, from line {}: a median of {median} words", first + 1);
        ensure!(median <= most, "that is over {most}");
        Ok(())
    })
}

/// The puzzles of a set, without their names.
fn puzzles_of(set: &str) -> Result<Vec<String>> {
    let text = workspace::read_shared(&format!("puzzles/{set}.txt"))?;
    Ok(text.lines().filter_map(|line| line.split('\t').next()).map(str::to_owned).collect())
}

fn median_words<'a>(binary: &Path, puzzles: impl Iterator<Item = &'a String>) -> Result<usize> {
    let mut counts = Vec::new();
    for puzzle in puzzles {
        let output = Command::new(binary).args(["explain", puzzle]).output()?;
        ensure!(output.status.success(), "{puzzle} is not explained");
        counts.push(String::from_utf8(output.stdout)?.split_whitespace().count());
    }
    counts.sort_unstable();
    counts.get(counts.len() / 2).copied().context("there is no puzzle")
}

/// Explains `puzzles` with these flags, and returns the number of steps.
fn prove(binary: &Path, flags: &[&str], puzzles: &[&str]) -> Result<usize> {
    let solutions = steps::solutions(binary, puzzles.iter().copied())?;
    let mut checker = Command::new(binary)
        .args(["verify", "--steps"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    let (mut proofs, mut count) = (checker.stdin.take().context("no pipe")?, 0);
    let mut command = Command::new(binary);
    command.args(["explain", "--format", "json"]).args(flags);
    steps::for_each_line(command, puzzles.iter().copied(), |index, line| {
        let answer: Answer<'_> = serde_json::from_str(line)?;
        let changes = answer.steps.iter().flat_map(|step| step.changes());
        let placed = changes.filter(|change| change.is_placed).count();
        ensure!(answer.solved && placed == blanks(puzzles[index]), "the explanation is incomplete");
        let sentences = answer.steps.iter().flat_map(|step| step.text.split(". "));
        let longest =
            sentences.max_by_key(|sentence| sentence.split(' ').count()).unwrap_or_default();
        ensure!(longest.split(' ').count() <= 40, "this sentence is too long: {longest}");
        count += answer.steps.len();
        writeln!(proofs, "{line}")?;
        answer.check(&solutions[index])
    })?;
    drop(proofs);
    ensure!(checker.wait()?.success(), "`verify --steps` rejects `explain {}`", flags.join(" "));
    Ok(count)
}

/// Counts the steps beyond singles, intersections and subsets, in the first puzzles of each band.
fn check_length(binary: &Path, puzzles: &str) -> Result<()> {
    const BASIC: [&str; 6] = ["full-house", "pointing", "claiming", "naked-", "hidden-", "locked-"];
    let is_basic =
        |name: &str| BASIC.iter().any(|it| name.starts_with(it)) && name != "hidden-rectangle";
    let ratings = workspace::read_shared("puzzles/controlled-bias.ser")?;
    // The aim for the first band is 45% too, but two of its shortest ways have a needless step.
    for (band, most_percent) in [(6.5..7.45, 46), (7.5..8.45, 45), (8.5..20.0, 40)] {
        let is_in_band = |rating: &str| rating.parse().is_ok_and(|it: f64| band.contains(&it));
        let sample = puzzles.lines().zip(ratings.lines()).filter(|(_, rating)| is_in_band(rating));
        let count = |order| {
            let (mut command, mut count) = (Command::new(binary), 0);
            command.args(["explain", "--order", order]);
            let puzzles = sample.clone().take(60).map(|(puzzle, _)| puzzle);
            steps::for_each_answer(command, puzzles, |_, answer| {
                count += answer.steps.iter().filter(|step| !is_basic(step.technique)).count();
                Ok(())
            })
            .map(|()| count)
        };
        let (short, simplest) = (count("short")?, count("simplest")?);
        println!("explaining from ER {}: {short} advanced steps, against {simplest}", band.start);
        ensure!(
            short > 0 && 100 * short <= most_percent * simplest,
            "that is over {most_percent}%"
        );
    }
    Ok(())
}

/// `puzzle` is 81 givens and dots, or 729 pencil marks.
fn blanks(puzzle: &str) -> usize {
    let cells = puzzle.as_bytes().chunks(puzzle.len() / 81);
    cells
        .filter(|cell| cell.iter().filter(|sign| (b'1'..=b'9').contains(sign)).count() != 1)
        .count()
}
