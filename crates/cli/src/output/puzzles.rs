//! The forms in which puzzles are written. Each of them can be read back.

use std::io;
use std::sync::Once;

use clap::{Args, ValueEnum};
use ninebit_core::{Cell, Grid, Marks};
use serde::Serialize;

use super::{Answers, Output, OutputArgs};
use crate::framed::Framed;
use crate::input::{Content, Record};
use crate::messages;

// For the commands that print puzzles. A doc comment would replace their own help text.
#[derive(Debug, Args)]
pub struct PuzzleOutputArgs {
    /// How to print the puzzles
    #[arg(long, value_enum, default_value_t)]
    pub format: PuzzleFormat,

    #[command(flatten)]
    destination: OutputArgs,
}

impl PuzzleOutputArgs {
    /// `results` are the headings of the command's own columns, for CSV.
    pub fn open(&self, results: &'static [&'static str]) -> io::Result<Output> {
        Ok(self.destination.open()?.csv_if(self.format == PuzzleFormat::Csv, results))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum PuzzleFormat {
    /// The givens as 81 characters, with `.` for a blank
    #[default]
    Line,
    /// Nine rows in a frame
    Grid,
    /// One JSON object per line, with the input's other columns
    Json,
    /// A header row, then one row per puzzle with the input's other columns
    Csv,
    /// The position's pencil marks as 729 characters
    Sukaku,
}

#[derive(Serialize)]
struct JsonError {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl PuzzleFormat {
    /// Whether a record's columns are written too.
    pub fn has_columns(self) -> bool {
        matches!(self, Self::Json | Self::Csv)
    }

    /// Writes the puzzle of `record`, or `invalid` in its place.
    #[inline]
    pub fn write(self, record: &Record, answers: &mut Answers) {
        match self {
            Self::Line => match &record.content {
                Content::Givens(givens) => answers.grid(givens, b"\n"),
                Content::Marks(marks) => answers.grid(&without_marks(marks), b"\n"),
                Content::Invalid(_) => writeln!(answers, "invalid"),
            },
            Self::Grid => match &record.content {
                Content::Givens(givens) => writeln!(answers, "{}", Framed(givens)),
                Content::Marks(marks) => writeln!(answers, "{}", Framed(&without_marks(marks))),
                Content::Invalid(_) => writeln!(answers, "invalid\n"),
            },
            Self::Sukaku => match record.position() {
                Some(position) => writeln!(answers, "{}", position.marks),
                None => writeln!(answers, "invalid"),
            },
            Self::Json => {
                let error = record.problem().map(ToString::to_string);
                answers.json_record(record, &JsonError { error });
            }
            Self::Csv => answers.csv_record(record, &[]),
        }
    }

    /// Writes `record` in a format that has no columns, and then its `answer` if there is one.
    #[inline]
    pub fn write_with_answer(self, record: &Record, answer: Option<&Grid>, answers: &mut Answers) {
        self.write(record, answers);
        match answer {
            Some(answer) if self == Self::Grid => writeln!(answers, "{}", Framed(answer)),
            Some(answer) => {
                answers.text.pop();
                writeln!(answers, ",{answer}");
            }
            None => {}
        }
    }
}

/// The filled cells, with a warning if the puzzle is more than they say.
fn without_marks(marks: &Marks) -> Grid {
    static WARNED: Once = Once::new();
    let givens = marks.singles();
    if !follow_from(marks, &givens) {
        WARNED.call_once(|| {
            messages::print(
                "warning: this format drops pencil marks that define a puzzle; \
                 --format sukaku, json or csv keeps them",
            );
        });
    }
    givens
}

/// Whether `marks` rule out nothing that the givens would allow.
pub fn follow_from(marks: &Marks, givens: &Grid) -> bool {
    let allowed = Marks::from(givens);
    Cell::ALL.into_iter().all(|cell| allowed[cell].is_subset(marks[cell]))
}
