//! The rating of one puzzle, and the histogram of many.

use std::collections::BTreeMap;
use std::fmt;

use ninebit_core::Start;

use super::{ResultRecord, SolveResult, Status};
use crate::phrases;
use crate::rating::{Grade, Rating, Score, Unrated};

const LONGEST_BAR: u64 = 40;

/// The result of `ninebit rate`. It displays as one line of fields, with tabs between them, or with
/// `{:#}` as labelled ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RateResult {
    /// `Rated`, `OutOfRange`, `Unfinished`, `Multiple`, `None`, `Conflict` or `Invalid`.
    pub status: Status,
    /// The rating, if the status is `Rated`.
    pub rating: Option<Rating>,
    /// What the rating is known to reach, if the status is `Unfinished`.
    pub at_least: Option<Score>,
    /// Its [`cause`](ResultRecord::cause).
    pub error: Option<String>,
}

impl RateResult {
    /// The result for a puzzle that a [`Rater`](crate::rating::Rater) has `rated`.
    pub fn new<'a>(puzzle: impl Into<Start<'a>>, rated: Result<Rating, Unrated>) -> Self {
        let plain = |status| Self { status, rating: None, at_least: None, error: None };
        match rated {
            Ok(rating) => Self { rating: Some(rating), ..plain(Status::Rated) },
            Err(Unrated::TooEasy(_) | Unrated::TooHard { .. } | Unrated::OtherEffort) => {
                plain(Status::OutOfRange)
            }
            Err(Unrated::Cancelled { at_least }) => {
                Self { at_least: Some(at_least), ..plain(Status::Unfinished) }
            }
            Err(Unrated::MultipleSolutions) => plain(Status::Multiple),
            Err(Unrated::NoSolution) => {
                let SolveResult { status, error, .. } = SolveResult::unsolvable(puzzle.into());
                Self { error, ..plain(status) }
            }
        }
    }

    /// The rating as a few lines that say what each number is, if there is one.
    pub fn in_words(&self) -> Option<String> {
        let Some(rating @ Rating { er, ep, ed, technique, effort }) = self.rating else {
            return Some(format!("Unfinished: ER is at least {}\n", self.at_least?));
        };
        let mut words = format!("Grade: {}\n", rating.grade());
        if let Some(effort) = effort {
            words += &format!("{effort}\n");
        }
        let technique = technique.map_or("none".into(), phrases::technique);
        words += &format!(
            "\nOn the scale of Sudoku Explainer, from 1.0 to about 11.9:\n\
             ER {er:>4}  the hardest step: {technique}\n\
             EP {ep:>4}  the hardest up to the first digit placed\n\
             ED {ed:>4}  the first step\n"
        );
        Some(words)
    }
}

impl ResultRecord for RateResult {
    fn invalid(cause: &str) -> Self {
        Self { status: Status::Invalid, rating: None, at_least: None, error: Some(cause.into()) }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn cause(&self) -> Option<String> {
        self.error.clone()
    }
}

impl fmt::Display for RateResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rating, self.at_least) {
            (Some(rating @ Rating { er, ep, ed, technique, .. }), _) if f.alternate() => {
                write!(f, "{:7}  ", rating.grade())?;
                if let Some(minutes) = rating.minutes() {
                    write!(f, "{minutes:>5} min  ")?;
                }
                writeln!(f, "ER {er:>4}  EP {ep:>4}  ED {ed:>4}  {}", technique.unwrap_or("-"))
            }
            (Some(rating @ Rating { er, ep, ed, technique, .. }), _) => {
                writeln!(f, "{er}\t{ep}\t{ed}\t{}\t{}", rating.grade(), technique.unwrap_or("-"))
            }
            (None, Some(at_least)) => writeln!(f, "{}\t{at_least}+", self.status),
            (None, None) => writeln!(f, "{}", self.status),
        }
    }
}

/// The result of `ninebit rate --summary`. It displays as a histogram.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RateSummary {
    rated: BTreeMap<(Score, Grade), u64>,
    unrated: BTreeMap<&'static str, u64>,
}

impl RateSummary {
    /// Counts one more puzzle.
    pub fn add(&mut self, result: &RateResult) {
        let count = match result.rating {
            Some(rating) => self.rated.entry((rating.er, rating.grade())).or_default(),
            None => self.unrated.entry(result.status.name()).or_default(),
        };
        *count += 1;
    }

    /// How many puzzles have each ER and grade, from the lowest ER.
    pub fn rated(&self) -> impl Iterator<Item = (Score, Grade, u64)> {
        self.rated.iter().map(|(&(er, grade), &count)| (er, grade, count))
    }

    /// How many have no rating, by the name of their status.
    pub fn unrated(&self) -> impl Iterator<Item = (&'static str, u64)> {
        self.unrated.iter().map(|(&status, &count)| (status, count))
    }

    pub(super) fn grades(&self) -> impl Iterator<Item = (Grade, u64)> {
        let count = |grade: Grade| {
            self.rated().filter(|row| row.1 == grade).map(|(_, _, count)| count).sum()
        };
        Grade::ALL.into_iter().map(move |grade| (grade, count(grade)))
    }

    pub(super) fn total(&self) -> u64 {
        self.rated.values().chain(self.unrated.values()).sum()
    }
}

impl fmt::Display for RateSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total();
        let width = total.to_string().len();
        let row = |label: &str, count: u64| {
            let share = 100.0 * count as f64 / total as f64;
            format!("{label:<12}  {count:>width$}  {share:>5.1}%")
        };
        let highest = self.rated.values().copied().max().unwrap_or(1);
        for (er, grade, count) in self.rated() {
            let bar = "#".repeat((LONGEST_BAR * count).div_ceil(highest) as usize);
            writeln!(f, "{}  {bar}", row(&format!("{er:>4} {grade}"), count))?;
        }
        if !self.rated.is_empty() {
            writeln!(f)?;
        }
        for (grade, count) in self.grades().filter(|&(_, count)| count > 0) {
            writeln!(f, "{}", row(&grade.to_string(), count))?;
        }
        for (status, &count) in &self.unrated {
            writeln!(f, "{}", row(status, count))?;
        }
        writeln!(f, "{:<12}  {total}", "total")
    }
}
