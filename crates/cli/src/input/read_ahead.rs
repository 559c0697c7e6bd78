//! Lets every worker read and check its own block of a file of plain lines.
//!
//! While all lines have one length, the offset of every block is known in advance. A worker loads
//! the next block before it queues for the reader, which then only has to hand it out. This is a
//! cache and no more: at the first block that is not all plain, the reader goes back to reading.

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::batch::BATCH_LEN;
use super::buffer::byte_buffer;
use super::plain::PlainRun;
use super::pool::Pooled;

#[derive(Clone, Default)]
pub struct ReadAhead(Arc<Mutex<Option<Queue>>>);

struct Queue {
    file: Arc<File>,
    stride: usize,
    next_offset: u64,
    slots: VecDeque<Arc<Slot>>,
}

struct Slot {
    file: Arc<File>,
    stride: usize,
    offset: u64,
    /// Locked for as long as it is being loaded.
    block: Mutex<Block>,
}

enum Block {
    Unread,
    Plain(Pooled<u8>, PlainRun),
    /// It does not start with a plain line, or has been handed out.
    Spent,
}

impl ReadAhead {
    /// Loads one more block, unless `most` are waiting already.
    pub fn help(&self, most: usize) {
        let slot = lock(&self.0).as_mut().filter(|queue| queue.slots.len() < most).map(Queue::push);
        if let Some(slot) = slot {
            drop(slot.load());
        }
    }

    /// Expects lines of `stride` bytes from `offset` on.
    pub(super) fn start(&self, file: Arc<File>, offset: u64, stride: usize) {
        *lock(&self.0) = Some(Queue { file, stride, next_offset: offset, slots: VecDeque::new() });
    }

    pub(super) fn stop(&self) {
        *lock(&self.0) = None;
    }

    /// The plain lines at the start of the next block, if there are any.
    pub(super) fn next(&self) -> Option<(Pooled<u8>, PlainRun)> {
        let slot = lock(&self.0).as_mut().and_then(|queue| {
            if queue.slots.is_empty() {
                queue.push();
            }
            queue.slots.pop_front()
        })?;
        let block = std::mem::replace(&mut *slot.load(), Block::Spent);
        if let Block::Plain(bytes, run) = block { Some((bytes, run)) } else { None }
    }
}

impl Queue {
    fn push(&mut self) -> Arc<Slot> {
        let (file, stride, offset) = (self.file.clone(), self.stride, self.next_offset);
        let slot = Arc::new(Slot { file, stride, offset, block: Mutex::new(Block::Unread) });
        self.next_offset += (BATCH_LEN * stride) as u64;
        self.slots.push_back(slot.clone());
        slot
    }
}

impl Slot {
    fn load(&self) -> MutexGuard<'_, Block> {
        let mut block = lock(&self.block);
        if matches!(*block, Block::Unread) {
            let mut bytes = byte_buffer(BATCH_LEN * 83);
            let wanted = &mut bytes[..BATCH_LEN * self.stride];
            // The reader will meet an error again, and report it.
            let len = read_at(&self.file, wanted, self.offset).unwrap_or(0);
            let run = PlainRun::at_start_of(&bytes[..len], BATCH_LEN);
            let fits = run.lines > 0 && run.stride == self.stride;
            *block = if fits { Block::Plain(bytes, run) } else { Block::Spent };
        }
        block
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, offset)
}

/// Elsewhere, a read by offset may move the position that the reader relies on.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
