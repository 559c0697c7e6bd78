//! What rating one record came to, and its line of output.

use ninebit_candidates::rating::{Grade, Rater, Rating, Score, Unrated};
use serde::Serialize;

use crate::chunk::Chunk;
use crate::commands::shared::outcome::Outcome;
use crate::input::{Content, Record};
use crate::output::{Answers, RowFormat};
use crate::status::Status;

pub const HEADINGS: &[&str] = &["status", "er", "ep", "ed", "grade", "technique", "at_least"];

#[derive(Clone, Copy, Debug)]
pub enum Finding<'a> {
    Rated(Rating),
    OutOfRange,
    /// Time ran out, with the rating known to be at least this.
    Unfinished(Score),
    Multiple,
    /// It has no solution, or could not be read.
    Unsolvable(Outcome<'a>),
}

#[derive(Serialize)]
struct JsonRating {
    status: &'static str,
    er: Option<Score>,
    ep: Option<Score>,
    ed: Option<Score>,
    grade: Option<Grade>,
    technique: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<'a> Finding<'a> {
    pub fn new(record: &'a Record, rater: &Rater) -> Self {
        match record.start().map(|start| rater.rate(start)) {
            Some(Ok(rating)) => Self::Rated(rating),
            Some(Err(Unrated::TooEasy(_) | Unrated::TooHard { .. })) => Self::OutOfRange,
            Some(Err(Unrated::Cancelled { at_least, .. })) => Self::Unfinished(at_least),
            Some(Err(Unrated::MultipleSolutions)) => Self::Multiple,
            Some(Err(_)) | None => Self::Unsolvable(Outcome::unsolved(record)),
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Rated(_) => "rated",
            Self::OutOfRange => "out-of-range",
            Self::Unfinished(_) => "unfinished",
            Self::Multiple => "multiple",
            Self::Unsolvable(outcome) => outcome.word(),
        }
    }

    /// What is wrong with the record, where more can be said than the word.
    fn cause(self) -> Option<String> {
        if let Self::Unsolvable(outcome) = self { outcome.cause() } else { None }
    }

    /// Raises the exit code, and puts the cause on standard error.
    pub fn report(self, chunk: &Chunk, record: &Record, answers: &mut Answers) {
        match self {
            Self::Rated(_) | Self::OutOfRange => {}
            Self::Unfinished(_) | Self::Multiple => answers.raise(Status::Negative),
            Self::Unsolvable(outcome) => outcome.report(chunk, record, answers),
        }
    }

    /// Says why the record is missing from the output, unless [`report`](Self::report) has.
    pub fn report_omission(self, chunk: &Chunk, record: &Record, answers: &mut Answers) {
        let solutions = match self {
            Self::Multiple => "more than one solution",
            Self::Unsolvable(Outcome::None) => "no solution",
            _ => return,
        };
        answers.report(chunk, record, format_args!("left out: it has {solutions}"));
    }

    pub fn print(self, format: RowFormat, record: &Record, answers: &mut Answers) {
        match format {
            RowFormat::Line => self.print_line(record, answers),
            RowFormat::Json => answers.json_record(record, &self.json()),
            RowFormat::Csv => self.print_csv(record, answers),
        }
    }

    fn print_line(self, record: &Record, answers: &mut Answers) {
        match &record.content {
            Content::Givens(grid) => write!(answers, "{grid}\t"),
            Content::Marks(marks) => write!(answers, "{marks}\t"),
            Content::Invalid(_) => {}
        }
        match self {
            Self::Rated(rating @ Rating { er, ep, ed, technique, .. }) => {
                let (grade, technique) = (rating.grade(), technique.unwrap_or("-"));
                writeln!(answers, "{er}\t{ep}\t{ed}\t{grade}\t{technique}");
            }
            Self::Unfinished(at_least) => writeln!(answers, "unfinished\t{at_least}+"),
            _ => writeln!(answers, "{}", self.word()),
        }
    }

    fn print_csv(self, record: &Record, answers: &mut Answers) {
        let status = self.word();
        match self {
            Self::Rated(rating @ Rating { er, ep, ed, technique, .. }) => {
                let (grade, technique) = (rating.grade(), technique.unwrap_or_default());
                answers.csv_record(record, &[&status, &er, &ep, &ed, &grade, &technique]);
            }
            Self::Unfinished(at_least) => {
                answers.csv_record(record, &[&status, &"", &"", &"", &"", &"", &at_least]);
            }
            _ => answers.csv_record(record, &[&status]),
        }
    }

    fn json(self) -> JsonRating {
        let rating = if let Self::Rated(rating) = self { Some(rating) } else { None };
        JsonRating {
            status: self.word(),
            er: rating.map(|rating| rating.er),
            ep: rating.map(|rating| rating.ep),
            ed: rating.map(|rating| rating.ed),
            grade: rating.map(|rating| rating.grade()),
            technique: rating.and_then(|rating| rating.technique),
            at_least: if let Self::Unfinished(at_least) = self { Some(at_least) } else { None },
            error: self.cause(),
        }
    }
}
