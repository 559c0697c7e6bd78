//! The forms in which `solve` prints an outcome.

use clap::ValueEnum;
use ninebit_core::Solution;
use serde::Serialize;

use crate::commands::shared::outcome::Outcome;
use crate::framed::Framed;
use crate::input::Record;
use crate::output::Answers;

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Format {
    /// 81 digits on one line
    #[default]
    Line,
    /// Nine rows in a frame
    Grid,
    /// One JSON object per line
    Json,
    /// A header row, then one row per puzzle
    Csv,
}

#[derive(Serialize)]
struct JsonOutcome<'a> {
    status: &'static str,
    solution: Option<&'a Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Format {
    pub const CSV_RESULTS: &[&str] = &["status", "solution"];

    pub fn has_columns(self) -> bool {
        matches!(self, Self::Json | Self::Csv)
    }

    #[inline]
    pub fn print(self, record: &Record, outcome: Outcome<'_>, answers: &mut Answers) {
        let is_multiple = matches!(outcome, Outcome::Multiple(_));
        match (self, outcome.solution()) {
            (Self::Line, Some(solution)) if is_multiple => {
                answers.grid(solution.grid(), b"\tmultiple\n")
            }
            (Self::Line, Some(solution)) => answers.grid(solution.grid(), b"\n"),
            (Self::Line, None) => writeln!(answers, "{}", outcome.word()),
            (Self::Grid, Some(solution)) => {
                let remark = if is_multiple { "multiple\n" } else { "" };
                writeln!(answers, "{}{remark}", Framed(solution.grid()));
            }
            (Self::Grid, None) => writeln!(answers, "{}\n", outcome.word()),
            (Self::Json, solution) => answers.json_record(
                record,
                &JsonOutcome { status: outcome.word(), solution, error: outcome.cause() },
            ),
            (Self::Csv, Some(solution)) => answers.csv_record(record, &[&outcome.word(), solution]),
            (Self::Csv, None) => answers.csv_record(record, &[&outcome.word()]),
        }
    }
}
