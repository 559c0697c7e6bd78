//! Lets every worker read its own block of a regular file.
//!
//! A worker loads the next block before it queues for the reader, on the guess that the file goes on
//! as before, and the reader then only has to hand the block out. This is a cache and no more: where
//! the guess fails, the reader goes back to reading for itself.

use std::collections::VecDeque;
use std::sync::Arc;
use std::{fmt, io};

use parking_lot::{Mutex, MutexGuard};

use super::run::{Pattern, Run};
use crate::read::limits::BLOCK;
use crate::read::pool::{Pooled, byte_buffer};

/// A block has the lines that start in this many bytes. The rest is room for the last of them.
const SPAN: usize = BLOCK - 4096;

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

/// As much of a block as was as expected.
pub struct Block {
    /// Where `bytes` start in the file, and where the run does in `bytes`.
    pub offset: u64,
    pub start: usize,
    pub bytes: Pooled<u8>,
    pub run: Run,
}

struct Queue {
    next: Order,
    slots: VecDeque<Arc<Slot>>,
}

#[derive(Clone)]
struct Order {
    file: Arc<dyn RandomAccess>,
    pattern: Pattern,
    offset: u64,
}

/// Its block is `None` until it is loaded, and locked meanwhile.
struct Slot(Order, Mutex<Option<Option<Block>>>);

impl ReadAhead {
    /// Loads one more block, unless `most` are waiting already.
    pub fn help(&self, most: usize) {
        let slot = self.0.lock().as_mut().filter(|queue| queue.slots.len() < most).map(Queue::push);
        if let Some(slot) = slot {
            drop(slot.load());
        }
    }

    /// Starts with the line after the line end at `offset`.
    pub(super) fn start(&self, file: Arc<dyn RandomAccess>, offset: u64, pattern: Pattern) {
        let next = Order { file, pattern, offset };
        *self.0.lock() = Some(Queue { next, slots: VecDeque::new() });
    }

    pub(super) fn stop(&self) {
        *self.0.lock() = None;
    }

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

impl Block {
    /// Whether all of it was as expected, so that the next block follows on.
    pub fn is_whole(&self) -> bool {
        self.run.end > SPAN
    }
}

impl Queue {
    fn push(&mut self) -> Arc<Slot> {
        let slot = Arc::new(Slot(self.next.clone(), Mutex::new(None)));
        self.next.offset += SPAN as u64;
        self.slots.push_back(slot.clone());
        slot
    }
}

impl Slot {
    /// An error is left for the reader to meet again, and to report.
    fn load(&self) -> MutexGuard<'_, Option<Option<Block>>> {
        let (Order { file, pattern, offset }, mut block) = (&self.0, self.1.lock());
        block.get_or_insert_with(|| {
            let mut bytes = byte_buffer(BLOCK);
            let read = file.read_at(&mut bytes[..BLOCK], *offset).ok()?;
            let start = 1 + memchr::memchr(b'\n', &bytes[..read.min(SPAN)])?;
            let run = Run::new(*pattern, &bytes[..read], start, SPAN + 1);
            (!run.starts.is_empty()).then_some(Block { offset: *offset, start, bytes, run })
        });
        block
    }
}
