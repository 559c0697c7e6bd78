//! `ninebit rate`

use std::io;
use std::time::Duration;

use clap::Args;
use ninebit_candidates::rating::{Grade, Rater, Rating, Score};
use ninebit_candidates::results::{RateResult, RateSummary, Status};
use ninebit_formats::Record;
use parking_lot::Mutex;

use crate::exit::Exit;
use crate::input::InputArgs;
use crate::options::{ThreadArgs, parse_timeout};
use crate::output::{OutputArgs, OutputBuffer, RowFormat};
use crate::pipeline::{self, Pace};
use crate::results::result_of;
use crate::watchdog::Watchdog;

const HEADINGS: &[&str] = &["status", "er", "ep", "ed", "grade", "technique", "at_least"];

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
    pub fn run(&self) -> io::Result<Exit> {
        let (min, max) = (self.min.unwrap_or(Score::MIN), self.max.unwrap_or(Score::MAX));
        if min > max {
            return Err(io::Error::other(format!("--min {min} is above --max {max}")));
        }
        let is_filter = self.min.is_some() || self.max.is_some();
        let rater = Rater::new().with_range(min..=max);
        let watchdog = self.timeout.map(Watchdog::start).transpose()?;
        let summary = self.summary.then(Mutex::<RateSummary>::default);
        let rows = if self.summary { RowFormat::Line } else { self.format };
        pipeline::run_then(
            self.input.inputs().keeping_columns(rows != RowFormat::Line),
            self.output.open_as(rows, HEADINGS)?,
            &self.threads.workers(),
            Pace::Slow,
            |chunk, out| {
                for record in chunk.records() {
                    let token = watchdog.iter().map(Watchdog::token);
                    let rater = token.fold(rater.clone(), Rater::with_cancel);
                    let result =
                        result_of(record, |clues| RateResult::new(clues, rater.rate(clues)));
                    out.report(chunk, record, &result);
                    match (&summary, result.status) {
                        (Some(summary), _) => summary.lock().add(&result),
                        (None, Status::OutOfRange) => out.account_for(record),
                        // What passes a filter must be fit for the next command in the pipe.
                        (None, Status::Conflict | Status::Invalid) if is_filter => {}
                        (None, Status::None) if is_filter => {
                            out.message(chunk, record, "left out: it has no solution");
                        }
                        (None, Status::Multiple) if is_filter => {
                            out.message(chunk, record, "left out: it has more than one solution");
                        }
                        (None, _) => self.print(record, &result, out),
                    }
                }
            },
            |out| summary.iter().for_each(|summary| self.print_summary(&summary.lock(), out)),
        )
    }

    fn print(&self, record: &Record, result: &RateResult, out: &mut OutputBuffer) {
        let status = result.status;
        match (self.format, result.rating, result.at_least) {
            (RowFormat::Line, ..) => {
                record.puzzle.iter().for_each(|clues| write!(out, "{clues}\t"));
                write!(out, "{result}");
                out.account_for(record);
            }
            (RowFormat::Json, ..) => out.json_record(record, result),
            (RowFormat::Csv, Some(Rating { er, ep, ed, technique, .. }), _) => {
                let (grade, technique) = (er.grade(), technique.unwrap_or_default());
                out.csv_record(record, &[&status, &er, &ep, &ed, &grade, &technique]);
            }
            (RowFormat::Csv, None, Some(at_least)) => {
                out.csv_record(record, &[&status, &"", &"", &"", &"", &"", &at_least]);
            }
            (RowFormat::Csv, None, None) => out.csv_record(record, &[&status]),
        }
    }

    fn print_summary(&self, summary: &RateSummary, out: &mut OutputBuffer) {
        match self.format {
            RowFormat::Line => write!(out, "{summary}"),
            RowFormat::Json => out.json_line(summary),
            RowFormat::Csv => {
                writeln!(out, "status,er,grade,count");
                for (er, count) in summary.rated() {
                    writeln!(out, "{},{er},{},{count}", Status::Rated, er.grade());
                }
                summary.unrated().for_each(|(status, count)| writeln!(out, "{status},,,{count}"));
            }
        }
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
