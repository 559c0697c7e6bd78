//! One input: a file, standard input, or a puzzle typed as an argument.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor};
use std::sync::Arc;
use std::vec;

use thiserror::Error;

use super::batch::{BATCH_LEN, record_buffer};
use super::container::{Bytes, Container};
use super::options::ReadOptions;
use super::read_ahead::ReadAhead;
use super::stream::Stream;
use super::typed::looks_typed;
use super::workbook::{self, Sheet};
use super::{Batch, Problem, Record, open_sudoku};

/// An input cannot be read any further. Unlike an invalid record, this gets no line of output.
#[derive(Debug, Error)]
#[error("{name}: {problem}")]
pub struct SourceError {
    pub name: Arc<str>,
    pub problem: Box<Problem>,
}

pub struct Source {
    name: Arc<str>,
    options: ReadOptions,
    stream: Option<Stream>,
    /// The sheets of a workbook that are still to come.
    sheets: vec::IntoIter<Sheet>,
    /// The records of a document that was read whole.
    records: vec::IntoIter<Record>,
    /// Why there has been no record so far.
    why_empty: Option<Problem>,
}

impl Source {
    pub fn open(
        input: &OsStr,
        options: &ReadOptions,
        ahead: &ReadAhead,
    ) -> Result<Self, SourceError> {
        let text = input.to_string_lossy();
        if text == "-" {
            return Self::new("<stdin>", standard_input(), options, ahead);
        }
        match File::open(input) {
            Ok(file) => Self::new(&text, file_bytes(file), options, ahead),
            Err(_) if looks_typed(&text) => {
                let typed = Bytes::new(Cursor::new(format!("{text}\n")), false);
                Self::new("<argument>", typed, options, ahead)
            }
            Err(error) => {
                Err(SourceError { name: text.into(), problem: Problem::new(error).into() })
            }
        }
    }

    pub fn new(
        name: &str,
        bytes: Bytes,
        options: &ReadOptions,
        ahead: &ReadAhead,
    ) -> Result<Self, SourceError> {
        let mut source = Self {
            name: name.into(),
            options: options.clone(),
            stream: None,
            sheets: Default::default(),
            records: Default::default(),
            why_empty: Some(Problem::new("no puzzle found")),
        };
        let opened = Container::open(bytes).and_then(|container| {
            match container {
                Container::Text(bytes) => {
                    source.stream =
                        Some(Stream::new(source.name.clone(), bytes, options.clone(), ahead));
                }
                Container::Xml(xml) => {
                    source.records = open_sudoku::records(&xml, options)?.into_iter()
                }
                Container::Workbook(zip) => source.sheets = workbook::sheets(&zip)?.into_iter(),
            }
            Ok(())
        });
        opened.map_err(|problem| SourceError { name: name.into(), problem: problem.into() })?;
        Ok(source)
    }

    /// After an error, the rest of a workbook may still follow.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, SourceError> {
        let batch = self.next_of_any_part();
        match (batch, self.why_empty.take()) {
            (Ok(None), Some(why)) => {
                Err(SourceError { name: self.name.clone(), problem: why.into() })
            }
            (batch, _) => batch,
        }
    }

    fn next_of_any_part(&mut self) -> Result<Option<Batch>, SourceError> {
        loop {
            if let Some(stream) = &mut self.stream {
                let name = stream.name().clone();
                let batch = stream.next_batch();
                if !matches!(batch, Ok(None)) {
                    return batch.map_err(|problem| SourceError { name, problem: problem.into() });
                }
                self.why_empty = self.why_empty.take().and(stream.why_empty());
            }
            let Some(Sheet { name, text }) = self.sheets.next() else { break };
            let name = format!("{}[{name}]", self.name).into();
            let bytes = Bytes::new(Cursor::new(text), false);
            self.stream =
                Some(Stream::new(name, bytes, self.options.clone(), &ReadAhead::default()));
        }
        self.stream = None;
        let mut records = record_buffer();
        records.extend(self.records.by_ref().take(BATCH_LEN));
        Ok((!records.is_empty()).then(|| Batch::of_records(self.name.clone(), records)))
    }
}

fn file_bytes(file: File) -> Bytes {
    let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
    let file = Arc::new(file);
    Bytes { file: is_regular.then(|| file.clone()), ..Bytes::new(file, !is_regular) }
}

fn standard_input() -> Bytes {
    // As a file, it needs no second buffer, and shows whether it was redirected from a regular one.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return file_bytes(descriptor.into());
    }
    Bytes::new(io::stdin(), true)
}
