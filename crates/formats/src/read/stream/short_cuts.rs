//! Takes many lines at once where they are all alike: from the buffer, or from the workers that
//! read ahead.

use std::io::{Read, SeekFrom};

use super::{Step, Stream};
use crate::ReadError;
use crate::read::Batch;
use crate::read::batch::{BATCH_LEN, BLOCK, PlainBlock};
use crate::read::plain::PlainRun;
use crate::read::pool::Pooled;
use crate::read::read_ahead::{Guess, Lines};

/// A shorter run of plain lines is not worth a batch and a buffer of its own.
const LONG_RUN: usize = 256;

impl<R: Read> Stream<R> {
    /// Reads many lines at once, if they are plain lines or the rows of a data set.
    pub(super) fn short_cut(&mut self, held: usize) -> Option<Step> {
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
        Step::Batch(Batch::of_plain(PlainBlock { bytes, start, run, first_line }))
    }

    fn start_reading_ahead(&mut self, guess: Guess) {
        let unread = self.buffer.unread().len();
        if let Some((file, ahead)) = self.shared.as_ref().filter(|_| !self.buffer.has_ended())
            && let Ok(position) = file.seek(SeekFrom::Current(0))
            && let Some(offset) = position.checked_sub(unread as u64)
        {
            ahead.start(file.clone(), offset, guess);
            self.ahead_at = Some(offset);
            self.buffer.consume(unread);
        }
    }

    /// Takes the block at `offset` from those read ahead. After the last, the buffer takes over.
    pub(super) fn take_from_ahead(&mut self, offset: u64) -> Result<Step, ReadError> {
        self.ahead_at = None;
        let Some((file, ahead)) = &self.shared else { return Ok(Step::Went) };
        let block = ahead.next().filter(|block| block.span.start == offset);
        let end = block.as_ref().map_or(offset, |block| block.span.end);
        if block.as_ref().is_some_and(|block| block.is_whole) {
            self.ahead_at = Some(end);
        } else {
            ahead.stop();
            file.seek(SeekFrom::Start(end)).map_err(ReadError::new)?;
        }
        Ok(match block.map(|block| block.lines) {
            Some(Lines::Plain(bytes, run)) => self.plain_batch(bytes, 0, run),
            Some(Lines::Rows(mut records)) => {
                records.iter_mut().for_each(|record| record.line += self.parser.lines);
                self.parser.lines += records.len() as u64;
                Step::Batch(Batch::of_records(records))
            }
            None => Step::Went,
        })
    }
}
