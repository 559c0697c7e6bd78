//! The forms in which `solve` prints a result.

use clap::ValueEnum;
use ninebit_candidates::results::{SolveResult, Status};
use ninebit_core::Solution;
use ninebit_formats::{Framed, Record};
use ninebit_render::terminal;

use crate::output::{Drawing, OutputBuffer, bare, screen};

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Format {
    /// 81 digits on one line
    #[default]
    #[value(alias = "text")]
    Line,
    /// Nine rows in a frame
    Grid,
    /// One JSON object per line
    Json,
    /// A header row, then one row per puzzle
    Csv,
    /// A picture of one puzzle's solution
    Svg,
    /// A page of pictures
    Html,
    /// One puzzle at a terminal.
    #[value(skip)]
    Screen,
}

impl Format {
    pub fn has_columns(self) -> bool {
        matches!(self, Self::Json | Self::Csv | Self::Svg | Self::Html)
    }

    pub fn drawing(self) -> Option<Drawing> {
        match self {
            Self::Svg => Some(Drawing::Svg),
            Self::Html => Some(Drawing::Html),
            _ => None,
        }
    }

    /// Prints a solution alone, in a format that has no columns.
    #[inline(always)]
    pub fn print_solution(self, solution: &Solution, out: &mut OutputBuffer) {
        match self {
            Self::Grid => writeln!(out, "{}", Framed(solution.grid())),
            _ => out.grid(solution.grid(), b"\n"),
        }
    }

    pub fn print(self, record: &Record, result: &SolveResult, out: &mut OutputBuffer) {
        let status = result.status;
        match (self, &result.solution) {
            (Self::Json, _) => out.json_record(record, result),
            (Self::Csv, Some(solution)) => out.csv_record(record, &[&status, solution]),
            (Self::Csv, None) => out.csv_record(record, &[&status]),
            (Self::Svg | Self::Html, solution) => {
                out.puzzle(record, solution.as_ref().map(Solution::grid));
            }
            (Self::Screen, _) => write!(out, "{}", on_screen(record, result)),
            (_, Some(solution)) if status != Status::Multiple => self.print_solution(solution, out),
            (Self::Line, Some(solution)) => out.grid(solution.grid(), b"\tmultiple\n"),
            (Self::Grid, Some(solution)) => writeln!(out, "{}{status}\n", Framed(solution.grid())),
            (Self::Line, None) => writeln!(out, "{status}"),
            (Self::Grid, None) => writeln!(out, "{status}\n"),
        }
    }
}

fn on_screen(record: &Record, result: &SolveResult) -> String {
    let Ok(clues) = &record.puzzle else { return format!("{}\n", result.status) };
    match result.solution.filter(|_| result.status != Status::Multiple) {
        Some(solution) => {
            terminal::keyed(&bare(clues, Some(solution.grid())), screen::has_colour())
        }
        None => screen::diagnosis(clues, result.status),
    }
}
