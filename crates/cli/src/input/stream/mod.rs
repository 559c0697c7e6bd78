//! A text, cut into lines and batches as its bytes arrive.

use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::sync::Arc;

use super::batch::{BATCH_LEN, PlainBlock};
use super::buffer::{BLOCK, Buffer};
use super::container::Bytes;
use super::options::ReadOptions;
use super::plain::PlainRun;
use super::pool::Pooled;
use super::read_ahead::{Guess, Lines, ReadAhead};
use super::text::TextParser;
use super::{Batch, Problem, limits};

/// A shorter run of plain lines is not worth a batch and a buffer of its own.
const LONG_RUN: usize = 256;

pub struct Stream {
    name: Arc<str>,
    buffer: Buffer,
    parser: TextParser,
    /// The regular file that the buffer reads, if any, and a way for others to read it too.
    shared: Option<(Arc<File>, ReadAhead)>,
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
    ending: Option<Result<(), Problem>>,
}

impl Stream {
    pub fn new(name: Arc<str>, bytes: Bytes, options: ReadOptions, ahead: &ReadAhead) -> Self {
        Self {
            name,
            shared: bytes.file.clone().map(|file| (file, ahead.clone())),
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

    pub fn name(&self) -> &Arc<str> {
        &self.name
    }

    /// Why there were no records, if there were none.
    pub fn why_empty(&self) -> Option<Problem> {
        (!self.parser.sink.found).then(|| self.parser.why_empty())
    }

    /// The next records. It never waits for more input while it holds a whole record.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, Problem> {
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
                Err(problem) => self.end(Err(problem)),
            }
        }
        if self.parser.sink.records.is_empty() {
            return self.ending.replace(Ok(())).unwrap_or(Ok(())).map(|()| None);
        }
        Ok(Some(Batch::of_records(self.name.clone(), self.parser.sink.take_records())))
    }

    fn end(&mut self, ending: Result<(), Problem>) {
        match ending {
            Ok(()) => self.parser.finish(),
            Err(_) => self.parser.sink.release(),
        }
        self.ending = Some(ending);
    }

    /// Reads on a little, with `held` records in hand.
    fn step(&mut self, held: usize) -> Result<Step, Problem> {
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
                self.buffer.take_error().map_or(Ok(()), |error| Err(Problem::new(error)))?;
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

    fn line(&mut self, len: usize) -> Result<(), Problem> {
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
    fn overlong_line(&mut self) -> Result<(), Problem> {
        let part = &self.buffer.unread()[..limits::LINE];
        // Cut after a comma, which is never inside a character.
        let len = memchr::memrchr(b',', part).map_or(part.len(), |comma| comma + 1);
        let len = if len < part.len() / 2 { part.len() } else { len };
        self.is_mid_line = self.skipped == 0 && self.parser.push_part(&part[..len])?;
        if !self.is_mid_line {
            let problem = Problem::new(format_args!(
                "the line is longer than {} MiB",
                limits::LINE / limits::MIB
            ));
            if self.skipped == 0 {
                if part.contains(&0) {
                    return Err(Problem::new("binary data, not a puzzle file"));
                }
                let start = String::from_utf8_lossy(&part[..100]);
                self.parser.push_unreadable(problem.at(self.parser.lines + 1, 1, "", &start));
            } else if self.skipped > limits::SKIPPED_LINE {
                return Err(Problem::new(format_args!(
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

    /// Reads many lines at once, if they are plain lines or the rows of a data set.
    fn short_cut(&mut self, held: usize) -> Option<Step> {
        let unread = self.buffer.unread();
        if let Some(rows) = self.parser.quick_rows() {
            let len =
                rows.read(unread, usize::MAX, self.parser.lines, &mut self.parser.sink.records);
            self.parser.lines += (self.parser.sink.records.len() - held) as u64;
            self.buffer.consume(len);
            if len > BLOCK / 2 {
                self.start_reading_ahead(Guess::Rows(rows));
            }
            return (len > 0).then_some(Step::Went);
        }
        if !self.parser.takes_plain_lines() {
            return None;
        }
        let run = PlainRun::at_start_of(unread, BATCH_LEN - held);
        if run.lines == 0 {
            return None;
        }
        let is_cut_off = unread.len() - run.byte_len() < run.stride && !self.buffer.has_ended();
        if is_cut_off && run.lines < LONG_RUN && !self.buffer.may_wait() {
            self.buffer.fill();
        } else if run.lines >= LONG_RUN && held == 0 {
            let (bytes, start) = self.buffer.hand_over(run.byte_len());
            if run.lines >= BATCH_LEN / 2 && (is_cut_off || run.lines == BATCH_LEN) {
                self.start_reading_ahead(Guess::Plain { stride: run.stride });
            }
            return Some(self.plain_batch(bytes, start, run));
        } else {
            let first_line = self.parser.lines + 1;
            self.parser.sink.records.extend(run.records(unread, first_line));
            self.parser.note_plain_lines(run.lines, run.last_grid(unread));
            self.buffer.consume(run.byte_len());
        }
        Some(Step::Went)
    }

    fn plain_batch(&mut self, bytes: Pooled<u8>, start: usize, run: PlainRun) -> Step {
        let first_line = self.parser.lines + 1;
        self.parser.note_plain_lines(run.lines, run.last_grid(&bytes[start..]));
        Step::Batch(Batch::of_plain(
            self.name.clone(),
            PlainBlock { bytes, start, run, first_line },
        ))
    }

    fn start_reading_ahead(&mut self, guess: Guess) {
        let unread = self.buffer.unread().len();
        if let Some((file, ahead)) = self.shared.as_ref().filter(|_| !self.buffer.has_ended())
            && let Ok(position) = (&**file).stream_position()
            && let Some(offset) = position.checked_sub(unread as u64)
        {
            ahead.start(file.clone(), offset, guess);
            self.ahead_at = Some(offset);
            self.buffer.consume(unread);
        }
    }

    /// Takes the block at `offset` from those read ahead. After the last, the buffer takes over.
    fn take_from_ahead(&mut self, offset: u64) -> Result<Step, Problem> {
        self.ahead_at = None;
        let Some((file, ahead)) = &self.shared else { return Ok(Step::Went) };
        let block = ahead.next().filter(|block| block.span.start == offset);
        let end = block.as_ref().map_or(offset, |block| block.span.end);
        if block.as_ref().is_some_and(|block| block.is_whole) {
            self.ahead_at = Some(end);
        } else {
            ahead.stop();
            (&**file).seek(SeekFrom::Start(end)).map_err(Problem::new)?;
        }
        Ok(match block.map(|block| block.lines) {
            Some(Lines::Plain(bytes, run)) => self.plain_batch(bytes, 0, run),
            Some(Lines::Rows(mut records)) => {
                records.iter_mut().for_each(|record| record.line += self.parser.lines);
                self.parser.lines += records.len() as u64;
                Step::Batch(Batch::of_records(self.name.clone(), records))
            }
            None => Step::Went,
        })
    }
}

enum Step {
    Went,
    Batch(Batch),
    /// The records in hand must go first.
    Pause,
    End,
}
