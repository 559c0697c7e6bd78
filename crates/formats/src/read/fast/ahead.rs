//! Lets every worker read its own block of a regular file.
//!
//! A worker loads the next block before it queues for the reader, on the guess that the file goes on
//! as before, and the reader then only has to hand the block out. This is a cache and no more: where
//! the guess fails, the reader goes back to reading for itself.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};
use std::{fmt, io};

use parking_lot::Mutex;

use super::run::{Pattern, Run};
use crate::read::limits::BLOCK;
use crate::read::pool::{Pooled, byte_buffer};

/// A block has the lines that start in this many bytes. The rest is room for the last of them.
const SPAN: usize = BLOCK - 4096;

/// An input that several threads can read at once, such as a regular file.
pub trait RandomAccess: Send + Sync {
    /// Reads from `offset`, without moving the place at which the [`Reader`](crate::Reader) reads.
    ///
    /// # Errors
    ///
    /// If the system reports an error.
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize>;

    /// Moves that place, and returns its new offset.
    ///
    /// # Errors
    ///
    /// If the system reports an error.
    fn seek(&self, to: io::SeekFrom) -> io::Result<u64>;
}

/// A handle through which threads that wait for a [`Reader`](crate::Reader) do some of its reading.
///
/// It matters only for millions of puzzles on many cores, and never changes what is read.
#[derive(Clone, Default)]
pub struct ReadAhead(Arc<Mutex<Option<Queue>>>);

/// As much of a block as was as expected.
pub struct Block {
    /// Where `bytes` start in the file, and where the run does in `bytes`.
    pub offset: u64,
    pub start: usize,
    pub bytes: Pooled<u8>,
    pub run: Run,
}

struct Queue {
    file: Arc<dyn RandomAccess>,
    pattern: Pattern,
    /// Where the block after those in `slots` starts.
    offset: u64,
    slots: VecDeque<Slot>,
}

/// The first thread to look at it loads its block, and any other waits for that.
type Slot = Arc<LazyLock<Mutex<Option<Block>>, Box<dyn FnOnce() -> Mutex<Option<Block>> + Send>>>;

impl ReadAhead {
    /// Loads one more block, unless `most` are waiting already.
    pub fn help(&self, most: usize) {
        let slot = self.0.lock().as_mut().filter(|queue| queue.slots.len() < most).map(Queue::push);
        slot.inspect(|slot| _ = LazyLock::force(slot));
    }

    /// Starts with the line after the line end at `offset`.
    pub(super) fn start(&self, file: Arc<dyn RandomAccess>, offset: u64, pattern: Pattern) {
        *self.0.lock() = Some(Queue { file, pattern, offset, slots: VecDeque::new() });
    }

    pub(super) fn stop(&self) {
        *self.0.lock() = None;
    }

    pub(super) fn next(&self) -> Option<Block> {
        let slot = self.0.lock().as_mut().and_then(|queue| {
            queue.slots.is_empty().then(|| queue.push());
            queue.slots.pop_front()
        });
        slot?.lock().take()
    }
}

impl fmt::Debug for ReadAhead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadAhead").finish_non_exhaustive()
    }
}

impl Block {
    /// An error is left for the reader to meet again, and to report.
    fn load(file: &dyn RandomAccess, offset: u64, pattern: &Pattern) -> Option<Self> {
        let mut bytes = byte_buffer(BLOCK);
        let read = file.read_at(&mut bytes[..BLOCK], offset).ok()?;
        let start = 1 + memchr::memchr(b'\n', &bytes[..read.min(SPAN)])?;
        let run = Run::new(pattern, &bytes[..read], start, SPAN + 1);
        (!run.starts.is_empty()).then_some(Self { offset, start, bytes, run })
    }

    /// Whether all of it was as expected, so that the next block follows on.
    pub fn is_whole(&self) -> bool {
        self.run.end > SPAN
    }
}

impl Queue {
    fn push(&mut self) -> Slot {
        let (file, offset, pattern) = (self.file.clone(), self.offset, self.pattern.clone());
        let load = move || Mutex::new(Block::load(&*file, offset, &pattern));
        let slot: Slot = Arc::new(LazyLock::new(Box::new(load)));
        self.offset += SPAN as u64;
        self.slots.push_back(slot.clone());
        slot
    }
}
