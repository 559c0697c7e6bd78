//! Lets every worker read its own block of a regular file.
//!
//! A worker loads the next block before it queues for the reader, on the guess that the file goes on
//! as before, and the reader then only has to hand the block out. This is a cache and no more: where
//! the guess fails, the reader goes back to reading for itself.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::{fmt, io};

use parking_lot::{Mutex, MutexGuard};

use super::batch::{BATCH_LEN, BLOCK, byte_buffer, record_buffer};
use super::plain::PlainRun;
use super::pool::Pooled;
use super::quick_rows::QuickRows;
use crate::Record;

/// Room at the end of a block for the rest of its last row.
const LAST_ROW: usize = 4096;

/// An input that several threads can read at once, such as a regular file.
pub trait RandomAccess: Send + Sync {
    /// Reads from `offset`, without moving the place at which the [`Reader`](crate::Reader) reads.
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize>;

    /// Moves that place, and returns its new offset.
    fn seek(&self, to: io::SeekFrom) -> io::Result<u64>;
}

/// A handle through which threads that wait for a [`Reader`](crate::Reader) do some of its reading.
///
/// It matters only for millions of puzzles on many cores, and never changes what is read.
#[derive(Clone, Default)]
pub struct ReadAhead(Arc<Mutex<Option<Queue>>>);

/// How the file is expected to go on.
#[derive(Clone, Copy)]
pub enum Guess {
    Plain { stride: usize },
    Rows(QuickRows),
}

/// As much of a block as was as expected.
pub struct Block {
    /// Its bytes in the file.
    pub span: Range<u64>,
    /// Whether all of it was, so that the next block follows on.
    pub is_whole: bool,
    pub lines: Lines,
}

pub enum Lines {
    Plain(Pooled<u8>, PlainRun),
    /// Their lines count from 1.
    Rows(Pooled<Record>),
}

struct Queue {
    file: Arc<dyn RandomAccess>,
    guess: Guess,
    next_offset: u64,
    slots: VecDeque<Arc<Slot>>,
}

struct Slot {
    file: Arc<dyn RandomAccess>,
    guess: Guess,
    offset: u64,
    /// `None` until it is loaded, and locked meanwhile.
    block: Mutex<Option<Option<Block>>>,
}

impl ReadAhead {
    /// Loads one more block, unless `most` are waiting already.
    pub fn help(&self, most: usize) {
        let slot = self.0.lock().as_mut().filter(|queue| queue.slots.len() < most).map(Queue::push);
        if let Some(slot) = slot {
            drop(slot.load());
        }
    }

    /// Starts at `offset`, where a line starts that is not the first.
    pub(super) fn start(&self, file: Arc<dyn RandomAccess>, offset: u64, guess: Guess) {
        *self.0.lock() = Some(Queue { file, guess, next_offset: offset, slots: VecDeque::new() });
    }

    pub(super) fn stop(&self) {
        *self.0.lock() = None;
    }

    /// The next block, unless none of it is as expected.
    pub(super) fn next(&self) -> Option<Block> {
        let slot = self.0.lock().as_mut().and_then(|queue| {
            if queue.slots.is_empty() {
                queue.push();
            }
            queue.slots.pop_front()
        })?;
        slot.load().as_mut()?.take()
    }
}

impl fmt::Debug for ReadAhead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadAhead").finish_non_exhaustive()
    }
}

impl Queue {
    fn push(&mut self) -> Arc<Slot> {
        let (file, guess, offset) = (self.file.clone(), self.guess, self.next_offset);
        let slot = Arc::new(Slot { file, guess, offset, block: Mutex::new(None) });
        self.next_offset += guess.block_len() as u64;
        self.slots.push_back(slot.clone());
        slot
    }
}

impl Guess {
    fn block_len(self) -> usize {
        match self {
            Self::Plain { stride } => BATCH_LEN * stride,
            Self::Rows(_) => BLOCK - LAST_ROW,
        }
    }
}

impl Slot {
    fn load(&self) -> MutexGuard<'_, Option<Option<Block>>> {
        let mut block = self.block.lock();
        block.get_or_insert_with(|| self.read().filter(|block| !block.span.is_empty()));
        block
    }

    /// An error is left for the reader to meet again, and to report.
    fn read(&self) -> Option<Block> {
        let (mut bytes, len) = (byte_buffer(BLOCK), self.guess.block_len());
        match self.guess {
            Guess::Plain { .. } => {
                let read = self.file.read_at(&mut bytes[..len], self.offset).ok()?;
                let run = PlainRun::at_start_of(&bytes[..read], BATCH_LEN);
                let span = self.offset..self.offset + run.byte_len() as u64;
                Some(Block {
                    span,
                    is_whole: run.byte_len() == len,
                    lines: Lines::Plain(bytes, run),
                })
            }
            Guess::Rows(rows) => {
                // A block has the rows that start in it, and the byte before shows if one does at once.
                let before = self.offset.checked_sub(1)?;
                let read = self.file.read_at(&mut bytes[..BLOCK], before).ok()?;
                let skipped = memchr::memchr(b'\n', &bytes[..read.min(len)])?;
                let mut records = record_buffer();
                let used = rows.read(&bytes[skipped + 1..read], len - skipped, 0, &mut records);
                let start = self.offset + skipped as u64;
                let span = start..start + used as u64;
                Some(Block { span, is_whole: skipped + used >= len, lines: Lines::Rows(records) })
            }
        }
    }
}
