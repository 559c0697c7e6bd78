//! One input, from its bytes to its records.

use std::io::Read;
use std::sync::Arc;
use std::{fmt, vec};

use super::batch::{BATCH_LEN, record_buffer};
use super::container::{Bytes, Container};
use super::stream::Stream;
#[cfg(feature = "workbooks")]
use super::workbook;
use super::{Batch, RandomAccess, ReadAhead, ReadOptions, open_sudoku};
use crate::{ReadError, Record};

/// The puzzles in some text or bytes, of any format.
///
/// What cannot be read keeps its place as a record with an error. So does an error in the input as a
/// whole, such as having no puzzle, so there is always at least one record.
pub fn read(input: impl AsRef<[u8]>) -> Vec<Record> {
    let (mut reader, mut records) = (Reader::new(input.as_ref(), &ReadOptions::default()), vec![]);
    while let Some(batch) = reader.next() {
        let first = records.len();
        match batch {
            Ok(batch) => records.extend_from_slice(batch.records()),
            Err(error) => records.push(Record::invalid(error)),
        }
        let Some(sheet) = reader.sheet() else { continue };
        for error in records[first..].iter_mut().filter_map(|record| record.puzzle.as_mut().err()) {
            *error = error.clone().within(format_args!("sheet `{sheet}`"));
        }
    }
    records
}

/// Yields the records of one input in batches, with flat memory for every format that allows it.
///
/// An unreadable puzzle is a record like any other. An error in the place of a batch is about the
/// input as a whole, and ends it, except that other sheets of a workbook may follow.
///
/// ```
/// use ninebit_formats::{ReadOptions, Reader};
///
/// let input = format!("a,b\n{},{}\n", ".".repeat(81), "0".repeat(81));
/// let mut options = ReadOptions::default();
/// options.column = Some("b".into());
/// for batch in Reader::new(input.as_bytes(), &options) {
///     assert_eq!(batch?.records()[0].line, 2);
/// }
/// # Ok::<(), ninebit_formats::ReadError>(())
/// ```
pub struct Reader<R> {
    options: ReadOptions,
    /// The input, until the first batch is asked for.
    unopened: Option<Bytes<R>>,
    stream: Option<Stream<R>>,
    sheet: Option<String>,
    /// The sheets of a workbook that are still to come, each as its name and its text.
    sheets: vec::IntoIter<(String, String)>,
    /// The records of a document that was read whole.
    records: vec::IntoIter<Record>,
    /// Why there has been no record so far.
    why_empty: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        Self {
            options: options.clone(),
            unopened: Some(Bytes::new(input, options.is_live)),
            stream: None,
            sheet: None,
            sheets: Default::default(),
            records: Default::default(),
            why_empty: Some(ReadError::new("no puzzle found")),
        }
    }

    /// Lets other threads [help](ReadAhead::help) through `ahead`. `input` must be what this reader
    /// reads, and one `ahead` serves one reader at a time.
    #[must_use]
    pub fn with_read_ahead(mut self, input: Arc<dyn RandomAccess>, ahead: &ReadAhead) -> Self {
        if let Some(bytes) = &mut self.unopened {
            bytes.shared = Some((input, ahead.clone()));
        }
        self
    }

    /// The name of the sheet that the latest batch or error is from, if it is from one.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    fn open(&mut self, bytes: Bytes<R>) -> Result<(), ReadError> {
        match Container::open(bytes)? {
            Container::Text(bytes) => self.stream = Some(Stream::new(bytes, self.options.clone())),
            Container::Xml(xml) => {
                self.records = open_sudoku::records(&xml, &self.options)?.into_iter();
            }
            #[cfg(feature = "workbooks")]
            Container::Workbook(zip) => {
                let sheets = workbook::sheets(&zip)?.into_iter();
                self.sheets =
                    Vec::from_iter(sheets.map(|sheet| (sheet.name, sheet.text))).into_iter();
            }
        }
        Ok(())
    }

    fn next_of_any_part(&mut self) -> Result<Option<Batch>, ReadError> {
        if let Some(bytes) = self.unopened.take() {
            self.open(bytes)?;
        }
        loop {
            if let Some(stream) = &mut self.stream {
                if let Some(batch) = stream.next_batch()? {
                    return Ok(Some(batch));
                }
                self.why_empty = self.why_empty.take().and(stream.why_empty());
            }
            let Some((name, text)) = self.sheets.next() else { break };
            self.sheet = Some(name);
            self.stream = Some(Stream::new(Bytes::of_text(text), self.options.clone()));
        }
        (self.stream, self.sheet) = (None, None);
        let mut records = record_buffer();
        records.extend(self.records.by_ref().take(BATCH_LEN));
        Ok((!records.is_empty()).then(|| Batch::of_records(records)))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Batch, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let batch = self.next_of_any_part().transpose();
        let why_empty = self.why_empty.take();
        batch.or(why_empty.map(Err))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}
