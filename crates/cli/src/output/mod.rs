//! Writing results. Commands fill an [`OutputBuffer`], and an [`Output`] sends it on its way.

mod buffer;
mod destination;
mod format;

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::path::PathBuf;

use clap::Args;
use ninebit_formats::{Format, Writer};

use crate::exit::Exit;
use crate::input::Inputs;
use crate::progress;
pub use buffer::OutputBuffer;
use destination::Destination;
pub use format::{PuzzleFormat, RowFormat};

#[derive(Debug, Args)]
pub struct OutputArgs {
    /// Write to FILE, which is replaced only once the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn is_terminal(&self) -> bool {
        self.output.as_ref().is_none_or(|path| path.as_os_str() == "-")
            && io::stdout().is_terminal()
    }

    pub fn open(&self) -> io::Result<Output> {
        self.open_as(Format::Line, &[])
    }

    /// `results` are the headings of the command's own columns, for CSV.
    pub fn open_as(&self, format: impl Into<Format>, results: &[&str]) -> io::Result<Output> {
        Ok(Output {
            destination: Destination::open(self.output.as_deref())?,
            is_terminal: self.is_terminal(),
            writer: Writer::new(format.into()).with_results(results),
            replaces_input: false,
            missed_input: false,
            exit: Exit::Success,
        })
    }
}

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
    pub fn open(&self, results: &[&str]) -> io::Result<Output> {
        self.destination.open_as(self.format, results)
    }
}

/// Standard output or the `--output` file, and the exit code so far.
pub struct Output {
    destination: Destination,
    is_terminal: bool,
    writer: Writer,
    replaces_input: bool,
    missed_input: bool,
    exit: Exit,
}

impl Output {
    /// Writes the header row if there is one, and returns an empty buffer that fits it.
    pub fn begin(&mut self, inputs: Option<&mut Inputs>) -> io::Result<OutputBuffer> {
        let (mut writer, mut header) = (mem::take(&mut self.writer), Vec::new());
        if let Some(inputs) = inputs {
            let replaces = |name: &_| self.destination.replaces(std::path::Path::new(name));
            self.replaces_input = inputs.names().iter().any(replaces);
            if writer.format() == Format::Csv {
                for chunk in inputs.first_chunks() {
                    writer = writer.with_columns_of(chunk.records());
                }
            }
        }
        writer.header(&mut header);
        self.destination.write_all(&header)?;
        Ok(OutputBuffer::new(writer))
    }

    /// Prints the text and the messages of `buffer`, and empties it for reuse.
    pub fn write(&mut self, buffer: &mut OutputBuffer) -> io::Result<()> {
        buffer.messages.flush();
        self.exit = self.exit.max(buffer.exit);
        self.missed_input |= buffer.missed_input;
        let mut write = || {
            self.destination.write_all(&buffer.text)?;
            buffer.text.clear();
            self.destination.flush()
        };
        if self.is_terminal { progress::hidden_during(write) } else { write() }
    }

    /// Writes what `fill` has to say, as the whole of the output.
    pub fn write_once(mut self, fill: impl FnOnce(&mut OutputBuffer)) -> io::Result<Exit> {
        let mut buffer = self.begin(None)?;
        fill(&mut buffer);
        self.write(&mut buffer)?;
        self.finish()
    }

    /// The exit code so far.
    pub fn exit(&self) -> Exit {
        self.exit
    }

    /// Whether an input could not be read to its end.
    pub fn missed_input(&self) -> bool {
        self.missed_input
    }

    /// Puts the new file in place, unless that would lose what could not be read.
    pub fn finish(self) -> io::Result<Exit> {
        let would_lose = self.missed_input || self.replaces_input && self.exit == Exit::Failure;
        self.destination.finish(would_lose)?;
        Ok(self.exit)
    }
}
