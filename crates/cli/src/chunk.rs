//! The piece of input that a command answers in one go.

use std::ops::Range;
use std::sync::Arc;

use ninebit_formats::{Batch, Record};
use ninebit_jobs::Portion;

/// Consecutive records of one input.
#[derive(Clone, Debug)]
pub struct Chunk {
    /// The input's name in messages.
    source: Arc<str>,
    batch: Arc<Batch>,
    range: Range<usize>,
    /// How many records of all inputs came before these.
    before: usize,
}

impl Chunk {
    pub fn whole(source: Arc<str>, batch: Batch) -> Self {
        Self { source, range: 0..batch.len(), batch: Arc::new(batch), before: 0 }
    }

    pub fn records(&self) -> &[Record] {
        &self.batch.records()[self.range.clone()]
    }

    /// Bytes of the input that a filter copies, and that belong to no record.
    pub fn loose_text(&self) -> &[u8] {
        self.batch.loose_text()
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn len(&self) -> usize {
        self.range.len()
    }

    pub fn is_empty(&self) -> bool {
        self.range.is_empty()
    }

    /// Its records, for a job.
    pub fn portion(&self) -> Portion<'_> {
        Portion { source: &self.source, records: self.records(), before: self.before as u64 }
    }

    pub fn starts_with_marks(&self) -> bool {
        self.batch.has_marks_at(self.range.start)
    }

    /// The length of the batch that this is a part of.
    pub fn batch_len(&self) -> usize {
        self.batch.len()
    }

    /// Splits off the first records, `most` of them or all.
    pub fn split_off(&mut self, most: usize, before: usize) -> Self {
        let front = self.range.start..self.range.start + most.min(self.range.len());
        self.range.start = front.end;
        Self { range: front, before, ..self.clone() }
    }
}
