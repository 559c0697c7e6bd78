//! What can be timed: its input, our command, and the check on our answers.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::answers;
use super::workload::Workload;
use crate::{rules, workspace};

/// The hard sample less some givens. tdoku finds the same number of solutions.
const MANY: &str =
    "......1.....6.......5......5..8..9.1......6..4.7.69..8...2..8.7....8641..........";
const MANY_SOLUTIONS: usize = 14_355_227;

const TIMED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bench/timed.py");

const TIMED_IN_NODE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bench/timed.mjs");

const EASY: &str = include_str!("../../../fixtures/easy.txt");

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Task {
    /// Solve a file, with the uniqueness check
    #[default]
    Solve,
    /// Solve a file, with one library call per puzzle
    Lone,
    /// One call of `solve_batch` in the `python3` on the path, beside the command
    Python,
    /// One call of `solve` per puzzle there. A peer can be timed.py with another module
    PythonLone,
    /// Count the millions of solutions of one puzzle
    Count,
    /// Solve one easy puzzle given as an argument
    StartUp,
    /// Generate 10,000 minimal puzzles. A peer must be told to make as many
    Generate,
    /// Generate 20 extreme puzzles
    Extreme,
    /// Generate 20 puzzles that require an X-wing
    XWing,
    /// Generate 40 puzzles that rate 9.3 or more
    Rare,
    /// Generate 40 puzzles that rate 10 or more
    Ten,
    /// Put each puzzle of a file in its canonical form
    Canon,
    /// Print the nine-bit table of each puzzle
    Candidates,
    /// Print the nine-bit table of each puzzle, and another after each pass
    Passes,
    /// Solve a CSV file that has answers, and write CSV
    Csv,
    /// Solve a CSV file that has answers, and write JSON
    Json,
    /// Verify such a file
    Verify,
    /// Rate each puzzle
    Rate,
    /// Explain each puzzle in the simplest order
    Simplest,
    /// Explain each puzzle in few steps
    Explain,
    /// Give the first hint for each puzzle
    Hint,
    /// Explain in the npm package that `cargo xtask web` has built, beside the command
    WebExplain,
    /// Give the first hint there
    WebHint,
    /// Rate there
    WebRate,
    /// Time the slowest hint of a whole game there. A peer can be timed.mjs with another build
    WebGame,
    /// Analyze each puzzle, which is mostly to find its depth
    Analyze,
    /// List the minimal puzzles at {-1+1}
    NearbyOne,
    /// List the minimal puzzles at {-2+2}
    NearbyTwo,
}

impl Task {
    pub fn build(self) -> Result<PathBuf> {
        match self {
            Self::Lone => workspace::release_example("ninebit-core", "one_at_a_time"),
            Self::Python | Self::PythonLone => Ok("python3".into()),
            Self::WebExplain | Self::WebHint | Self::WebRate | Self::WebGame => Ok("node".into()),
            _ => workspace::release_binary(),
        }
    }

    /// For a task in another frontend, the same task on the command line.
    pub fn of_the_command(self) -> Option<Self> {
        match self {
            Self::Python => Some(Self::Solve),
            Self::WebExplain => Some(Self::Explain),
            Self::WebHint => Some(Self::Hint),
            Self::WebRate => Some(Self::Rate),
            _ => None,
        }
    }

    pub fn arguments(self, simd: &str, threads: u16) -> Vec<String> {
        let python = |how: &str, what: &str| [TIMED, how, what].map(str::to_owned).into();
        let node = |job: &str| [TIMED_IN_NODE, job].map(str::to_owned).into();
        let (thread_count, threads, count) =
            (threads.to_string(), format!("--threads {threads}"), self.generated());
        let search = format!("--simd {simd} {threads}");
        let generate = format!("generate --seed 1 -n {} {search}", count.unwrap_or_default());
        let line = match self {
            Self::Solve => format!("solve {search} {{}}"),
            Self::Lone => simd.to_owned(),
            Self::Python => return python("batch", &thread_count),
            Self::PythonLone => return python("lone", "ninebit"),
            Self::Count => format!("count --limit 1000000000 {search} {{}}"),
            Self::StartUp => format!("solve {}", easy_puzzle()),
            Self::Generate => generate,
            Self::Extreme => format!("{generate} --grade extreme"),
            Self::XWing => format!("{generate} --requires x-wing"),
            Self::Rare => format!("{generate} --rating 9.3.."),
            Self::Ten => format!("{generate} --rating 10.."),
            Self::Canon => format!("canon {threads} {{}}"),
            Self::Candidates => format!("candidates {threads} {{}}"),
            Self::Passes => format!("candidates --passes {threads} {{}}"),
            Self::Csv => format!("solve --format csv {search} {{}}"),
            Self::Json => format!("solve --format json {search} {{}}"),
            Self::Verify => format!("verify {search} {{}}"),
            Self::Rate => format!("rate {threads} {{}}"),
            Self::Simplest => format!("explain --order simplest {threads} {{}}"),
            Self::Explain => format!("explain {threads} {{}}"),
            Self::Hint => format!("hint --format json {threads} {{}}"),
            Self::WebExplain => return node("explain"),
            Self::WebHint => return node("hint"),
            Self::WebRate => return node("rate"),
            Self::WebGame => return node("game"),
            Self::Analyze => format!("analyze {threads} {{}}"),
            Self::NearbyOne => format!("nearby --minimal {threads} {{}}"),
            Self::NearbyTwo => format!("nearby --minimal --remove 2 --add 2 {threads} {{}}"),
        };
        line.split(' ').map(str::to_owned).collect()
    }

    pub fn workloads(self, sets: &[String]) -> Result<Vec<Workload>> {
        let own = |name: &str, puzzles| Ok(vec![Workload { name: name.to_owned(), puzzles }]);
        let standard: &[&str] = match self {
            Self::PythonLone => &["controlled-bias:10000", "17-clue:2000", "easy-34:10000"],
            Self::Solve | Self::Lone | Self::Python => {
                &["hardest-11plus", "hardest-1106", "top1465", "17-clue", "serg", "easy-34"]
            }
            Self::Canon => &["controlled-bias", "17-clue", "easy-34"],
            Self::Candidates | Self::Passes | Self::Simplest => &["easy-34:10000"],
            Self::Explain | Self::WebExplain => &["controlled-bias/40", "hardest-1106/75"],
            Self::Hint | Self::WebHint | Self::WebRate | Self::WebGame => &["hardest-1106/75"],
            Self::Analyze => &["../ratings/depth.tsv"],
            Self::NearbyOne => &["hardest-1106:20"],
            Self::NearbyTwo => &["hardest-1106:2"],
            Self::Csv | Self::Json | Self::Verify => &["controlled-bias"],
            Self::Rate => &["hardest-11plus:20", "controlled-bias:2000", "easy-34:10000"],
            Self::Generate | Self::Extreme | Self::XWing | Self::Rare | Self::Ten => {
                return own("minimal puzzles", String::new());
            }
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

    /// The file that holds `puzzles`, which are one to a line.
    pub fn input(self, puzzles: &str) -> Result<String> {
        match self {
            Self::Csv | Self::Json | Self::Verify => Workload::with_answers(puzzles),
            _ => Ok(puzzles.to_owned()),
        }
    }

    /// How many puzzles it makes, if it does.
    fn generated(self) -> Option<usize> {
        match self {
            Self::Generate => Some(10_000),
            Self::Extreme | Self::XWing => Some(20),
            Self::Rare | Self::Ten => Some(40),
            _ => None,
        }
    }

    pub fn repeats_input(self) -> bool {
        self.generated().is_none()
            && !matches!(self, Self::Count | Self::StartUp | Self::NearbyOne | Self::NearbyTwo)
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
        if self == Self::Count {
            MANY_SOLUTIONS * puzzles
        } else {
            self.generated().unwrap_or(puzzles)
        }
    }

    pub fn check(self, workload: &Workload, puzzles: &str, output: &str) -> Result<()> {
        let solutions = |solutions: &str| {
            rules::check_answers(puzzles, solutions, rules::verdict_suffix(&workload.name))
        };
        match self {
            Self::Solve | Self::Lone | Self::Python | Self::PythonLone => solutions(output),
            Self::Csv => solutions(&answers::grids_after(",unique,", output)),
            Self::Json => solutions(&answers::grids_after("\"unique\",\"solution\":\"", output)),
            Self::Simplest | Self::Explain => solutions(&answers::grids_after(" steps: ", output)),
            Self::Hint | Self::WebHint => answers::check_each_has("\"place\":[{", puzzles, output),
            Self::WebExplain => answers::check_each_has("\"solved\":true", puzzles, output),
            Self::WebRate => answers::check_each_has("\"status\":\"rated\"", puzzles, output),
            Self::WebGame => answers::check_each_has("\"hints\":", puzzles, output),
            Self::Analyze => answers::check_each_has("\tdepth ", puzzles, output),
            Self::NearbyOne | Self::NearbyTwo => {
                answers::check_minimal(output, output.lines().count().max(1))
            }
            Self::Candidates | Self::Passes => answers::check_tables(puzzles, output),
            Self::Rate => answers::check_rated(puzzles, output),
            Self::Generate | Self::Extreme | Self::XWing | Self::Rare | Self::Ten => {
                answers::check_minimal(output, self.items(0))
            }
            Self::Canon => answers::check_forms(&workload.puzzles, puzzles, output),
            Self::StartUp => rules::check_answers(&workload.puzzles, output, ""),
            Self::Verify => {
                let tally = format!("records: {0}, good: {0}, bad: 0", puzzles.lines().count());
                ensure!(output.trim() == tally, "wrong tally: {output}");
                Ok(())
            }
            Self::Count => {
                ensure!(output.trim() == MANY_SOLUTIONS.to_string(), "wrong count: {output}");
                Ok(())
            }
        }
    }
}

fn easy_puzzle() -> String {
    EASY.split_whitespace().collect::<String>().replace('0', ".")
}
