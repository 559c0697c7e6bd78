//! A record that a command cannot work on, because it needs clues or a single solution.

use ninebit_core::Grid;
use serde_json::json;

use super::outcome::Outcome;
use crate::chunk::Chunk;
use crate::input::{Content, Record};
use crate::output::{Answers, PuzzleFormat, follow_from};
use crate::status::Status;

/// The CSV results of a command that may refuse a puzzle.
pub const REFUSAL_HEADINGS: &[&str] = &["error"];

/// Why a record got no result.
#[derive(Clone, Copy, Debug)]
pub enum Refusal<'a> {
    Unfit(Outcome<'a>),
    PencilMarks,
}

/// The clues of `record`, if they are the whole puzzle.
#[inline]
pub fn clues_of(record: &Record) -> Result<Grid, Refusal<'_>> {
    match &record.content {
        Content::Givens(grid) => Ok(*grid),
        Content::Marks(marks) => {
            let givens = marks.singles();
            follow_from(marks, &givens).then_some(givens).ok_or(Refusal::PencilMarks)
        }
        Content::Invalid(problem) => Err(Refusal::Unfit(Outcome::Invalid(problem))),
    }
}

impl Refusal<'_> {
    /// Raises the exit code, and puts the cause on standard error.
    pub fn report(self, chunk: &Chunk, record: &Record, answers: &mut Answers) {
        answers.report(chunk, record, self.cause());
        answers.raise(match self {
            Self::Unfit(outcome) => outcome.status(),
            Self::PencilMarks => Status::Failure,
        });
    }

    /// Reports, and writes the refusal in the place of a result. In CSV that is the first result.
    pub fn write(
        self,
        format: PuzzleFormat,
        chunk: &Chunk,
        record: &Record,
        answers: &mut Answers,
    ) {
        self.report(chunk, record, answers);
        let word = if let Self::Unfit(outcome) = self { outcome.word() } else { "invalid" };
        match format {
            PuzzleFormat::Json => answers.json_record(record, &json!({ "error": self.cause() })),
            PuzzleFormat::Csv => answers.csv_record(record, &[&self.cause()]),
            PuzzleFormat::Grid => writeln!(answers, "{word}\n"),
            PuzzleFormat::Line | PuzzleFormat::Sukaku => writeln!(answers, "{word}"),
        }
    }

    fn cause(self) -> String {
        match self {
            Self::PencilMarks => {
                "pencil marks define this puzzle, and the command needs clues".to_owned()
            }
            Self::Unfit(outcome) => outcome.to_string(),
        }
    }
}
