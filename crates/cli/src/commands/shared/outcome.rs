//! What became of a record, in the words that every command uses.

use std::fmt;

use ninebit_core::{Conflict, Puzzle, Solution, Verdict};

use crate::chunk::Chunk;
use crate::input::{Problem, Record};
use crate::output::Answers;
use crate::status::Status;

#[derive(Clone, Copy, Debug)]
pub enum Outcome<'a> {
    Unique(&'a Solution),
    /// A solution, with no check that it is the only one.
    Solved(&'a Solution),
    Multiple(&'a Solution),
    None,
    Conflict(Conflict),
    Invalid(&'a Problem),
}

impl<'a> Outcome<'a> {
    /// The outcome of a uniqueness check. An unreadable record has no verdict.
    pub fn checked(record: &'a Record, verdict: Option<&'a Verdict>) -> Self {
        match verdict {
            Some(Verdict::Unique(solution)) => Self::Unique(solution),
            Some(Verdict::Multiple(solution)) => Self::Multiple(solution),
            Some(Verdict::None) | None => Self::unsolved(record),
        }
    }

    /// Why `record` has no solution. Looking for a clash only now keeps it off the fast path.
    pub fn unsolved(record: &'a Record) -> Self {
        if let Some(problem) = record.problem() {
            return Self::Invalid(problem);
        }
        let conflict = record.givens().and_then(|givens| Puzzle::try_from(givens).err());
        conflict.map_or(Self::None, Self::Conflict)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Solved(_) => "solved",
            Self::Multiple(_) => "multiple",
            Self::None => "none",
            Self::Conflict(_) => "conflict",
            Self::Invalid(_) => "invalid",
        }
    }

    pub fn solution(self) -> Option<&'a Solution> {
        match self {
            Self::Unique(solution) | Self::Solved(solution) | Self::Multiple(solution) => {
                Some(solution)
            }
            Self::None | Self::Conflict(_) | Self::Invalid(_) => None,
        }
    }

    /// What is wrong with the record, where more can be said than the word.
    #[inline]
    pub fn cause(self) -> Option<String> {
        matches!(self, Self::Conflict(_) | Self::Invalid(_)).then(|| self.to_string())
    }

    pub fn status(self) -> Status {
        match self {
            Self::Unique(_) | Self::Solved(_) => Status::Success,
            Self::Multiple(_) | Self::None | Self::Conflict(_) => Status::Negative,
            Self::Invalid(_) => Status::Failure,
        }
    }

    /// Raises the exit code, and puts the cause on standard error.
    #[inline]
    pub fn report(self, chunk: &Chunk, record: &Record, answers: &mut Answers) {
        answers.raise(self.status());
        if let Some(cause) = self.cause() {
            answers.report(chunk, record, cause);
        }
    }
}

/// The outcome as a clause.
impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unique(_) | Self::Solved(_) => f.write_str("the puzzle has a solution"),
            Self::Multiple(_) => f.write_str("the puzzle has more than one solution"),
            Self::None => f.write_str("the puzzle has no solution"),
            Self::Conflict(conflict) => conflict.fmt(f),
            Self::Invalid(problem) => problem.fmt(f),
        }
    }
}

/// Pairs each record with its result. `results` has one for each record that could be read.
pub fn with_results<'a, T>(
    records: &'a [Record],
    results: &'a [T],
) -> impl Iterator<Item = (&'a Record, Option<&'a T>)> {
    let mut results = results.iter();
    records.iter().map(move |record| (record, record.start().and_then(|_| results.next())))
}
