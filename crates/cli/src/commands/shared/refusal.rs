//! What the commands that make and rearrange puzzles have in common.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninebit_core::{Grid, Symmetry};
use serde_json::json;

use super::outcome::Outcome;
use crate::framed::Framed;
use crate::input::{Content, Record};
use crate::messages;
use crate::output::{PuzzleFormat, follow_from};
use crate::pipeline::{Answers, Chunk};
use crate::status::Status;

/// The CSV results of a command that may refuse a puzzle.
pub const REFUSAL_HEADINGS: &[&str] = &["error"];

pub fn symmetry_parser() -> impl TypedValueParser<Value = Symmetry> {
    let names = Symmetry::ALL.iter().map(|symmetry| symmetry.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Symmetry>())
}

/// `seed`, or a new one, which the user is told.
pub fn seed_or_draw(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        // Few enough bits to survive a trip through JSON or a spreadsheet.
        let seed = RandomState::new().hash_one(()) >> 16;
        messages::print(format_args!("ninebit: drew --seed {seed}"));
        seed
    })
}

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
        let plain = match self {
            Self::PencilMarks => "pencil marks define this puzzle, and the command needs clues",
            Self::Unfit(Outcome::Multiple(_)) => "the puzzle has more than one solution",
            Self::Unfit(outcome) => match outcome.cause() {
                Some(cause) => return cause,
                None => "the puzzle has no solution",
            },
        };
        plain.to_owned()
    }
}

/// Writes `record` in a format that has no columns, and then its `answer` if there is one.
#[inline]
pub fn write_with_answer(
    format: PuzzleFormat,
    record: &Record,
    answer: Option<&Grid>,
    answers: &mut Answers,
) {
    format.write(record, answers);
    match answer {
        Some(answer) if format == PuzzleFormat::Grid => writeln!(answers, "{}", Framed(answer)),
        Some(answer) => {
            answers.text.pop();
            writeln!(answers, ",{answer}");
        }
        None => {}
    }
}
