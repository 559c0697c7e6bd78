//! A text, cut into lines and batches as its bytes arrive.

mod short_cuts;

use std::io::Read;
use std::sync::Arc;

use super::batch::BATCH_LEN;
use super::buffer::Buffer;
use super::container::Bytes;
use super::options::ReadOptions;
use super::read_ahead::{RandomAccess, ReadAhead};
use super::text::TextParser;
use super::{Batch, limits};
use crate::ReadError;

pub struct Stream<R> {
    buffer: Buffer<R>,
    parser: TextParser,
    /// What the buffer reads, if other threads can read it too.
    shared: Option<(Arc<dyn RandomAccess>, ReadAhead)>,
    /// While blocks come from reading ahead, the offset of the next one.
    ahead_at: Option<u64>,
    /// Whether the latest line ended in CR, so that LF may follow.
    after_cr: bool,
    /// Whether the start of the current line has been read as part of a JSON value.
    is_mid_line: bool,
    /// How much of an overlong line has been skipped.
    skipped: usize,
    /// How much the records in hand were read from.
    batch_bytes: usize,
    /// How the text ended, once it has.
    ending: Option<Result<(), ReadError>>,
}

impl<R: Read> Stream<R> {
    pub fn new(mut bytes: Bytes<R>, options: ReadOptions) -> Self {
        Self {
            shared: bytes.shared.take(),
            buffer: Buffer::new(bytes),
            parser: TextParser::new(options),
            ahead_at: None,
            after_cr: false,
            is_mid_line: false,
            skipped: 0,
            batch_bytes: 0,
            ending: None,
        }
    }

    /// Why there were no records, if there were none.
    pub fn why_empty(&self) -> Option<ReadError> {
        (!self.parser.sink.found).then(|| self.parser.why_empty())
    }

    /// The next records. It never waits for more input while it holds a whole record.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, ReadError> {
        self.batch_bytes = 0;
        while self.ending.is_none() {
            let held = self.parser.sink.records.len();
            // Long lines and their columns must not add up to a huge batch.
            if held >= BATCH_LEN || held > 0 && self.batch_bytes > limits::LINE {
                break;
            }
            match self.step(held) {
                Ok(Step::Went) => {}
                Ok(Step::Batch(batch)) => return Ok(Some(batch)),
                Ok(Step::Pause) => break,
                Ok(Step::End) => self.end(Ok(())),
                Err(error) => self.end(Err(error)),
            }
        }
        if self.parser.sink.records.is_empty() {
            return self.ending.replace(Ok(())).unwrap_or(Ok(())).map(|()| None);
        }
        Ok(Some(Batch::of_records(self.parser.sink.take_records())))
    }

    fn end(&mut self, ending: Result<(), ReadError>) {
        match ending {
            Ok(()) => self.parser.finish(),
            Err(_) => self.parser.sink.release(),
        }
        self.ending = Some(ending);
    }

    /// Reads on a little, with `held` records in hand.
    fn step(&mut self, held: usize) -> Result<Step, ReadError> {
        if let Some(offset) = self.ahead_at {
            return if held > 0 { Ok(Step::Pause) } else { self.take_from_ahead(offset) };
        }
        if self.after_cr
            && let Some(&next) = self.buffer.unread().first()
        {
            self.after_cr = false;
            self.buffer.consume(usize::from(next == b'\n'));
        }
        if self.skipped == 0
            && !self.is_mid_line
            && let Some(step) = self.short_cut(held)
        {
            return Ok(step);
        }
        let unread = self.buffer.unread();
        let window = &unread[..unread.len().min(limits::LINE + 1)];
        match memchr::memchr2(b'\n', b'\r', window) {
            Some(len) => {
                self.after_cr = window[len] == b'\r';
                self.line(len)?;
                self.buffer.consume(1);
            }
            None if window.len() > limits::LINE => self.overlong_line()?,
            None if self.buffer.has_ended() => {
                let len = unread.len();
                // What is left of a line before an error is not to be trusted.
                self.buffer.take_error().map_or(Ok(()), |error| Err(ReadError::new(error)))?;
                if len > 0 {
                    self.line(len)?;
                }
                return Ok(Step::End);
            }
            None if held > 0 && self.buffer.may_wait() => return Ok(Step::Pause),
            None => self.buffer.fill(),
        }
        Ok(if self.parser.has_ended { Step::End } else { Step::Went })
    }

    fn line(&mut self, len: usize) -> Result<(), ReadError> {
        let line = &self.buffer.unread()[..len];
        if self.skipped == 0 && (self.is_mid_line || !self.parser.push_quick_line(line)) {
            self.parser.push(line)?;
        }
        self.buffer.consume(len);
        self.batch_bytes += len;
        (self.skipped, self.is_mid_line) = (0, false);
        Ok(())
    }

    /// Deals with the next [`limits::LINE`] bytes of a line that goes on past them.
    fn overlong_line(&mut self) -> Result<(), ReadError> {
        let part = &self.buffer.unread()[..limits::LINE];
        // Cut after a comma, which is never inside a character.
        let len = memchr::memrchr(b',', part).map_or(part.len(), |comma| comma + 1);
        let len = if len < part.len() / 2 { part.len() } else { len };
        self.is_mid_line = self.skipped == 0 && self.parser.push_part(&part[..len])?;
        if !self.is_mid_line {
            let error = ReadError::new(format_args!(
                "the line is longer than {} MiB",
                limits::LINE / limits::MIB
            ));
            if self.skipped == 0 {
                if part.contains(&0) {
                    return Err(ReadError::new("binary data, not a puzzle file"));
                }
                let start = String::from_utf8_lossy(&part[..100]);
                self.parser.push_unreadable(error.at(self.parser.lines + 1, 1, "", &start));
            } else if self.skipped > limits::SKIPPED_LINE {
                return Err(ReadError::new(format_args!(
                    "line {} seems to have no end",
                    self.parser.lines
                )));
            }
            self.skipped += len;
        }
        self.buffer.consume(len);
        self.batch_bytes += len;
        Ok(())
    }
}

enum Step {
    Went,
    Batch(Batch),
    /// The records in hand must go first.
    Pause,
    End,
}
