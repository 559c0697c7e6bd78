//! Whether a puzzle and the answers that came with it are right.

use ninebit_core::{Grid, Solution, Start, Verdict};

use super::{ResultRecord, SolveResult, Status};
use crate::check_answer;

/// The result of `ninebit verify`: whether a puzzle has one solution, and its answer is that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct VerifyResult {
    /// `Unique` if all is well. Otherwise the first that applies of `Invalid`, `Conflict`, `None`,
    /// `Multiple`, `WrongAnswer`, `Unreadable` and `NoAnswer`.
    pub status: Status,
    /// All that is wrong, unless all is well.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub error: Option<String>,
    /// The names of the answers that are wrong or missing, if there were several to check.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub bad_answers: Vec<String>,
}

impl VerifyResult {
    /// The result for a puzzle whose uniqueness check gave `verdict`. If it came with an `answer`,
    /// that is a grid, or the reason why it could not be read.
    pub fn new<'a>(
        puzzle: impl Into<Start<'a>>,
        verdict: &Verdict,
        answer: Option<Result<Grid, String>>,
    ) -> Self {
        Self::of_answers(puzzle, verdict, [("", answer)])
    }

    /// The result for a puzzle whose uniqueness check gave `verdict`, and that came with any number of
    /// `answers`, each with its name. Of several, the bad ones are named.
    pub fn of_answers<'a, 'n>(
        puzzle: impl Into<Start<'a>>,
        verdict: &Verdict,
        answers: impl IntoIterator<Item = (&'n str, Option<Result<Grid, String>>)>,
    ) -> Self {
        let puzzle = puzzle.into();
        let mut answers = answers.into_iter().peekable();
        let first = answers.next().unwrap_or(("", None));
        let has_several = answers.peek().is_some();

        let solved = SolveResult::new(puzzle, verdict);
        let preface = if solved.status == Status::Conflict { "the givens conflict: " } else { "" };
        let mut errors = Vec::from_iter(solved.why_unfit().map(|why| format!("{preface}{why}")));
        let (mut status, mut bad_answers) = (solved.status, Vec::new());
        for (name, answer) in [first].into_iter().chain(answers) {
            let Some((of_answer, why)) = what_is_wrong(puzzle, verdict, answer) else { continue };
            let is_worse = status == Status::Unreadable && of_answer == Status::WrongAnswer;
            if matches!(status, Status::Unique | Status::NoAnswer) || is_worse {
                status = of_answer;
            }
            errors.push(if has_several { format!("`{name}`: {why}") } else { why });
            bad_answers.extend(has_several.then(|| name.to_owned()));
        }
        Self { status, error: (!errors.is_empty()).then(|| errors.join("; ")), bad_answers }
    }
}

fn what_is_wrong(
    puzzle: Start<'_>,
    verdict: &Verdict,
    answer: Option<Result<Grid, String>>,
) -> Option<(Status, String)> {
    match answer {
        None => Some((Status::NoAnswer, "there is no answer".to_owned())),
        Some(Err(why)) => Some((Status::Unreadable, format!("the answer is unreadable: {why}"))),
        Some(Ok(grid)) if Some(&grid) == verdict.solution().map(Solution::grid) => None,
        Some(Ok(grid)) => {
            check_answer(puzzle, &grid).err().map(|why| (Status::WrongAnswer, why.to_string()))
        }
    }
}

impl ResultRecord for VerifyResult {
    fn invalid(cause: &str) -> Self {
        Self { status: Status::Invalid, error: Some(cause.into()), bad_answers: Vec::new() }
    }

    fn status(&self) -> Status {
        self.status
    }

    /// Only why the puzzle could not be read. A clash is among what was asked for.
    fn cause(&self) -> Option<String> {
        self.error.clone().filter(|_| self.status == Status::Invalid)
    }
}
