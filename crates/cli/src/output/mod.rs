//! Where text goes. It is gathered in an [`OutputBuffer`], and an [`Output`] sends it on its way.

mod buffer;
mod destination;
mod draft;

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use ninebit_jobs::Outcome;

use crate::input::Inputs;
use crate::{messages, progress};
pub use buffer::OutputBuffer;
use destination::Destination;

/// Writes a whole file, which takes the place of any old one only once it is complete.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = Destination::open(Some(path))?;
    file.write(bytes)?;
    file.finish()
}

#[derive(Debug, Args)]
pub struct OutputArgs {
    /// Write to FILE, which is replaced only once the new one is complete. It may be an input only with --format input
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn is_terminal(&self) -> bool {
        self.output.as_ref().is_none_or(|path| path.as_os_str() == "-")
            && io::stdout().is_terminal()
    }

    /// The file that was named, if any.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn open(&self) -> io::Result<Output> {
        Ok(Output::new(Destination::open(self.path())?, self.is_terminal()))
    }
}

/// Standard output or the `--output` file, and how the run has gone so far.
pub struct Output {
    destination: Destination,
    is_terminal: bool,
    /// The files that are read, which none of a series may replace.
    inputs: Vec<PathBuf>,
    /// Whether a filter's output is to take the place of its input.
    replaces_input: bool,
    missed_input: bool,
    missed_result: bool,
    /// Whether more than a header has been written.
    has_result: bool,
    outcome: Outcome,
}

impl Output {
    fn new(destination: Destination, is_terminal: bool) -> Self {
        Self {
            destination,
            is_terminal,
            inputs: Vec::new(),
            replaces_input: false,
            missed_input: false,
            missed_result: false,
            has_result: false,
            outcome: Outcome::Success,
        }
    }

    /// An output whose buffers bring their own [files](OutputBuffer::files).
    pub fn of_series() -> Self {
        Self::new(Destination::stdout(), false)
    }

    /// Fails if `input` is the file that the output goes to. The run would read its own results, or
    /// put them in the place of what they were made from.
    pub fn refuse_as_input(&mut self, input: &Path) -> io::Result<()> {
        self.inputs.push(input.into());
        self.destination.refuse_as_input(input)
    }

    /// Fails if the output is one of `inputs`, unless a filter is to replace that with a part of itself.
    pub fn refuse_as_inputs(&mut self, inputs: &Inputs) -> io::Result<()> {
        // What a filter copies from a packed file is no longer packed.
        let is_packed = self.destination.name().extension().is_some_and(|it| it == "gz");
        let may_replace = inputs.keeps_text() && self.destination.replaces_a_file() && !is_packed;
        for name in inputs.names() {
            if may_replace {
                self.replaces_input |= self.destination.is_same_file(name.as_ref());
            } else {
                self.refuse_as_input(name.as_ref())?;
            }
        }
        Ok(())
    }

    /// Writes what comes before any result.
    pub fn write_header(&mut self, header: &[u8]) -> io::Result<()> {
        self.destination.write(header)
    }

    /// Prints the text and the messages of `buffer`, and empties it for reuse.
    pub fn write(&mut self, buffer: &mut OutputBuffer) -> io::Result<()> {
        buffer.messages.flush();
        self.raise(buffer.outcome);
        self.missed_input |= buffer.missed_input;
        self.missed_result |= buffer.missed_result;
        self.has_result |= !buffer.text.is_empty();
        buffer.files.drain(..).try_for_each(|(path, bytes)| self.write_of_series(&path, &bytes))?;
        let mut write = || self.destination.write(&buffer.text).map(|()| buffer.text.clear());
        if self.is_terminal { progress::hidden_during(write) } else { write() }
    }

    /// Writes one file of a series, in a folder that may be new.
    fn write_of_series(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // If this fails, so does the next step, and that names the file.
        let _ = path.parent().map(fs::create_dir_all);
        let mut file = Destination::open(Some(path))?;
        self.inputs.iter().try_for_each(|input| file.refuse_as_input(input))?;
        file.write(bytes)?;
        file.finish()
    }

    /// Writes `text` as the whole of the output.
    pub fn write_whole(mut self, text: Vec<u8>) -> io::Result<Outcome> {
        self.write(&mut OutputBuffer { text, ..OutputBuffer::default() })?;
        self.finish()
    }

    /// How the run has gone so far.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Gives the run at least this `outcome`.
    pub fn raise(&mut self, outcome: Outcome) {
        self.outcome = self.outcome.max(outcome);
    }

    /// Whether an input could not be read to its end.
    pub fn missed_input(&self) -> bool {
        self.missed_input
    }

    /// Puts the new file in place, unless the old one is worth more.
    pub fn finish(self) -> io::Result<Outcome> {
        let Some(why) = self.why_keep_old().filter(|_| self.destination.replaces_a_file()) else {
            return self.destination.finish().map(|()| self.outcome);
        };
        let name = self.destination.name().display();
        messages::print(format_args!("{name}: left as it was, as {why}"));
        // A change in place that was not made is a failure, however the puzzles fared.
        Ok(if self.replaces_input { Outcome::Failure } else { self.outcome })
    }

    fn why_keep_old(&self) -> Option<&'static str> {
        // With exit code 0, nothing is an answer too: a filter may pass no puzzle.
        let has_failed = self.outcome != Outcome::Success;
        if self.missed_input {
            Some("some input was unreadable")
        } else if self.missed_result {
            Some("a result is missing")
        } else if self.replaces_input && has_failed {
            Some("it is an input, and the filter could not judge every record")
        } else if !self.has_result && (has_failed || self.replaces_input) {
            Some("there is no result to write")
        } else {
            None
        }
    }
}
