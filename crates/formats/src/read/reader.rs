//! One input, from its bytes to its records.

use std::io::Read;
use std::sync::Arc;
use std::{fmt, mem};

use ninebit_core::Grid;

use super::batch::Batch;
use super::clipper::Clipper;
use super::fast::{RandomAccess, ReadAhead, ShortCut};
use super::limits::{self, BATCH_LEN};
use super::pipeline::Pipeline;
use super::source::{self, Source};
use super::{Finding, ReadOptions, Standing};
use crate::{Layout, ReadError, Record};

/// The puzzles in some text or bytes, of any format.
///
/// What cannot be read keeps its place as a record with an error. So does an error in the input as a
/// whole, such as having no puzzle, so there is always at least one record.
pub fn read(input: impl AsRef<[u8]>) -> Vec<Record> {
    ReadOptions::default().read(input.as_ref())
}

/// The one puzzle in some text or bytes. Its record has an error if there are more.
pub fn read_one(input: impl AsRef<[u8]>) -> Record {
    ReadOptions::default().read_one(input.as_ref())
}

impl ReadOptions {
    /// The puzzles in `input`, as [`read()`] gives them, but with these options.
    pub fn read(&self, input: &[u8]) -> Vec<Record> {
        let (mut reader, mut records) = (Reader::new(input, self), vec![]);
        while let Some(batch) = reader.next() {
            let first = records.len();
            match batch {
                Ok(batch) => records.extend_from_slice(batch.records()),
                Err(error) => records.push(Record::invalid(error)),
            }
            let Some(sheet) = reader.sheet() else { continue };
            for error in
                records[first..].iter_mut().filter_map(|record| record.puzzle.as_mut().err())
            {
                *error = error.clone().within(format_args!("sheet `{sheet}`"));
            }
        }
        records
    }

    /// The one puzzle in `input`, as [`read_one`] gives it, but with these options.
    pub fn read_one(&self, input: &[u8]) -> Record {
        if self.layout == Layout::Auto
            && self.column.is_none()
            && let Some(givens) = input.trim_ascii_end().try_into().ok().and_then(Grid::from_ascii)
        {
            return Record::plain(1, givens);
        }
        match <[Record; 1]>::try_from(self.read(input)) {
            Ok([record]) => record,
            Err(all) => {
                all.iter().find(|record| record.puzzle.is_err()).cloned().unwrap_or_else(|| {
                    Record::invalid(error!("expected one puzzle, found {}", all.len()))
                })
            }
        }
    }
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
    source: Source<R>,
    short_cut: ShortCut,
    pipeline: Pipeline,
    clipper: Clipper,
    /// An error or a batch of the short cut, which waits for the records before it.
    waiting: Option<Result<Batch, ReadError>>,
    /// The sheet of the latest batch or error.
    sheet: Option<Arc<str>>,
    has_yielded: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        let (short_cut, clipper, waiting, sheet, has_yielded) = Default::default();
        let (source, pipeline) = (Source::Unopened(input), Pipeline::new(options));
        Self { source, short_cut, pipeline, clipper, waiting, sheet, has_yielded }
    }

    /// Lets other threads [help](ReadAhead::help) through `ahead`. `input` must be what this reader
    /// reads, and one `ahead` serves one reader at a time.
    #[must_use]
    #[doc(hidden)]
    pub fn with_read_ahead(mut self, input: Arc<dyn RandomAccess>, ahead: &ReadAhead) -> Self {
        self.short_cut.shared = Some((input, ahead.clone()));
        self
    }

    /// The name of the sheet that the latest batch or error is from, if it is from one.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// Feeds the pipeline until a batch is due. That of the short cut is returned.
    fn read_on(&mut self) -> Result<Option<Batch>, ReadError> {
        let (pipeline, mut bytes) = (&mut self.pipeline, 0);
        self.source = match mem::replace(&mut self.source, Source::Ended) {
            Source::Unopened(input) => source::open(input, &pipeline.options)?,
            source => source,
        };
        // Long lines and their columns must not add up to a huge batch.
        while pipeline.attacher.ready.len() < if bytes > limits::LINE { 1 } else { BATCH_LEN } {
            let line = match &mut self.source {
                Source::Text(lines) => {
                    // The rest of a file is looked through for puzzles, but nothing is waited for.
                    if pipeline.attacher.has_ended && pipeline.options.is_live {
                        lines.stop();
                    }
                    if let Some(batch) = self.short_cut.take(lines, pipeline)? {
                        return Ok(Some(batch));
                    }
                    match lines.next()? {
                        None if lines.has_ended() => None,
                        None if pipeline.options.is_live && pipeline.attacher.hurry() => break,
                        None => {
                            lines.fill();
                            continue;
                        }
                        line => line,
                    }
                }
                Source::Sheets(rows) => rows.next(),
                Source::Picture(record) => {
                    pipeline.attacher.push(Finding::Grid(record.clone(), Standing::Puzzle));
                    None
                }
                Source::Unopened(_) | Source::Ended => break,
            };
            let Some(line) = line else { return self.end() };
            bytes += line.text.len();
            let kept = pipeline.options.keep_text.then(|| line.clone());
            pipeline.push(line)?;
            if let (Some(line), Source::Text(lines)) = (kept, &self.source) {
                let (is_inside, layout) = (pipeline.grouper.was_inside, pipeline.options.layout);
                self.clipper.push(&line, lines.latest_bytes(), is_inside, layout);
                if self.clipper.is_full() {
                    pipeline.pause()?;
                    break;
                }
            }
        }
        Ok(None)
    }

    fn end(&mut self) -> Result<Option<Batch>, ReadError> {
        let source = mem::replace(&mut self.source, Source::Ended);
        self.pipeline.end_text()?;
        self.pipeline.attacher.finish();
        self.pipeline.attacher.sheet = None;
        match source {
            _ if self.has_yielded || !self.pipeline.attacher.ready.is_empty() => Ok(None),
            Source::Text(it) if it.count == 0 => Err(error!("no puzzle found: the input is empty")),
            _ => Err(self.pipeline.grouper.why_empty()),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Batch, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.waiting.is_none() {
            self.waiting = self.read_on().transpose();
        }
        self.has_yielded = true;
        let attacher = &mut self.pipeline.attacher;
        if let Some(Err(_)) = self.waiting {
            attacher.finish();
            if !matches!(self.source, Source::Sheets(_)) {
                self.source = Source::Ended;
            }
        }
        let Some(first) = attacher.ready.front() else {
            self.sheet = attacher.sheet.as_ref().map(|sheet| sheet.name.clone());
            return self.waiting.take().or_else(|| {
                let has_ended = matches!(self.source, Source::Ended);
                let text = self.clipper.take_loose(has_ended);
                (!text.is_empty() || !has_ended).then(|| Ok(Batch::of_loose_text(text)))
            });
        };
        self.sheet = first.sheet().cloned();
        let on_sheet = attacher.ready.iter().take_while(|next| next.sheet() == first.sheet());
        let len = on_sheet.take(BATCH_LEN).count();
        let keep_text = self.pipeline.options.keep_text;
        let take = |_| {
            let record = attacher.ready.pop_front()?;
            let clip = || self.clipper.clip(&record, attacher.upcoming());
            let clipping = keep_text.then(clip).flatten().filter(|_| !attacher.has_stray_answers);
            Some(match clipping {
                Some(clipping) => record.with_clipping(clipping),
                None => record,
            })
        };
        Some(Ok(Batch::of_records((0..len).filter_map(take))))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.pipeline.options).finish_non_exhaustive()
    }
}
