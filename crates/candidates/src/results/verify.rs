use ninebit_core::{Grid, Solution, Start, Verdict};

use super::{ResultRecord, SolveResult, Status};
use crate::check_answer;

/// The result of `ninebit verify`: whether a puzzle has one solution, and its answer is that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct VerifyResult {
    /// `Unique` if all is well. Otherwise the first that applies of `Invalid`, `Conflict`, `None`,
    /// `Multiple`, `NoAnswer` and `WrongAnswer`.
    pub status: Status,
    /// All that is wrong, unless all is well.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub error: Option<String>,
}

impl VerifyResult {
    /// The result for a puzzle whose uniqueness check gave `verdict`. If it came with an `answer`,
    /// that is a grid, or the reason why it could not be read.
    pub fn new<'a>(
        puzzle: impl Into<Start<'a>>,
        verdict: &Verdict,
        answer: Option<Result<Grid, String>>,
    ) -> Self {
        let puzzle = puzzle.into();
        let of_answer = match answer {
            None => Some((Status::NoAnswer, "there is no answer".to_owned())),
            Some(Err(why)) => {
                Some((Status::WrongAnswer, format!("the answer is unreadable: {why}")))
            }
            Some(Ok(grid)) if Some(&grid) == verdict.solution().map(Solution::grid) => None,
            Some(Ok(grid)) => {
                check_answer(puzzle, &grid).err().map(|why| (Status::WrongAnswer, why.to_string()))
            }
        };
        let solved = SolveResult::new(puzzle, verdict);
        let preface = if solved.status == Status::Conflict { "the givens conflict: " } else { "" };
        let (status, error) = match (solved.why_unfit(), of_answer) {
            (None, None) => (solved.status, None),
            (None, Some((status, why))) => (status, Some(why)),
            (Some(why), None) => (solved.status, Some(format!("{preface}{why}"))),
            (Some(why), Some((_, also))) => {
                (solved.status, Some(format!("{preface}{why}; {also}")))
            }
        };
        Self { status, error }
    }
}

impl ResultRecord for VerifyResult {
    fn invalid(cause: &str) -> Self {
        Self { status: Status::Invalid, error: Some(cause.into()) }
    }

    fn status(&self) -> Status {
        self.status
    }

    /// Only why the puzzle could not be read. A clash is among what was asked for.
    fn cause(&self) -> Option<String> {
        self.error.clone().filter(|_| self.status == Status::Invalid)
    }
}
