//! The forms in which `solve` prints a result.

use clap::ValueEnum;
use ninebit_candidates::results::{SolveResult, Status};
use ninebit_formats::{Framed, Record};

use crate::output::OutputBuffer;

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

impl Format {
    pub fn has_columns(self) -> bool {
        matches!(self, Self::Json | Self::Csv)
    }

    #[inline]
    pub fn print(self, record: &Record, result: &SolveResult, out: &mut OutputBuffer) {
        let (status, is_multiple) = (result.status, result.status == Status::Multiple);
        match (self, &result.solution) {
            (Self::Line, Some(solution)) if is_multiple => {
                out.grid(solution.grid(), b"\tmultiple\n")
            }
            (Self::Line, Some(solution)) => out.grid(solution.grid(), b"\n"),
            (Self::Line, None) => writeln!(out, "{status}"),
            (Self::Grid, Some(solution)) => {
                let remark = if is_multiple { "multiple\n" } else { "" };
                writeln!(out, "{}{remark}", Framed(solution.grid()));
            }
            (Self::Grid, None) => writeln!(out, "{status}\n"),
            (Self::Json, _) => out.json_record(record, result),
            (Self::Csv, Some(solution)) => out.csv_record(record, &[&status, solution]),
            (Self::Csv, None) => out.csv_record(record, &[&status]),
        }
    }
}
