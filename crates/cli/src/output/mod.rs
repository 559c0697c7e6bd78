//! Writing results. Commands fill an [`OutputBuffer`], and an [`Output`] sends it on its way.

mod buffer;
mod destination;
mod draft;
mod drawing;
mod format;
pub mod screen;

use std::io::{self, IsTerminal};
use std::mem;
use std::path::{Path, PathBuf};

use clap::Args;
use ninebit_formats::{Format, Writer};

use crate::exit::Exit;
use crate::input::Inputs;
use crate::{messages, progress};
pub use buffer::OutputBuffer;
use destination::Destination;
pub use drawing::{Drawing, bare};
pub use format::{AS_IT_CAME, PuzzleFormat, RowFormat};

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

    pub fn open(&self) -> io::Result<Output> {
        self.open_as(Format::Line, &[])
    }

    /// `results` are the headings of the command's own columns, for CSV.
    pub fn open_as(&self, format: impl Into<Format>, results: &[&str]) -> io::Result<Output> {
        Ok(Output {
            destination: Destination::open(self.output.as_deref())?,
            is_terminal: self.is_terminal(),
            writer: Writer::new(format.into()).with_results(results),
            drawing: None,
            is_for_reading: false,
            replaces_input: false,
            missed_input: false,
            missed_result: false,
            has_result: false,
            has_more_pictures: false,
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

    /// With --format link, where the site is hosted, such as https://example.org/sudoku/
    #[arg(long, visible_alias = "host", value_name = "URL", value_parser = drawing::parse_site)]
    #[arg(required_if_eq("format", "link"))]
    site: Option<String>,

    #[command(flatten)]
    destination: OutputArgs,
}

impl PuzzleOutputArgs {
    pub fn open(&self, results: &[&str]) -> io::Result<Output> {
        let drawing = match (self.format, &self.site) {
            (PuzzleFormat::Link, site) => site.clone().map(Drawing::Link),
            (_, Some(_)) => return Err(io::Error::other("--site needs --format link")),
            (PuzzleFormat::Svg, _) => Some(Drawing::Svg),
            (PuzzleFormat::Html, _) => Some(Drawing::Html),
            _ => None,
        };
        let output = self.destination.open_as(self.format, results)?;
        Ok(output.drawing(drawing).for_reading(self.format == PuzzleFormat::Grid))
    }
}

/// Standard output or the `--output` file, and the exit code so far.
pub struct Output {
    destination: Destination,
    is_terminal: bool,
    writer: Writer,
    drawing: Option<Drawing>,
    is_for_reading: bool,
    /// Whether a filter's output is to take the place of its input.
    replaces_input: bool,
    missed_input: bool,
    missed_result: bool,
    /// Whether more than a header has been written.
    has_result: bool,
    has_more_pictures: bool,
    exit: Exit,
}

impl Output {
    /// Has puzzles drawn, and not written.
    #[must_use]
    pub fn drawing(self, drawing: Option<Drawing>) -> Self {
        Self { drawing, ..self }
    }

    /// With `true`, the text is for a person, and is fitted to the screen if it goes to one.
    #[must_use]
    pub fn for_reading(self, is_for_reading: bool) -> Self {
        Self { is_for_reading, ..self }
    }

    /// Fails if `input` is the file that the output goes to. The run would read its own results, or
    /// put them in the place of what they were made from.
    pub fn refuse_as_input(&self, input: &Path) -> io::Result<()> {
        if !self.destination.is_same_file(input) {
            return Ok(());
        }
        let name = self.destination.name().display();
        Err(io::Error::other(format!(
            "cannot write {name}, which is also an input; choose another file"
        )))
    }

    /// Writes the header row if there is one, and returns an empty buffer that fits it.
    pub fn begin(&mut self, inputs: Option<&mut Inputs>) -> io::Result<OutputBuffer> {
        let (mut writer, mut header) = (mem::take(&mut self.writer), Vec::new());
        if let Some(inputs) = inputs {
            // What a filter copies from a packed file is no longer packed.
            let is_packed = self.destination.name().extension().is_some_and(|it| it == "gz");
            let may_replace =
                inputs.keeps_text() && self.destination.replaces_a_file() && !is_packed;
            for name in inputs.names() {
                if may_replace {
                    self.replaces_input |= self.destination.is_same_file(name.as_ref());
                } else {
                    self.refuse_as_input(name.as_ref())?;
                }
            }
            if writer.format() == Format::Csv {
                for chunk in inputs.first_chunks() {
                    writer = writer.with_columns_of(chunk.records());
                }
            }
        }
        writer.header(&mut header);
        header.extend(self.drawing.iter().flat_map(|drawing| drawing.header().into_bytes()));
        self.destination.write(&header)?;
        Ok(OutputBuffer::new(writer, self.drawing.clone(), self.is_terminal))
    }

    /// Prints the text and the messages of `buffer`, and empties it for reuse.
    pub fn write(&mut self, buffer: &mut OutputBuffer) -> io::Result<()> {
        buffer.messages.flush();
        if matches!(self.drawing, Some(Drawing::Svg)) {
            self.keep_one_picture(&mut buffer.text);
        }
        self.exit = self.exit.max(buffer.exit);
        self.missed_input |= buffer.missed_input;
        self.missed_result |= buffer.missed_result;
        self.has_result |= !buffer.text.is_empty();
        let fitted =
            (self.is_terminal && self.is_for_reading).then(|| screen::fitted(&buffer.text));
        let mut write = || {
            self.destination
                .write(fitted.as_ref().unwrap_or(&buffer.text))
                .map(|()| buffer.text.clear())
        };
        if self.is_terminal { progress::hidden_during(write) } else { write() }
    }

    /// Cuts off all that follows the first picture, and says so once.
    fn keep_one_picture(&mut self, text: &mut Vec<u8>) {
        let first = String::from_utf8_lossy(text).split_inclusive("</svg>\n").next().map(str::len);
        let len = first.filter(|_| !self.has_result).unwrap_or(0);
        if len < text.len() && !mem::replace(&mut self.has_more_pictures, true) {
            messages::print(
                "ninebit: an SVG file holds one puzzle, so only the first is drawn; HTML holds many",
            );
            self.raise(Exit::Failure);
        }
        text.truncate(len);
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

    /// Makes the exit code at least `exit`.
    pub fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    /// Whether an input could not be read to its end.
    pub fn missed_input(&self) -> bool {
        self.missed_input
    }

    /// Puts the new file in place, unless the old one is worth more.
    pub fn finish(self) -> io::Result<Exit> {
        let Some(why) = self.why_keep_old().filter(|_| self.destination.replaces_a_file()) else {
            return self.destination.finish().map(|()| self.exit);
        };
        let name = self.destination.name().display();
        messages::print(format_args!("{name}: left as it was, as {why}"));
        // A change in place that was not made is a failure, however the puzzles fared.
        Ok(if self.replaces_input { Exit::Failure } else { self.exit })
    }

    fn why_keep_old(&self) -> Option<&'static str> {
        // With exit code 0, nothing is an answer too: a filter may pass no puzzle.
        let has_failed = self.exit != Exit::Success;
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
