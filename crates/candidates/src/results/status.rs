//! The one word that sums up a result.

use std::fmt;

/// What became of a puzzle. It displays and serializes as a word in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Status {
    /// It has one solution, and nothing else is amiss.
    Unique,
    /// It has a solution, and whether it has more was not checked.
    Solved,
    /// It has more than one solution.
    Multiple,
    /// No givens clash, yet it has no solution.
    None,
    /// Two digits clash.
    Conflict,
    /// It could not be read.
    Invalid,
    /// The player has gone wrong.
    Mistake,
    /// It has a rating.
    Rated,
    /// Its rating is outside the range that was asked for.
    #[cfg_attr(feature = "serde", serde(rename = "out-of-range"))]
    OutOfRange,
    /// Its candidates were listed, with no search.
    Listed,
    /// The work on it was cancelled, or its passes leave a blank.
    Unfinished,
    /// It came with no answer.
    NoAnswer,
    /// Its answer has no grid that can be read.
    Unreadable,
    /// Its answer does not solve it.
    WrongAnswer,
}

impl Status {
    const COUNT: usize = Self::WrongAnswer as usize + 1;

    /// The word that it displays as.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Solved => "solved",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Conflict => "conflict",
            Self::Invalid => "invalid",
            Self::Mistake => "mistake",
            Self::Rated => "rated",
            Self::OutOfRange => "out-of-range",
            Self::Listed => "listed",
            Self::Unfinished => "unfinished",
            Self::NoAnswer => "no_answer",
            Self::Unreadable => "unreadable",
            Self::WrongAnswer => "wrong_answer",
        }
    }

    /// `Multiple` and `None` in words. What else is wrong with a puzzle has its own
    /// [`cause`](ResultRecord::cause).
    pub const fn why_unfit(self) -> Option<&'static str> {
        match self {
            Self::Multiple => Some("the puzzle has more than one solution"),
            Self::None => Some("the puzzle has no solution"),
            _ => None,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What the results about one puzzle have in common.
pub trait ResultRecord {
    /// The result that keeps the place of a puzzle that could not be read, for this reason.
    fn invalid(cause: &str) -> Self;

    /// What became of the puzzle.
    fn status(&self) -> Status;

    /// One line on what is wrong with the puzzle as it is written: why it could not be read, or
    /// which digits clash.
    fn cause(&self) -> Option<String>;
}

/// How many puzzles have had each [`Status`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; Status::COUNT]);

impl Tally {
    /// Counts one more puzzle.
    #[inline]
    pub fn add(&mut self, status: Status) {
        self.0[status as usize] += 1;
    }

    /// Counts those of `other` too.
    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }

    /// How many puzzles had `status`.
    pub fn count(&self, status: Status) -> u64 {
        self.0[status as usize]
    }

    /// How many there were in all.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Those of `statuses` that any puzzle had, as `, unique: 2, none: 1`.
    pub fn list(&self, statuses: &[Status]) -> String {
        let met = statuses.iter().copied().filter(|&status| self.count(status) > 0);
        met.map(|status| format!(", {status}: {}", self.count(status))).collect()
    }
}
