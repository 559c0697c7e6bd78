//! Consecutive records of one input.

use std::mem;
use std::sync::OnceLock;

use super::plain::PlainRun;
use super::pool::{Pool, Pooled};
use crate::{Clues, Record};

/// Enough to keep the SIMD lanes full, and few enough for the cache and for 64 threads in 64 MiB.
pub const BATCH_LEN: usize = 2048;

/// One or more consecutive records of one input.
#[derive(Debug)]
pub struct Batch {
    records: OnceLock<Pooled<Record>>,
    /// Text that has been checked, but not yet made into records.
    plain: Option<PlainBlock>,
}

#[derive(Debug)]
pub(super) struct PlainBlock {
    pub bytes: Pooled<u8>,
    pub start: usize,
    pub run: PlainRun,
    pub first_line: u64,
}

/// Holds a batch of plain lines, whichever their line end.
pub const BLOCK: usize = BATCH_LEN * 83;

/// A buffer of at least `len` bytes, whose content is left over from its last use.
pub(super) fn byte_buffer(len: usize) -> Pooled<u8> {
    static POOL: Pool<u8> = Pool::new();
    let mut buffer = POOL.take();
    if buffer.len() < len {
        // Unlike `resize`, this leaves the pages untouched until they are read into.
        *buffer = vec![0; len];
    }
    buffer
}

/// An empty list with room left by an earlier batch.
pub(super) fn record_buffer() -> Pooled<Record> {
    static POOL: Pool<Record> = Pool::new();
    let mut records = POOL.take();
    records.clear();
    records
}

impl PlainBlock {
    // Inlined into the cold path of a `OnceLock`, this took twice as long.
    #[inline(never)]
    fn records(&self) -> Pooled<Record> {
        let mut records = record_buffer();
        records.extend(self.run.records(&self.bytes[self.start..], self.first_line));
        records
    }
}

impl Batch {
    pub(super) fn of_records(records: Pooled<Record>) -> Self {
        Self { records: records.into(), plain: None }
    }

    pub(super) fn of_plain(block: PlainBlock) -> Self {
        Self { records: OnceLock::new(), plain: Some(block) }
    }

    /// The number of records.
    #[expect(clippy::len_without_is_empty, reason = "a batch is never empty")]
    pub fn len(&self) -> usize {
        self.plain.as_ref().map_or_else(|| self.records().len(), |block| block.run.lines)
    }

    /// Whether marks define the puzzle at `index`. Like `len`, it never has to make the records.
    pub fn has_marks_at(&self, index: usize) -> bool {
        let has_marks = |record: &Record| matches!(record.puzzle, Ok(Clues::Marks(_)));
        self.plain.is_none() && self.records().get(index).is_some_and(has_marks)
    }

    /// The records. The first call may have to make them, so it is best left to the thread that will
    /// use them.
    pub fn records(&self) -> &[Record] {
        self.records
            .get_or_init(|| self.plain.as_ref().map_or_else(record_buffer, PlainBlock::records))
    }
}

/// Frees the columns here, in the worker, and not when the reader next takes the buffer.
impl Drop for Batch {
    fn drop(&mut self) {
        match self.records.get_mut() {
            // Plain records own nothing, and need not be looked at one by one.
            Some(records) if self.plain.is_some() => records.drain(..).for_each(mem::forget),
            Some(records) => records.clear(),
            None => {}
        }
    }
}
