//! The JSON of every command. Programs rely on it, so a snapshot here may only gain fields.

use crate::support::{case, fixture, ninebit};

/// A data set with a puzzle of each verdict, one that cannot be read, and one of pencil marks.
fn data_set() -> String {
    let solution = fixture("hard.solution");
    let solution = solution.trim();
    let nearly_solved = format!("...{}", &solution[3..]);
    let marks = fixture("corpus/pencilmarks/sukaku-729-dots.txt.expected");
    let puzzles = [
        &nearly_solved,
        &solution.replace(['1', '2'], "."),
        &case("none").puzzle,
        &case("conflict").puzzle,
        &nearly_solved[1..],
        marks.lines().next().unwrap(),
    ];
    let row = |(id, puzzle)| format!("{id},Puzzle {id},{puzzle},{solution},<{id}>\n");
    "id,name,puzzle,solution,note\n".to_owned() + &(1..).zip(puzzles).map(row).collect::<String>()
}

/// Each command line, with its output and its exit code.
fn transcript(lines: &[&str], input: &str) -> String {
    let run = |line: &&str| {
        let run = ninebit(&[line.split(' ').collect(), vec!["--format", "json"]].concat(), input);
        format!("$ {line}\n{}exit code {}\n\n", run.stdout, run.code)
    };
    lines.iter().map(run).collect()
}

#[test]
fn solving() {
    let lines = [
        "solve --engine article",
        "solve --engine article --first",
        "solve --engine article --all --limit 2",
        "count --limit 2",
        "convert",
        "verify",
    ];
    insta::assert_snapshot!(transcript(&lines, &data_set()));
}

#[test]
fn candidates() {
    let lines = ["candidates", "candidates --masks --passes --techniques full-house"];
    insta::assert_snapshot!(transcript(&lines, &data_set()));
}

#[test]
fn explaining() {
    let lines = [
        "explain --techniques full-house",
        "explain --order se --step 1",
        "steps --techniques full-house",
        "hint --level 1",
        "hint --level 2",
        "hint",
    ];
    insta::assert_snapshot!(transcript(&lines, &data_set()));
}

#[test]
fn mistakes() {
    let game = format!(":0000:x:2+3{}:813::", &fixture("expert.txt").trim()[2..]);
    insta::assert_snapshot!(transcript(&["hint", "steps", "explain --position"], &game));
}

#[test]
fn rating() {
    let lines = ["rate", "rate --summary", "rate --summary --min 5"];
    insta::assert_snapshot!(transcript(&lines, &data_set()));
}

#[test]
fn making() {
    let lines = [
        "generate --seed 1",
        "generate --seed 1 --grade medium --with-solution",
        "minimize",
        "minimize --check",
        "shuffle --seed 1",
        "canon",
        "canon --unique",
        "canon --against fixtures/hard.txt fixtures/hard.txt",
    ];
    insta::assert_snapshot!(transcript(&lines, &data_set()));
}

#[test]
fn techniques() {
    insta::assert_snapshot!(transcript(&["techniques"], ""));
}
