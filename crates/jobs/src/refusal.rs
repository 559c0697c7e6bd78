//! What stands in the place of a result, where a record is unfit for a job.

use ninebit_candidates::results::{ResultRecord, SolveResult, Status};
use ninebit_core::{Grid, Puzzle, Start, Verdict};
use ninebit_formats::{Clues, Record};
use serde::Serialize;
use thiserror::Error;

use crate::{Body, Field, Notice, NoticeKind, Report, View};

/// Why a job has no result for a record.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{error}")]
#[non_exhaustive]
pub struct Refusal {
    /// `Invalid`, `Conflict`, `None` or `Multiple`.
    #[serde(skip)]
    pub status: Status,
    /// The cause.
    pub error: String,
}

impl Refusal {
    /// For a puzzle whose `verdict` is not the one that the job needs.
    pub fn of_verdict<'a>(puzzle: impl Into<Start<'a>>, verdict: &Verdict) -> Self {
        let result = SolveResult::new(puzzle, verdict);
        Self { status: result.status, error: result.why_unfit().unwrap_or_default().into() }
    }

    /// The clues of `record`.
    ///
    /// # Errors
    ///
    /// If it could not be read.
    #[inline]
    pub fn unless_read(record: &Record) -> Result<&Clues, Self> {
        record.puzzle.as_ref().map_err(|error| Self::invalid(&error.cause))
    }

    /// The givens of `record`, for a job that cannot work on pencil marks.
    ///
    /// # Errors
    ///
    /// If it could not be read, or pencil marks define its puzzle.
    #[inline]
    pub fn unless_givens(record: &Record) -> Result<Grid, Self> {
        Self::unless_read(record)?.needed_givens().map_err(|error| Self::invalid(&error.cause))
    }

    /// The givens of `record`, unless they clash or [`unless_givens`](Self::unless_givens) refuses them.
    #[inline]
    pub(crate) fn unless_puzzle(record: &Record) -> Result<Puzzle, Self> {
        let givens = Self::unless_givens(record)?;
        Puzzle::try_from(givens).map_err(|_| Self::of_verdict(&givens, &Verdict::None))
    }

    /// The report that keeps the place of puzzle `number`.
    pub fn report<'a>(&'a self, number: u64, record: &'a Record) -> Report<'a, Self> {
        Report::new(number, record, self).judged_by(self)
    }

    /// The message about a `record` that gets no report.
    pub fn notice<'a>(&self, record: &'a Record) -> Notice<'a> {
        Notice::new(NoticeKind::Record(record), self).with_outcome(self.status.into())
    }
}

impl ResultRecord for Refusal {
    fn invalid(cause: &str) -> Self {
        Self { status: Status::Invalid, error: cause.into() }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn cause(&self) -> Option<String> {
        Some(self.error.clone())
    }
}

impl Body for Refusal {
    fn view(&self) -> View<'_> {
        View::Refusal(&self.error)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        add(&[("error", &self.error)]);
    }
}
