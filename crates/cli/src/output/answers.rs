//! What a command has to say, gathered in memory until its turn comes.

use std::fmt::{self, Display};
use std::io::Write;
use std::sync::Arc;

use ninebit_core::Grid;
use serde::Serialize;

use super::csv::CsvLayout;
use crate::chunk::Chunk;
use crate::input::{Record, SourceError};
use crate::messages::Messages;
use crate::status::Status;

#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// For standard output.
    pub text: Vec<u8>,
    pub(super) messages: Messages,
    pub(super) status: Status,
    /// Whether an input could not be read to its end.
    pub(super) missed_input: bool,
    csv: Option<Arc<CsvLayout>>,
}

impl Answers {
    pub(super) fn new(csv: Option<Arc<CsvLayout>>) -> Self {
        Self { csv, ..Self::default() }
    }

    /// Lets `write!` add to the text, which cannot fail.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.text.write_fmt(arguments).expect("memory takes any text");
    }

    /// Adds the 81 characters of `grid`, and then `end`.
    #[inline(always)]
    pub fn grid(&mut self, grid: &Grid, end: &[u8]) {
        self.text.extend_from_slice(&grid.to_ascii());
        self.text.extend_from_slice(end);
    }

    /// Adds `value` as one line of JSON.
    pub fn json_line(&mut self, value: &impl Serialize) {
        super::json::write(value, &mut self.text);
        self.text.push(b'\n');
    }

    /// Adds one JSON object: `puzzle`, the fields of `results`, then `id`, `name` and `columns`.
    pub fn json_record(&mut self, record: &Record, results: &impl Serialize) {
        self.json_line(&super::json::object(record, results));
    }

    /// Adds one CSV row, with a result for each heading given to [`super::Output::csv_if`].
    /// Results that are left off the end are empty.
    pub fn csv_record(&mut self, record: &Record, results: &[&dyn Display]) {
        let layout = self.csv.as_ref().expect("the output was opened for CSV");
        layout.write_row(record, results, &mut self.text);
    }

    /// Adds a message about `record` for standard error.
    pub fn report(&mut self, chunk: &Chunk, record: &Record, cause: impl Display) {
        self.messages.add(chunk.source(), Some(record.line), cause, record.problem());
    }

    /// Reports an input that could not be read, which is a failure.
    pub fn report_source(&mut self, error: &SourceError) {
        self.messages.add(&error.name, None, &error.problem, Some(&error.problem));
        self.missed_input = true;
        self.raise(Status::Failure);
    }

    /// Makes the exit code at least `status`.
    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}
