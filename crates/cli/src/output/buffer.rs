//! What a command has to say, gathered in memory until its turn comes.

use std::fmt::{self, Display};
use std::io::Write;
use std::sync::{Arc, Once};

use ninebit_candidates::Game;
use ninebit_candidates::results::{ResultRecord, SolveResult};
use ninebit_core::Grid;
use ninebit_formats::{Clipping, Clues, Format, Omission, Record, Writer, printable};
use serde::Serialize;

use super::drawing::Drawing;
use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::InputError;
use crate::messages::{self, Messages};

#[derive(Clone, Debug, Default)]
pub struct OutputBuffer {
    /// For standard output.
    pub text: Vec<u8>,
    pub(super) messages: Messages,
    pub(super) exit: Exit,
    /// Whether an input could not be read to its end.
    pub(super) missed_input: bool,
    /// Whether something that was asked for, such as a step, is not there.
    pub(super) missed_result: bool,
    shared: Arc<Shared>,
}

/// What all the buffers of one output have in common.
#[derive(Debug)]
struct Shared {
    writer: Writer,
    drawing: Option<Drawing>,
    is_terminal: bool,
    warned: Once,
    remarked: Once,
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            writer: Writer::default(),
            drawing: None,
            is_terminal: false,
            warned: Once::new(),
            remarked: Once::new(),
        }
    }
}

impl OutputBuffer {
    pub(super) fn new(writer: Writer, drawing: Option<Drawing>, is_terminal: bool) -> Self {
        let shared = Arc::new(Shared { writer, drawing, is_terminal, ..Shared::default() });
        Self { shared, ..Self::default() }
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

    /// Adds the puzzle of `record`, in the format that the output was opened with.
    #[inline(always)]
    pub fn puzzle(&mut self, record: &Record, answer: Option<&Grid>) {
        if let Some(drawing) = &self.shared.drawing {
            return self.text.extend(drawing.of(record, answer).into_bytes());
        }
        let omission = self.shared.writer.puzzle(record, answer, &mut self.text);
        self.warn_of(omission);
    }

    /// The same, but a line has 729 characters if pencil marks define the puzzle.
    pub fn whole_puzzle(&mut self, record: &Record, answer: Option<&Grid>) {
        let is_line = self.shared.writer.format() == Format::Line && self.shared.drawing.is_none();
        if is_line && matches!(record.puzzle, Ok(Clues::Marks(_))) {
            Writer::new(Format::Sukaku).puzzle(record, answer, &mut self.text);
        } else {
            self.puzzle(record, answer);
        }
    }

    /// Adds the lines of `record` if it is kept, and in any case those above it that are no one's.
    pub fn as_it_came(&mut self, chunk: &Chunk, record: &Record, is_kept: bool) {
        match record.clipping() {
            Some(Clipping { before, own, .. }) => {
                self.copy(before);
                self.copy(if is_kept { own } else { &[] });
            }
            None if record.puzzle.is_ok() => {
                let why = "--format input needs text with each puzzle on lines of its own, and any answer right after it; \
                           json and csv keep any puzzle's columns";
                self.report_missing(chunk, record, why);
                self.raise(Exit::Failure);
            }
            None => {}
        }
    }

    /// Adds some of the input's own bytes. A terminal gets them as text that it will not act on.
    pub fn copy(&mut self, bytes: &[u8]) {
        if !self.shared.is_terminal {
            return self.text.extend_from_slice(bytes);
        }
        for line in String::from_utf8_lossy(bytes).lines() {
            writeln!(self, "{}", printable(&line.replace('\t', " ")));
        }
    }

    pub fn json_line(&mut self, value: &impl Serialize) {
        ninebit_formats::write_json(value, &mut self.text).expect("JSON can express our results");
    }

    pub fn json_record(&mut self, record: &Record, results: &impl Serialize) {
        ninebit_formats::write_json_record(record, results, &mut self.text)
            .expect("JSON can express our results");
    }

    /// Adds one CSV row, with a result for each heading that the output was opened with.
    pub fn csv_record(&mut self, record: &Record, results: &[&dyn Display]) {
        let omission = self.shared.writer.csv_row(record, results, &mut self.text);
        self.warn_of(omission);
    }

    /// Raises the exit code to that of `result`, and puts its cause on standard error.
    #[inline]
    pub fn report(&mut self, chunk: &Chunk, record: &Record, result: &impl ResultRecord) {
        self.raise(result.status().into());
        if let Some(cause) = result.cause() {
            self.message(chunk, record, cause);
        }
    }

    /// Reports `record` if it could not be read.
    #[inline]
    pub fn report_if_invalid(&mut self, chunk: &Chunk, record: &Record) {
        if let Err(error) = &record.puzzle {
            self.message(chunk, record, &error.cause);
            self.raise(Exit::Failure);
        }
    }

    /// Reports a record that is unfit for the command, whatever the reason.
    pub fn report_unfit(&mut self, chunk: &Chunk, record: &Record, why: &SolveResult) {
        self.message(chunk, record, why.why_unfit().unwrap_or_default());
        self.raise(why.status.into());
    }

    /// The same, and says so in the place of its result.
    pub fn refuse(&mut self, chunk: &Chunk, record: &Record, why: &SolveResult) {
        self.report_unfit(chunk, record, why);
        let (word, cause) = (why.status.name(), why.why_unfit().unwrap_or_default());
        if let Some(drawing) = &self.shared.drawing {
            return self.text.extend(drawing.refusal(record, word, cause).into_bytes());
        }
        let omission = self.shared.writer.refusal(record, word, cause, &mut self.text);
        self.warn_of(omission);
    }

    /// Reports an input that could not be read, which is a failure.
    pub fn report_input(&mut self, InputError { name, error }: &InputError) {
        self.messages.add(name, None, &error.cause, Some(error));
        self.missed_input = true;
        self.raise(Exit::Failure);
    }

    /// Reports that `record` does not have what was asked for, so that no file is replaced.
    pub fn report_missing(&mut self, chunk: &Chunk, record: &Record, why: impl Display) {
        self.message(chunk, record, why);
        self.missed_result = true;
    }

    /// Adds a message about `record` for standard error.
    pub fn message(&mut self, chunk: &Chunk, record: &Record, text: impl Display) {
        self.messages.add(chunk.source(), Some(record.line), text, record.puzzle.as_ref().err());
    }

    /// Says on standard error that help goes by the digits, if `game` has notes and it is not yet said.
    pub fn remark_on_notes(&self, game: &Game) {
        if let Some(remark) = game.remark_on_notes() {
            let advice = "With --marks candidates they count as whole lists.";
            self.shared.remarked.call_once(|| messages::print(format_args!("{remark} {advice}")));
        }
    }

    /// Makes the exit code at least `exit`.
    #[inline]
    pub fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    /// One warning says it all, as a format leaves out only one kind of thing.
    #[inline]
    fn warn_of(&self, omission: Option<Omission<'_>>) {
        let Some(omission) = omission else { return };
        self.shared.warned.call_once(|| match omission {
            Omission::Column(heading) => messages::print(format_args!(
                "warning: column `{heading}` first appears after the CSV header was written and is \
                 left out; --format json keeps it"
            )),
            _ => messages::print(
                "warning: this format drops pencil marks that define a puzzle; \
                 --format sukaku, json or csv keeps them",
            ),
        });
    }
}
