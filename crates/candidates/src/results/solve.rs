//! The results of a search.

use ninebit_core::{Puzzle, Solution, Start, Verdict};

use super::{ResultRecord, Status};

/// The result of `ninebit solve`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SolveResult {
    /// `Unique`, `Solved`, `Multiple`, `None`, `Conflict` or `Invalid`.
    pub status: Status,
    /// The solution, or one of them.
    pub solution: Option<Solution>,
    /// Its [`cause`](ResultRecord::cause).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub error: Option<String>,
}

impl SolveResult {
    /// The result for a puzzle whose uniqueness check gave `verdict`.
    #[inline]
    pub fn new<'a>(puzzle: impl Into<Start<'a>>, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unique(solution) => Self::with_solution(Status::Unique, solution),
            Verdict::Multiple(solution) => Self::with_solution(Status::Multiple, solution),
            Verdict::None => Self::unsolvable(puzzle.into()),
        }
    }

    /// The result for a puzzle whose search stopped at its first solution, if it has one.
    #[inline]
    pub fn first<'a>(puzzle: impl Into<Start<'a>>, solution: Option<&Solution>) -> Self {
        match solution {
            Some(solution) => Self::with_solution(Status::Solved, solution),
            None => Self::unsolvable(puzzle.into()),
        }
    }

    /// Why the puzzle is unfit for a job that needs exactly one solution, if it is.
    pub fn why_unfit(&self) -> Option<&str> {
        self.status.why_unfit().or(self.error.as_deref())
    }

    #[inline]
    fn with_solution(status: Status, solution: &Solution) -> Self {
        Self { status, solution: Some(*solution), error: None }
    }

    /// Looking for a clash only now keeps it off the fast path.
    pub(super) fn unsolvable(puzzle: Start<'_>) -> Self {
        let conflict = Puzzle::try_from(puzzle.givens()).err();
        let status = if conflict.is_some() { Status::Conflict } else { Status::None };
        Self { status, solution: None, error: conflict.map(|conflict| conflict.to_string()) }
    }
}

impl ResultRecord for SolveResult {
    fn invalid(cause: &str) -> Self {
        Self { status: Status::Invalid, solution: None, error: Some(cause.into()) }
    }

    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn cause(&self) -> Option<String> {
        self.error.clone()
    }
}

/// The result of `ninebit count`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CountResult {
    /// The number of solutions found, unless the puzzle could not be read.
    pub count: Option<u64>,
    /// Whether counting stopped at its limit.
    pub limit_reached: bool,
    /// Its [`cause`](ResultRecord::cause).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub error: Option<String>,
}

impl CountResult {
    /// The result for a puzzle whose search, up to `limit`, found `count` solutions.
    pub fn new<'a>(puzzle: impl Into<Start<'a>>, count: u64, limit: u64) -> Self {
        let error = if count == 0 { SolveResult::unsolvable(puzzle.into()).error } else { None };
        Self { count: Some(count), limit_reached: count == limit, error }
    }
}

impl ResultRecord for CountResult {
    fn invalid(cause: &str) -> Self {
        Self { count: None, limit_reached: false, error: Some(cause.into()) }
    }

    fn status(&self) -> Status {
        match self.count {
            None => Status::Invalid,
            Some(0) if self.error.is_some() => Status::Conflict,
            Some(0) if self.limit_reached => Status::Unfinished,
            Some(0) => Status::None,
            Some(1) if self.limit_reached => Status::Solved,
            Some(1) => Status::Unique,
            Some(_) => Status::Multiple,
        }
    }

    fn cause(&self) -> Option<String> {
        self.error.clone()
    }
}
