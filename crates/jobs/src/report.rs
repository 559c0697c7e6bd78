//! What a job says about a puzzle, and where that goes.

use std::fmt::{self, Display};
use std::iter;
use std::ops::ControlFlow;

use ninebit_candidates::results::{RateResult, ResultRecord, Status};
use ninebit_candidates::{Page, Position, Scene, phrases};
use ninebit_core::{Grid, Solution};
use ninebit_formats::{ReadError, Record};
use serde::Serialize;

/// Takes what a job has to say. A frontend prints it, or turns it into values of its own.
pub trait Sink {
    /// Takes the next report. It breaks if it wants no more.
    fn take<B: Body>(&mut self, report: Report<'_, B>) -> ControlFlow<()>;

    /// Takes a message that stands beside the reports.
    fn tell(&mut self, notice: Notice<'_>);

    /// Passes on the reports that it has held back, as the next may be long in coming. It breaks if it
    /// wants no more.
    fn flush(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Whether it shows the grade or the minutes of a rating. If not, they need not be worked out.
    fn shows_grades(&self) -> bool {
        true
    }
}

/// What a job says about one puzzle, or about a whole run.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report<'a, B> {
    /// The puzzle that it is about, as the job has changed or made it.
    pub record: Option<&'a Record>,
    /// The number of that puzzle in the run, from 1.
    pub number: u64,
    /// Whether an earlier report was about that puzzle too.
    pub is_continuation: bool,
    /// The result itself.
    pub body: &'a B,
    /// What became of the puzzle.
    pub status: Status,
    /// What that makes of the run.
    pub outcome: Outcome,
    /// What is wrong with the puzzle as it is written, for a message.
    pub cause: Option<String>,
    /// Whether it belongs in the output. That of a puzzle that a filter drops does not.
    pub is_kept: bool,
}

impl<'a, B> Report<'a, B> {
    /// A report on puzzle `number`, with which nothing is wrong.
    #[inline]
    pub fn new(number: u64, record: &'a Record, body: &'a B) -> Self {
        Self { record: Some(record), number, ..Self::of_run(body) }
    }

    /// A report that is about no one puzzle.
    #[inline]
    pub fn of_run(body: &'a B) -> Self {
        Self {
            record: None,
            number: 0,
            is_continuation: false,
            body,
            status: Status::Listed,
            outcome: Outcome::Success,
            cause: None,
            is_kept: true,
        }
    }

    /// Has the status and the cause of `result`, and the outcome that goes with those.
    #[inline]
    #[must_use]
    pub fn judged_by(self, result: &impl ResultRecord) -> Self {
        let status = result.status();
        Self { status, outcome: status.into(), cause: result.cause(), ..self }
    }

    /// Has at least this `outcome`.
    #[inline]
    #[must_use]
    pub fn raised_to(self, outcome: Outcome) -> Self {
        Self { outcome: self.outcome.max(outcome), ..self }
    }

    /// With `false`, it is left out of the output.
    #[inline]
    #[must_use]
    pub fn kept_if(self, is_kept: bool) -> Self {
        Self { is_kept, ..self }
    }
}

/// A value, after its heading.
pub type Field<'a> = (&'a str, &'a dyn Display);

/// The result within a [`Report`]. It serializes as its fields of the job's JSON.
pub trait Body: Serialize {
    /// What it is, where that is more than text.
    #[inline]
    fn view(&self) -> View<'_> {
        View::Text
    }

    /// Writes its text in whole lines. Only the view [`View::Text`] and [`View::Table`] have any.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    fn write_text(&self, _page: &mut dyn Page) -> fmt::Result {
        Ok(())
    }

    /// Gives `add` each of its rows in a table. A heading that a row lacks has nothing under it.
    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        add(&[]);
    }

    /// Its pictures, in order.
    fn scenes(&self) -> impl Iterator<Item = Scene> {
        iter::empty()
    }

    /// The one picture that stands for it.
    fn picture(&self) -> Option<Scene> {
        self.scenes().next()
    }

    /// What stands above its pictures, if it is about no puzzle.
    fn title(&self) -> &str {
        ""
    }
}

/// What a [`Body`] is. Most of these are written in other ways than by their own text.
#[derive(Clone, Copy, Debug)]
pub enum View<'a> {
    /// Text, and perhaps pictures.
    Text,
    /// Text that leads to a table of the candidates of this position.
    Table(Option<&'a Position>),
    /// A solution of the report's puzzle, if it has any.
    Solution(Option<&'a Solution>),
    /// The rating of the report's puzzle.
    Rating(&'a RateResult),
    /// The givens of the report's puzzle, and perhaps its solution.
    Givens(Option<&'a Grid>),
    /// The report's record, with any pencil marks that define it and any answer that it came with.
    Record,
    /// A position with pencil marks that is the report's puzzle, and perhaps its solution.
    Marked(&'a Position, Option<&'a Grid>),
    /// No result, for this reason.
    Refusal(&'a str),
}

/// How a run has gone. The highest that is met counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// All is well.
    #[default]
    Success,
    /// The input was read, and the answer is no: a puzzle is not unique, say.
    Negative,
    /// Something could not be read, or could not be done.
    Failure,
}

impl From<Status> for Outcome {
    #[inline]
    fn from(status: Status) -> Self {
        match status {
            Status::Unique | Status::Solved | Status::Listed => Self::Success,
            Status::Rated | Status::OutOfRange => Self::Success,
            Status::Invalid => Self::Failure,
            _ => Self::Negative,
        }
    }
}

/// A message that stands beside the reports.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Notice<'a> {
    /// What it is about.
    pub kind: NoticeKind<'a>,
    /// The message.
    pub text: String,
    /// What it makes of the run.
    pub outcome: Outcome,
}

/// What a [`Notice`] is about.
#[derive(Clone, Copy, Debug)]
pub enum NoticeKind<'a> {
    /// This record.
    Record(&'a Record),
    /// This record, and the fields of its report say the same.
    Aside(&'a Record),
    /// This record lacks what was asked for, so the output is incomplete.
    Missing(&'a Record),
    /// The input at this place cannot be read.
    Unreadable(&'a str, &'a ReadError),
    /// The whole run. It needs saying only once, however often it comes.
    Run,
    /// The tally of the whole run.
    Tally,
}

impl<'a> Notice<'a> {
    /// A message that makes no difference to the outcome.
    pub fn new(kind: NoticeKind<'a>, text: impl Display) -> Self {
        Self { kind, text: text.to_string(), outcome: Outcome::Success }
    }

    /// The failure to read the input at `place`.
    pub fn unreadable(place: &'a str, error: &'a ReadError) -> Self {
        Self::new(NoticeKind::Unreadable(place, error), &error.cause).with_outcome(Outcome::Failure)
    }

    /// What must be said of the picture that `record` was read from: which cells are in doubt, and which
    /// the rules have settled. Doubt makes the outcome negative.
    pub fn on_picture(record: &'a Record) -> Option<Self> {
        let picture = record.picture()?;
        let mut remarks = Vec::new();
        if !picture.doubtful.is_empty() {
            let cells = phrases::and(picture.doubtful);
            remarks.push(format!("the reading is in doubt; compare {cells} with the picture"));
        }
        if !picture.settled.is_empty() {
            let cells = phrases::and(picture.settled);
            remarks
                .push(format!("the rules of Sudoku settled what was hard to make out in {cells}"));
        }
        let outcome =
            if picture.doubtful.is_empty() { Outcome::Success } else { Outcome::Negative };
        let notice =
            Self::new(NoticeKind::Record(record), remarks.join("; ")).with_outcome(outcome);
        (!remarks.is_empty()).then_some(notice)
    }

    /// Why a filter has left out `record`, if its `status` has no cause to say so.
    pub fn left_out(record: &'a Record, status: Status) -> Option<Self> {
        let why = match status {
            Status::None => "left out: it has no solution",
            Status::Multiple => "left out: it has more than one solution",
            _ => return None,
        };
        Some(Self::new(NoticeKind::Record(record), why))
    }

    /// Gives the run at least this `outcome`.
    #[must_use]
    pub fn with_outcome(self, outcome: Outcome) -> Self {
        Self { outcome, ..self }
    }
}
