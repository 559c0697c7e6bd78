//! What a command has to say, gathered in memory until its turn comes.

use std::fmt::{self, Display};
use std::io::Write;
use std::path::PathBuf;

use ninebit_formats::{ReadError, Record};
use ninebit_jobs::Outcome;

use crate::messages::Messages;

#[derive(Clone, Debug, Default)]
pub struct OutputBuffer {
    /// For standard output.
    pub text: Vec<u8>,
    /// The files of a series, each with all its bytes.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    pub(super) messages: Messages,
    pub(super) outcome: Outcome,
    /// Whether an input could not be read to its end.
    pub(super) missed_input: bool,
    /// Whether something that was asked for, such as a step, is not there.
    pub(super) missed_result: bool,
}

impl OutputBuffer {
    /// Lets `write!` add to the text, which cannot fail.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.text.write_fmt(arguments).expect("memory takes any text");
    }

    /// Adds a message about a `record` of the input `source`, for standard error.
    pub fn message(&mut self, source: &str, record: &Record, text: impl Display) {
        // A picture has no lines.
        let line = Some(record.line).filter(|&line| line > 0);
        self.messages.add(source, line, text, record.puzzle.as_ref().err());
    }

    /// Adds a message that has a `figure` of several lines.
    pub fn show(&mut self, source: &str, heading: &str, figure: &str) {
        self.messages.add_figure(source, heading, figure);
    }

    /// Reports an input that could not be read, which is a failure.
    pub fn report_input(&mut self, source: &str, error: &ReadError) {
        self.messages.add(source, None, &error.cause, Some(error));
        self.missed_input = true;
        self.raise(Outcome::Failure);
    }

    /// Reports that `record` does not have what was asked for, so that no file is replaced.
    pub fn report_missing(&mut self, source: &str, record: &Record, why: impl Display) {
        self.message(source, record, why);
        self.missed_result = true;
    }

    /// Gives the run at least this `outcome`.
    #[inline]
    pub fn raise(&mut self, outcome: Outcome) {
        self.outcome = self.outcome.max(outcome);
    }
}
