//! One input: a file, standard input, or a puzzle typed as an argument.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use ninebit_formats::{ReadAhead, ReadError, ReadOptions, Reader, looks_like_puzzle};

use crate::chunk::Chunk;

/// An input cannot be read any further. Unlike an invalid record, this gets no line of output.
#[derive(Debug)]
pub struct InputError {
    pub name: Arc<str>,
    pub error: ReadError,
}

pub struct Source {
    /// The input's name in messages.
    name: Arc<str>,
    reader: Reader<Box<dyn Read + Send>>,
}

impl Source {
    pub fn open(
        input: &OsStr,
        options: &ReadOptions,
        ahead: &ReadAhead,
    ) -> Result<Self, InputError> {
        let text = input.to_string_lossy();
        if text == "-" {
            // As a file, it needs no second buffer, and shows whether it is a regular one.
            #[cfg(unix)]
            if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
                return Ok(Self::of_file("<stdin>", descriptor.into(), options, ahead));
            }
            return Ok(Self::new("<stdin>", io::stdin(), options, true));
        }
        match File::open(input) {
            Ok(file) => Ok(Self::of_file(&text, file, options, ahead)),
            Err(_) if looks_like_puzzle(&text) => {
                Ok(Self::new("<argument>", Cursor::new(format!("{text}\n")), options, false))
            }
            Err(error) => Err(InputError { name: text.into(), error: ReadError::new(error) }),
        }
    }

    pub fn of_file(name: &str, file: File, options: &ReadOptions, ahead: &ReadAhead) -> Self {
        let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        let file = Arc::new(file);
        let source = Self::new(name, file.clone(), options, !is_regular);
        // Elsewhere, a read by offset may move the place that the reader relies on.
        #[cfg(unix)]
        if is_regular {
            let reader = source.reader.with_read_ahead(Arc::new(RegularFile(file)), ahead);
            return Self { reader, ..source };
        }
        #[cfg(not(unix))]
        let _ = ahead;
        source
    }

    fn new(
        name: &str,
        input: impl Read + Send + 'static,
        options: &ReadOptions,
        is_live: bool,
    ) -> Self {
        let mut options = options.clone();
        options.is_live = is_live;
        Self { name: name.into(), reader: Reader::new(Box::new(input), &options) }
    }
}

impl Iterator for Source {
    type Item = Result<Chunk, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let batch = self.reader.next()?;
        let name = match self.reader.sheet() {
            Some(sheet) => format!("{}[{sheet}]", self.name).into(),
            None => self.name.clone(),
        };
        Some(match batch {
            Ok(batch) => Ok(Chunk::whole(name, batch)),
            Err(error) => Err(InputError { name, error }),
        })
    }
}

/// The name in messages of an input that is read as plain text, and its bytes.
pub fn open_text(input: &OsStr) -> (String, io::Result<Box<dyn Read>>) {
    if input == "-" {
        return ("<stdin>".into(), Ok(Box::new(io::stdin())));
    }
    let file = File::open(input).map(|file| Box::new(file) as Box<dyn Read>);
    (input.to_string_lossy().into(), file)
}

#[cfg(unix)]
struct RegularFile(Arc<File>);

#[cfg(unix)]
impl ninebit_formats::RandomAccess for RegularFile {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        std::os::unix::fs::FileExt::read_at(&*self.0, buffer, offset)
    }

    fn seek(&self, to: io::SeekFrom) -> io::Result<u64> {
        io::Seek::seek(&mut &*self.0, to)
    }
}

/// Keeps a puzzle that starts with `-` for a blank from being taken for a flag. It gets a byte order
/// mark in front, which the reader skips.
pub fn unlike_a_flag(argument: OsString) -> OsString {
    let is_flag = |text: &str| text.trim_start_matches('-').starts_with(char::is_alphabetic);
    match argument.to_str() {
        Some(text)
            if text.starts_with('-')
                && !is_flag(text)
                && (looks_like_puzzle(text) || text.len() >= 9 && is_row(text)) =>
        {
            format!("\u{feff}{text}").into()
        }
        _ => argument,
    }
}

/// The arguments, or if they are the rows of one puzzle, that puzzle.
pub fn with_rows_joined(arguments: &[OsString]) -> Vec<OsString> {
    let row = |argument| {
        let text = OsStr::to_str(argument)?.trim_start_matches('\u{feff}');
        (is_row(text) && !Path::new(argument).exists()).then_some(text)
    };
    let rows: Option<Vec<_>> = arguments.iter().map(|argument| row(argument)).collect();
    let puzzle = rows.map(|rows| rows.join("\n")).filter(|text| looks_like_puzzle(text));
    puzzle.map_or_else(|| arguments.into(), |text| vec![text.into()])
}

/// One letter is a slip, which the reader will point out.
fn is_row(text: &str) -> bool {
    let letters = text.matches(|sign: char| sign.is_alphabetic() && !"xX".contains(sign));
    letters.count() <= 1 && text != "-" && !text.contains('/') && !looks_like_puzzle(text)
}
