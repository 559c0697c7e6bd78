//! Consecutive records of one input.

use std::sync::Arc;

use super::{Content, Record};

/// One or more consecutive records of one input.
#[derive(Debug)]
pub struct Batch {
    /// The input's name in messages.
    pub source: Arc<str>,
    pub(super) records: Vec<Record>,
}

impl Batch {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether marks define the puzzle at `index`. Like `len`, it never has to make the records.
    pub fn has_marks_at(&self, index: usize) -> bool {
        matches!(self.records[index].content, Content::Marks(_))
    }

    /// The first call may have to make the records, so leave it to a worker, outside any lock.
    pub fn records(&self) -> &[Record] {
        &self.records
    }
}
