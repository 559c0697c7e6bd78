//! `ninebit rate`

use std::io;
use std::time::Duration;

use clap::{Args, ValueEnum};
use ninebit_candidates::rating::{Grade, Rater, Rating, Score};
use ninebit_candidates::results::{RateResult, RateSummary, Status};
use ninebit_formats::Record;
use parking_lot::Mutex;

use crate::exit::Exit;
use crate::input::{InputArgs, Inputs};
use crate::options::{ThreadArgs, parse_timeout};
use crate::output::{AS_IT_CAME, OutputArgs, OutputBuffer, RowFormat, screen};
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

    /// How to print the results [default: line, with labels at a terminal]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Format {
    /// One line of text per result
    #[default]
    #[value(alias = "text")]
    Line,
    /// One JSON object per line
    Json,
    /// A header row, then one row per result
    Csv,
    /// As the forums do: PUZZLE ED=7.1/1.2/1.2
    Serate,
    #[value(help = AS_IT_CAME)]
    Input,
    /// Many puzzles at a terminal.
    #[value(skip)]
    Labelled,
    /// One puzzle there.
    #[value(skip)]
    Words,
}

impl Rate {
    pub fn run(&self) -> io::Result<Exit> {
        let (min, max) = (self.min.unwrap_or(Score::MIN), self.max.unwrap_or(Score::MAX));
        if min > max {
            return Err(io::Error::other(format!("--min {min} is above --max {max}")));
        }

        let rater = Rater::new().with_range(min..=max);
        let watchdog = self.timeout.map(Watchdog::start).transpose()?;
        let summary = self.summary.then(Mutex::<RateSummary>::default);
        let (format, inputs) = self.format_and_inputs()?;
        let is_filter = self.min.is_some() || self.max.is_some() || format == Format::Input;
        let rows =
            if format == Format::Csv && !self.summary { RowFormat::Csv } else { RowFormat::Line };
        pipeline::run_then(
            inputs,
            self.output.open_as(rows, HEADINGS)?.for_reading(format == Format::Words),
            &self.threads.workers(),
            Pace::Slow,
            |chunk, out| {
                for record in chunk.records() {
                    let token = watchdog.iter().map(Watchdog::token);
                    let rater = token.fold(rater.clone(), Rater::with_cancel);
                    let result =
                        result_of(record, |clues| RateResult::new(clues, rater.rate(clues)));
                    out.report(chunk, record, &result);
                    if format == Format::Input {
                        out.as_it_came(
                            chunk,
                            record,
                            matches!(result.status, Status::Rated | Status::Unfinished),
                        );
                    }
                    match (&summary, result.status) {
                        (Some(summary), _) => summary.lock().add(&result),
                        (None, Status::OutOfRange) => {}
                        // What passes a filter must be fit for the next command in the pipe.
                        (None, Status::Conflict | Status::Invalid) if is_filter => {}
                        (None, Status::None) if is_filter => {
                            out.message(chunk, record, "left out: it has no solution");
                        }
                        (None, Status::Multiple) if is_filter => {
                            out.message(chunk, record, "left out: it has more than one solution");
                        }
                        (None, _) => print(format, record, &result, out),
                    }
                }
            },
            |out| summary.iter().for_each(|summary| print_summary(format, &summary.lock(), out)),
        )
    }

    fn format_and_inputs(&self) -> io::Result<(Format, Inputs)> {
        let format = self.format.unwrap_or_default();
        if self.summary && matches!(format, Format::Serate | Format::Input) {
            return Err(io::Error::other("--summary takes --format line, json or csv"));
        }
        let has_columns = matches!(format, Format::Json | Format::Csv) && !self.summary;
        let inputs = self.input.inputs().keeping_columns(has_columns);
        let mut inputs = inputs.keeping_text(format == Format::Input);
        let format = match self.format.is_none() && !self.summary && self.output.is_terminal() {
            true if self.min.or(self.max).is_none() && inputs.is_one_at_a_time() => Format::Words,
            true => Format::Labelled,
            false => format,
        };
        Ok((format, inputs))
    }
}

fn print(format: Format, record: &Record, result: &RateResult, out: &mut OutputBuffer) {
    let status = result.status;
    match (format, result.rating, result.at_least) {
        (Format::Json, ..) => out.json_record(record, result),
        (Format::Csv, Some(Rating { er, ep, ed, technique, .. }), _) => {
            let (grade, technique) = (er.grade(), technique.unwrap_or_default());
            out.csv_record(record, &[&status, &er, &ep, &ed, &grade, &technique]);
        }
        (Format::Csv, None, Some(at_least)) => {
            out.csv_record(record, &[&status, &"", &"", &"", &"", &"", &at_least]);
        }
        (Format::Csv, None, None) => out.csv_record(record, &[&status]),
        (Format::Input, ..) => {}
        (Format::Words, ..) => match (result.in_words(), &record.puzzle) {
            (Some(words), _) => write!(out, "{words}"),
            (None, Ok(clues)) => {
                write!(out, "{}", screen::diagnosis(clues, status))
            }
            _ => write!(out, "{result}"),
        },
        (Format::Line | Format::Labelled | Format::Serate, rating, _) => {
            let gap = if format == Format::Line { '\t' } else { ' ' };
            record.puzzle.iter().for_each(|clues| write!(out, "{clues}{gap}"));
            match (format, rating) {
                (Format::Serate, Some(Rating { er, ep, ed, .. })) => {
                    writeln!(out, "ED={er}/{ep}/{ed}")
                }
                (Format::Labelled, _) => write!(out, "{result:#}"),
                _ => write!(out, "{result}"),
            }
        }
    }
}

fn print_summary(format: Format, summary: &RateSummary, out: &mut OutputBuffer) {
    match format {
        Format::Json => out.json_line(summary),
        Format::Csv => {
            writeln!(out, "status,er,grade,count");
            for (er, count) in summary.rated() {
                writeln!(out, "{},{er},{},{count}", Status::Rated, er.grade());
            }
            summary.unrated().for_each(|(status, count)| writeln!(out, "{status},,,{count}"));
        }
        _ => write!(out, "{summary}"),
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
