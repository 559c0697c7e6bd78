//! Running the binary, and the shared fixtures.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(workspace().join("fixtures").join(name)).unwrap()
}

/// The binary with these arguments, and all three streams piped.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninebit"));
    command.args(args).current_dir(workspace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the binary to its end, with `stdin` as its input.
pub fn ninebit(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = thread::scope(|scope| {
        // The write fails if the program has no use for its input, which is fine.
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("no signal ends the program"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A row of `fixtures/verdicts.tsv`.
pub struct Case {
    pub puzzle: String,
    pub verdict: String,
    pub count: Option<u64>,
    pub solution: String,
}

pub fn cases() -> Vec<Case> {
    let parse = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        let [puzzle, verdict, solution] = [0, 1, 3].map(|index| fields[index].to_owned());
        Case { puzzle, verdict, count: fields[2].parse().ok(), solution }
    };
    fixture("verdicts.tsv").lines().skip(1).map(parse).collect()
}

/// The first case with this verdict.
pub fn case(verdict: &str) -> Case {
    cases().into_iter().find(|case| case.verdict == verdict).unwrap()
}

/// The puzzle of every case, one per line.
pub fn all_puzzles() -> String {
    cases().into_iter().map(|case| case.puzzle + "\n").collect()
}
