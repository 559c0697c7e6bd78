//! What can be timed: its input, our command, and the check on our answers.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ninebit_core::Transform;

use super::making;
use crate::{rules, workspace};

/// The hard sample less some givens. tdoku finds the same number of solutions.
const MANY: &str =
    "......1.....6.......5......5..8..9.1......6..4.7.69..8...2..8.7....8641..........";
const MANY_SOLUTIONS: usize = 14_355_227;

const GENERATED: usize = 10_000;

const EASY: &str = include_str!("../../../fixtures/easy.txt");

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Task {
    /// Solve a file, with the uniqueness check
    #[default]
    Solve,
    /// The same, with one library call per puzzle
    Lone,
    /// Count the millions of solutions of one puzzle
    Count,
    /// Solve one easy puzzle given as an argument
    StartUp,
    /// Generate 10,000 minimal puzzles. A peer must be told to make as many
    Generate,
    /// Put each puzzle of a file in its canonical form
    Canon,
}

pub struct Workload {
    pub name: String,
    /// One per line.
    puzzles: String,
}

impl Task {
    pub fn build(self) -> Result<PathBuf> {
        match self {
            Self::Lone => workspace::release_example("ninebit-core", "one_at_a_time"),
            _ => workspace::release_binary(),
        }
    }

    pub fn arguments(self, simd: &str, threads: u16) -> Vec<String> {
        let line = match self {
            Self::Solve => format!("solve --simd {simd} --threads {threads} {{}}"),
            Self::Lone => simd.to_owned(),
            Self::Count => {
                format!("count --limit 1000000000 --simd {simd} --threads {threads} {{}}")
            }
            Self::Generate => {
                format!("generate --seed 1 -n {GENERATED} --simd {simd} --threads {threads}")
            }
            Self::Canon => format!("canon --threads {threads} {{}}"),
            Self::StartUp => format!("solve {}", easy_puzzle()),
        };
        line.split(' ').map(str::to_owned).collect()
    }

    pub fn workloads(self, sets: &[String]) -> Result<Vec<Workload>> {
        let own = |name: &str, puzzles| Ok(vec![Workload { name: name.to_owned(), puzzles }]);
        let standard: &[&str] = match self {
            Self::Solve => {
                &["hardest-11plus", "hardest-1106", "top1465", "17-clue", "serg", "easy-34"]
            }
            Self::Lone => &["top1465", "hardest-1106"],
            Self::Canon => &["controlled-bias", "17-clue", "easy-34"],
            Self::Generate => return own("minimal puzzles", String::new()),
            Self::Count => return own("many solutions", MANY.to_owned()),
            Self::StartUp => return own("easy sample", easy_puzzle()),
        };
        let names = if sets.is_empty() {
            standard.to_vec()
        } else {
            sets.iter().map(String::as_str).collect()
        };
        names.into_iter().map(Workload::shared).collect()
    }

    pub fn repeats_input(self) -> bool {
        matches!(self, Self::Solve | Self::Lone | Self::Canon)
    }

    pub fn default_runs(self) -> u32 {
        if self == Self::StartUp { 1000 } else { 7 }
    }

    /// What the time is divided by.
    pub fn unit(self) -> &'static str {
        if self == Self::Count { "solution" } else { "puzzle" }
    }

    /// How many of [`unit`](Self::unit) there are in this many puzzles.
    pub fn items(self, puzzles: usize) -> usize {
        match self {
            Self::Count => MANY_SOLUTIONS * puzzles,
            Self::Generate => GENERATED,
            _ => puzzles,
        }
    }

    pub fn check(self, workload: &Workload, puzzles: &str, answers: &str) -> Result<()> {
        match self {
            Self::Solve | Self::Lone => {
                rules::check_answers(puzzles, answers, rules::verdict_suffix(&workload.name))
            }
            Self::Generate => making::check_minimal(answers, GENERATED),
            Self::Canon => making::check_forms(&workload.puzzles, puzzles, answers),
            Self::StartUp => rules::check_answers(&workload.puzzles, answers, ""),
            Self::Count => {
                ensure!(answers.trim() == MANY_SOLUTIONS.to_string(), "wrong count: {answers}");
                Ok(())
            }
        }
    }
}

impl Workload {
    fn shared(name: &str) -> Result<Self> {
        let puzzles = workspace::read_shared(&format!("puzzles/{name}.txt"))?;
        Ok(Self { name: name.to_owned(), puzzles })
    }

    /// The puzzles `copies` times over, each under its own random symmetry.
    pub fn shuffled(&self, copies: usize, seed: u64) -> Result<String> {
        let mut text = String::new();
        for (index, line) in (0..).zip((0..copies).flat_map(|_| self.puzzles.lines())) {
            let transform = Transform::random(seed, index);
            match line.len() {
                729 => writeln!(text, "{}", transform.marks(&line.parse()?))?,
                _ => writeln!(text, "{}", transform.grid(&line.parse()?))?,
            }
        }
        Ok(text)
    }
}

fn easy_puzzle() -> String {
    EASY.split_whitespace().collect::<String>().replace('0', ".")
}
