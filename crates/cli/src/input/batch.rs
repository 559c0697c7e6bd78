//! Consecutive records of one input.

use std::sync::{Arc, OnceLock};

use super::plain::PlainRun;
use super::pool::{Pool, Pooled};
use super::{Content, Record};

/// Enough to keep the SIMD lanes full, and few enough for the cache and for 64 threads in 64 MiB.
pub const BATCH_LEN: usize = 2048;

/// One or more consecutive records of one input.
#[derive(Debug)]
pub struct Batch {
    /// The input's name in messages.
    pub source: Arc<str>,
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

/// An empty list with room left by an earlier batch.
pub(super) fn record_buffer() -> Pooled<Record> {
    static POOL: Pool<Record> = Pool::new();
    let mut records = POOL.take();
    records.clear();
    records
}

impl Batch {
    pub(super) fn of_records(source: Arc<str>, records: Pooled<Record>) -> Self {
        Self { source, records: records.into(), plain: None }
    }

    pub(super) fn of_plain(source: Arc<str>, block: PlainBlock) -> Self {
        Self { source, records: OnceLock::new(), plain: Some(block) }
    }

    pub fn len(&self) -> usize {
        self.plain.as_ref().map_or_else(|| self.records().len(), |block| block.run.lines)
    }

    /// Whether marks define the puzzle at `index`. Like `len`, it never has to make the records.
    pub fn has_marks_at(&self, index: usize) -> bool {
        self.plain.is_none() && matches!(self.records()[index].content, Content::Marks(_))
    }

    /// The first call may have to make the records, so leave it to a worker, outside any lock.
    pub fn records(&self) -> &[Record] {
        self.records.get_or_init(|| {
            let mut records = record_buffer();
            if let Some(block) = &self.plain {
                records.extend(block.run.records(&block.bytes[block.start..], block.first_line));
            }
            records
        })
    }

    /// The headings of every record's columns.
    pub(super) fn headings(&self) -> impl Iterator<Item = &Arc<str>> {
        let records = self.records.get().into_iter().flat_map(|records| records.iter());
        records.flat_map(Record::columns).map(|column| &column.heading)
    }
}

/// Frees the columns here, in the worker, and not when the reader next takes the buffer.
impl Drop for Batch {
    fn drop(&mut self) {
        if let Some(records) = self.records.get_mut() {
            records.clear();
        }
    }
}
