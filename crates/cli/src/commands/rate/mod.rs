//! `ninebit rate`

mod finding;
mod summary;

use std::io;
use std::time::Duration;

use clap::Args;
use ninebit_candidates::rating::{Grade, Rater, Score};
use parking_lot::Mutex;

use crate::input::InputArgs;
use crate::options::{ThreadArgs, parse_timeout};
use crate::output::{OutputArgs, RowFormat};
use crate::pipeline::{self, Pace};
use crate::status::Status;
use crate::watchdog::Watchdog;
use finding::Finding;
use summary::Summary;

/// Rate the difficulty of each puzzle on the Sudoku Explainer scale
///
/// Prints the puzzle, ER (the hardest step), EP (the hardest up to the first digit placed), ED (the
/// first step), a grade and the hardest technique, separated by tabs. The grades are easy (up to
/// 1.5), medium (2.5), hard (6.1), expert (8.4) and extreme.
///
/// A puzzle without exactly one solution gets its verdict instead. Exits 1 if there is one of
/// those, or one that ran out of time.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate -n 100 | ninebit rate --summary")]
pub struct Rate {
    #[command(flatten)]
    input: InputArgs,

    /// Keep only puzzles with this ER or grade, or a higher one
    #[arg(long, value_name = "RATING", value_parser = lowest)]
    min: Option<Score>,

    /// Keep only puzzles with this ER or grade, or a lower one, and spend no time on harder steps
    #[arg(long, value_name = "RATING", value_parser = highest)]
    max: Option<Score>,

    /// Print a histogram instead of the puzzles
    #[arg(long)]
    summary: bool,

    /// Give up on a puzzle after this many seconds (or 200ms, 2m), and print its lower bound
    #[arg(long, value_name = "TIME", value_parser = parse_timeout)]
    timeout: Option<Duration>,

    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: RowFormat,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Rate {
    pub fn run(&self) -> io::Result<Status> {
        let (min, max) = (self.min.unwrap_or(Score::MIN), self.max.unwrap_or(Score::MAX));
        if min > max {
            return Err(io::Error::other(format!("--min {min} is above --max {max}")));
        }
        let is_filter = self.min.is_some() || self.max.is_some();
        let rater = Rater::new().with_range(min..=max);
        let watchdog = self.timeout.map(Watchdog::start).transpose()?;
        let summary = self.summary.then(Mutex::<Summary>::default);
        let rows = (!self.summary).then_some(self.format);
        pipeline::run_then(
            self.input
                .reader()
                .keeping_columns(matches!(rows, Some(RowFormat::Json | RowFormat::Csv))),
            self.output.open()?.csv_if(rows == Some(RowFormat::Csv), finding::HEADINGS),
            &self.threads.workers(),
            Pace::Slow,
            |chunk, answers| {
                for record in chunk.records() {
                    let token = watchdog.iter().map(Watchdog::token);
                    let finding =
                        Finding::new(record, &token.fold(rater.clone(), Rater::with_cancel));
                    finding.report(chunk, record, answers);
                    match (&summary, finding) {
                        (Some(summary), _) => {
                            summary.lock().add(finding);
                        }
                        (None, Finding::OutOfRange) => {}
                        // What passes a filter must be fit for the next command in the pipe.
                        (None, Finding::Multiple | Finding::Unsolvable(_)) if is_filter => {
                            finding.report_omission(chunk, record, answers);
                        }
                        (None, _) => finding.print(self.format, record, answers),
                    }
                }
            },
            |answers| {
                if let Some(summary) = &summary {
                    summary.lock().print(self.format, answers);
                }
            },
        )
    }
}

fn lowest(text: &str) -> Result<Score, String> {
    bound(text, |grade| *grade.scores().start())
}

fn highest(text: &str) -> Result<Score, String> {
    bound(text, |grade| *grade.scores().end())
}

/// A score, or the end of a grade that `end` picks.
fn bound(text: &str, end: fn(Grade) -> Score) -> Result<Score, String> {
    text.parse().or_else(|error| {
        text.parse().map(end).map_err(|_| format!("{error}, or a grade from easy to extreme"))
    })
}
