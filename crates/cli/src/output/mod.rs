//! Writing results. Commands fill [`Answers`], and an [`Output`] sends them on their way.

mod answers;
mod csv;
mod destination;
mod json;
mod puzzles;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};

use crate::input::Reader;
use crate::progress;
use crate::status::Status;
pub use answers::Answers;
use csv::CsvLayout;
use destination::Destination;
pub use puzzles::{PuzzleFormat, PuzzleOutputArgs, follow_from};

/// The forms of a result that is a few fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum RowFormat {
    /// One line of text per result
    #[default]
    Line,
    /// One JSON object per line
    Json,
    /// A header row, then one row per result
    Csv,
}

#[derive(Debug, Args)]
pub struct OutputArgs {
    /// Write to FILE, which is replaced only once the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn is_stdout(&self) -> bool {
        self.output.as_ref().is_none_or(|path| path.as_os_str() == "-")
    }

    pub fn open(&self) -> io::Result<Output> {
        Ok(Output {
            destination: Destination::open(self.output.as_deref())?,
            is_terminal: self.is_stdout() && io::stdout().is_terminal(),
            csv_results: None,
            csv: None,
            replaces_input: false,
            missed_input: false,
            status: Status::Success,
        })
    }
}

/// Standard output or the `--output` file, and the exit code so far.
pub struct Output {
    destination: Destination,
    is_terminal: bool,
    csv_results: Option<&'static [&'static str]>,
    csv: Option<Arc<CsvLayout>>,
    replaces_input: bool,
    missed_input: bool,
    status: Status,
}

impl Output {
    /// If `is_csv`, starts with one header row: `puzzle`, then `results`, then the input's columns.
    #[must_use]
    pub fn csv_if(self, is_csv: bool, results: &'static [&'static str]) -> Self {
        Self { csv_results: is_csv.then_some(results), ..self }
    }

    /// Writes the header row if there is one, and returns empty answers that fit it.
    pub fn begin(&mut self, reader: Option<&mut Reader>) -> io::Result<Answers> {
        let paths = reader.as_ref().map_or(&[][..], |reader| reader.inputs());
        self.replaces_input = paths.iter().any(|path| self.destination.replaces(path.as_ref()));
        if let Some(results) = self.csv_results {
            let layout = CsvLayout::new(results, reader.map(Reader::headings).unwrap_or_default());
            self.destination.write_all(&layout.header())?;
            self.csv = Some(Arc::new(layout));
        }
        Ok(Answers::new(self.csv.clone()))
    }

    /// Prints the text and the messages of `answers`, and empties it for reuse.
    pub fn write(&mut self, answers: &mut Answers) -> io::Result<()> {
        answers.messages.flush();
        self.status = self.status.max(answers.status);
        self.missed_input |= answers.missed_input;
        let mut write = || {
            self.destination.write_all(&answers.text)?;
            answers.text.clear();
            self.destination.flush()
        };
        if self.is_terminal { progress::hidden_during(write) } else { write() }
    }

    /// The exit code so far.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether an input could not be read to its end.
    pub fn missed_input(&self) -> bool {
        self.missed_input
    }

    /// Puts the new file in place, unless that would lose what could not be read.
    pub fn finish(self) -> io::Result<Status> {
        let would_lose = self.missed_input || self.replaces_input && self.status == Status::Failure;
        self.destination.finish(would_lose)?;
        Ok(self.status)
    }
}
