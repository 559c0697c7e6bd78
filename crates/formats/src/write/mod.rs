//! Writing puzzles, and results about them. Each form of a puzzle can be read back.

mod csv;
mod framed;
mod json;
mod printable;

use std::fmt::Display;

use ninebit_core::Grid;

use crate::{Clues, Record};
use csv::CsvLayout;
pub use framed::Framed;
pub use json::{write_json, write_json_record};
pub use printable::printable;

/// The forms in which puzzles are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The givens as 81 characters, with `.` for a blank.
    #[default]
    Line,
    /// Nine rows in a frame, and an empty line.
    Grid,
    /// One JSON object on one line, with the record's columns.
    Json,
    /// One row with the record's columns, under a header row.
    Csv,
    /// The pencil marks of the puzzle, or of the player's progress, as 729 characters.
    Sukaku,
}

/// Something in a record that its written form lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission<'a> {
    /// Pencil marks that define the puzzle, which a line and a grid cannot hold.
    Marks,
    /// The column with this heading, which is not in the CSV header.
    Column(&'a str),
}

/// The puzzles of `records` as text. One that could not be read is written as `invalid`.
pub fn write(records: &[Record], format: Format) -> String {
    let (writer, mut out) = (Writer::new(format).with_columns_of(records), Vec::new());
    writer.header(&mut out);
    records.iter().for_each(|record| _ = writer.puzzle(record, None, &mut out));
    String::from_utf8_lossy(&out).into_owned()
}

/// Writes records one at a time, as UTF-8 at the end of a buffer. Threads can share it.
#[derive(Clone, Debug, Default)]
pub struct Writer {
    format: Format,
    csv: CsvLayout,
}

impl Writer {
    /// A writer whose CSV, if that is its format, has only the column `puzzle` so far.
    pub fn new(format: Format) -> Self {
        Self { format, csv: CsvLayout::default() }
    }

    /// Has CSV give the columns after the puzzle to results with these headings.
    #[must_use]
    pub fn with_results(mut self, headings: &[&str]) -> Self {
        self.csv.results = headings.iter().map(|&heading| heading.to_owned()).collect();
        self
    }

    /// Has CSV carry the columns of `records` too, after the results, up to 1,024 in all.
    #[must_use]
    pub fn with_columns_of(mut self, records: &[Record]) -> Self {
        self.csv.carry(records);
        self
    }

    /// The format that it writes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Writes what comes before the first record, if the format has a header.
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.format == Format::Csv {
            self.csv.write_header(out);
        }
    }

    /// Writes the puzzle of `record`, or `invalid` in its place. Any `answer` follows after a comma,
    /// or as a second grid. JSON and CSV have only the answer that is among the record's columns.
    #[inline(always)]
    pub fn puzzle<'a>(
        &self,
        record: &'a Record,
        answer: Option<&Grid>,
        out: &mut Vec<u8>,
    ) -> Option<Omission<'a>> {
        let omission = match (self.format, &record.puzzle) {
            (Format::Line, Ok(Clues::Givens(givens))) => {
                out.extend_from_slice(&givens.to_ascii());
                out.push(b'\n');
                None
            }
            (_, Ok(clues)) => self.clues(record, clues, out),
            (_, Err(error)) => self.refusal(record, "invalid", &error.cause, out),
        };
        if let Some(answer) = answer {
            self.answer(answer, out);
        }
        omission
    }

    fn clues<'a>(
        &self,
        record: &'a Record,
        clues: &Clues,
        out: &mut Vec<u8>,
    ) -> Option<Omission<'a>> {
        match self.format {
            Format::Line => line(clues.givens(), out),
            Format::Grid => line(Framed(&clues.givens()), out),
            Format::Sukaku => line(record.written_position()?, out),
            Format::Json => json::write_puzzle(record, None, out),
            Format::Csv => return self.csv_row(record, &[], out),
        }
        let holds_marks = !matches!(self.format, Format::Line | Format::Grid);
        (!holds_marks && clues.only_givens().is_none()).then_some(Omission::Marks)
    }

    fn answer(&self, answer: &Grid, out: &mut Vec<u8>) {
        match self.format {
            Format::Grid => line(Framed(answer), out),
            Format::Line | Format::Sukaku => {
                out.pop();
                line(format_args!(",{answer}"), out);
            }
            Format::Json | Format::Csv => {}
        }
    }

    /// Keeps the place of a record that got no result, with `word`. JSON has `cause` as its `error`
    /// instead, and so has CSV if that is among its results.
    pub fn refusal<'a>(
        &self,
        record: &'a Record,
        word: &str,
        cause: &str,
        out: &mut Vec<u8>,
    ) -> Option<Omission<'a>> {
        match self.format {
            Format::Line | Format::Sukaku => line(word, out),
            Format::Grid => line(format_args!("{word}\n"), out),
            Format::Json => json::write_puzzle(record, Some(cause), out),
            Format::Csv => return self.csv_row(record, &[("error", &cause)], out),
        }
        None
    }

    /// Writes one row of CSV, with these values under the headings of its
    /// [results](Self::with_results). A heading that has no value is left empty.
    pub fn csv_row<'a>(
        &self,
        record: &'a Record,
        results: &[(&str, &dyn Display)],
        out: &mut Vec<u8>,
    ) -> Option<Omission<'a>> {
        self.csv.write_row(record, results, out).map(|column| Omission::Column(column.heading()))
    }
}

fn line(text: impl Display, out: &mut Vec<u8>) {
    out.extend_from_slice(format!("{text}\n").as_bytes());
}
