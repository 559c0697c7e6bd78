//! `ninebit minimize`

use std::io;

use clap::Args;
use ninebit_core::{CellSet, Grid, Minimizer, Symmetry};
use serde::Serialize;

use crate::chunk::Chunk;
use crate::commands::shared::outcome::Outcome;
use crate::commands::shared::refusal::{REFUSAL_HEADINGS, Refusal, clues_of};
use crate::input::{Content, InputArgs, Record};
use crate::options::{ThreadArgs, symmetry_parser};
use crate::output::{Answers, PuzzleFormat, PuzzleOutputArgs};
use crate::pipeline::{self, Pace};
use crate::status::Status;

/// Remove the clues that a puzzle does not need
///
/// Prints a part of the clues that has the same single solution, and from which no more can go. A
/// puzzle without exactly one solution gets its verdict instead, and the exit code is then 1.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate --clues 40 | ninebit minimize")]
pub struct Minimize {
    #[command(flatten)]
    input: InputArgs,

    /// Only name the clues that could each go, or print `minimal`. Exits 1 if there are any
    #[arg(long)]
    check: bool,

    /// Take clues in the groups of this symmetry
    #[arg(long, value_name = "NAME", default_value_t, value_parser = symmetry_parser())]
    symmetry: Symmetry,

    /// Try the clues in the order that this seed stands for
    #[arg(long, value_name = "S", default_value_t = 0, conflicts_with = "check")]
    seed: u64,

    #[command(flatten)]
    output: PuzzleOutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Serialize)]
struct JsonCheck {
    minimal: bool,
    redundant: CellSet,
}

impl Minimize {
    pub fn run(&self) -> io::Result<Status> {
        let minimizer = Minimizer::new().with_symmetry(self.symmetry).with_seed(self.seed);
        let headings =
            if self.check { &["error", "minimal", "redundant"] } else { REFUSAL_HEADINGS };
        pipeline::run(
            self.input.reader().keeping_columns(self.output.format.has_columns()),
            self.output.open(headings)?,
            &self.threads.workers(),
            Pace::Quick,
            |chunk, answers| {
                // The empty grid stands in for what has no clues, as it is not unique either.
                let clues = |record| clues_of(record).unwrap_or(Grid::EMPTY);
                let grids: Vec<_> = chunk.records().iter().map(clues).collect();
                if self.check {
                    let results = grids.iter().map(|grid| minimizer.redundant(grid).ok()?);
                    self.write_each(chunk, results, answers, |record, groups, answers| {
                        self.write_check(record, groups.into_iter().flatten().collect(), answers);
                    });
                } else {
                    let results = minimizer.minimize_batch(&grids).unwrap_or_default();
                    self.write_each(chunk, results, answers, |record, puzzle, answers| {
                        let minimal = Record::new(record.line, Content::Givens(puzzle.into()));
                        self.output
                            .format
                            .write(&minimal.with_columns(record.columns().to_vec()), answers);
                    });
                }
            },
        )
    }

    /// Has `write` deal with each record that has a result, and says why the others have none.
    fn write_each<T>(
        &self,
        chunk: &Chunk,
        results: impl IntoIterator<Item = Option<T>>,
        answers: &mut Answers,
        write: impl Fn(&Record, T, &mut Answers),
    ) {
        for (record, result) in chunk.records().iter().zip(results) {
            match (result, clues_of(record)) {
                (Some(result), _) => write(record, result, answers),
                (None, Err(refusal)) => refusal.write(self.output.format, chunk, record, answers),
                (None, Ok(grid)) => {
                    let verdict = ninebit_core::check(&grid);
                    let refusal = Refusal::Unfit(Outcome::checked(record, Some(&verdict)));
                    refusal.write(self.output.format, chunk, record, answers);
                }
            }
        }
    }

    fn write_check(&self, record: &Record, redundant: CellSet, answers: &mut Answers) {
        let minimal = redundant.is_empty();
        let names = redundant.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ");
        answers.raise(if minimal { Status::Success } else { Status::Negative });
        match self.output.format {
            PuzzleFormat::Json => answers.json_record(record, &JsonCheck { minimal, redundant }),
            PuzzleFormat::Csv => answers.csv_record(record, &[&"", &minimal, &names]),
            _ if minimal => writeln!(answers, "minimal"),
            _ => writeln!(answers, "{names}"),
        }
    }
}
