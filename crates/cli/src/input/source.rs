//! One input, cut into lines as its bytes arrive.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;

use super::lines::LineParser;
use super::{Batch, SourceError};

/// Also the longest line.
const BUFFER_SIZE: usize = 256 * 1024;

pub struct Source {
    name: Arc<str>,
    bytes: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    /// The length of the unfinished line at the start of the buffer.
    held: usize,
    parser: LineParser,
    found_any: bool,
}

impl Source {
    pub fn open(input: &OsStr) -> Result<Self, SourceError> {
        let text = input.to_string_lossy();
        let (name, bytes): (&str, Box<dyn Read + Send>) = match File::open(input) {
            _ if text == "-" => ("<stdin>", Box::new(io::stdin())),
            Ok(file) => (&text, Box::new(file)),
            Err(_) if looks_typed(&text) => ("<argument>", Box::new(Cursor::new(text.to_string()))),
            Err(cause) => return Err(SourceError { name: text.into_owned(), cause }),
        };
        let (buffer, parser) = (vec![0; BUFFER_SIZE], LineParser::default());
        Ok(Self { name: name.into(), bytes, buffer, held: 0, parser, found_any: false })
    }

    pub fn next_batch(&mut self) -> Result<Option<Batch>, SourceError> {
        let mut records = Vec::new();
        while records.is_empty() && !self.parser.is_finished() {
            if self.held == BUFFER_SIZE {
                return Err(self.error(io::Error::other("a line is longer than 256 KiB")));
            }
            match self.bytes.read(&mut self.buffer[self.held..]) {
                Ok(0) => {
                    self.parser.push(&self.buffer[..self.held], &mut records);
                    self.parser.finish(&mut records);
                }
                Ok(count) => {
                    let (mut start, end) = (0, self.held + count);
                    records.reserve(end / 82);
                    for newline in memchr::memchr_iter(b'\n', &self.buffer[..end]) {
                        self.parser.push(&self.buffer[start..newline], &mut records);
                        start = newline + 1;
                    }
                    self.buffer.copy_within(start..end, 0);
                    self.held = end - start;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(self.error(error)),
            }
        }
        self.found_any |= !records.is_empty();
        if !self.found_any {
            return Err(self.error(io::Error::other("no puzzle found")));
        }
        Ok((!records.is_empty()).then(|| Batch { source: self.name.clone(), records }))
    }

    fn error(&self, cause: io::Error) -> SourceError {
        SourceError { name: self.name.to_string(), cause }
    }
}

/// Whether an argument that names no file was meant as a puzzle, perhaps a mistyped one.
fn looks_typed(argument: &str) -> bool {
    let cells = argument.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    cells >= 40 && !argument.contains('/')
}
