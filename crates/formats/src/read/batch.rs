//! Consecutive records of one input.

use std::mem;
use std::sync::OnceLock;

use super::fast::run::Run;
use super::pool::{Pool, Pooled};
use crate::{Clues, Record};

/// Consecutive records of one input. Only a batch of [loose text](Self::loose_text) has none.
#[derive(Debug)]
pub struct Batch {
    records: OnceLock<Pooled<Record>>,
    /// Lines that have been checked but not yet made into records, and the number of the first.
    run: Option<(Pooled<u8>, Run, u64)>,
    loose_text: Vec<u8>,
}

static EMPTIED: Pool<Record> = Pool::new();
/// These keep the records of their last run, whose columns have room for the next one's.
static ROWS: Pool<Record> = Pool::new();

fn pooled(pool: &'static Pool<Record>, fill: impl FnOnce(&mut Vec<Record>)) -> Pooled<Record> {
    let mut pooled = pool.take();
    fill(&mut pooled);
    pooled
}

impl Batch {
    pub(super) fn of_records(records: impl Iterator<Item = Record>) -> Self {
        let records = pooled(&EMPTIED, |all| all.extend(records)).into();
        Self { records, run: None, loose_text: Vec::new() }
    }

    pub(super) fn of_loose_text(loose_text: Vec<u8>) -> Self {
        Self { records: OnceLock::new(), run: None, loose_text }
    }

    pub(super) fn of_run(bytes: Pooled<u8>, run: Run, first_line: u64) -> Self {
        Self {
            records: OnceLock::new(),
            run: Some((bytes, run, first_line)),
            loose_text: Vec::new(),
        }
    }

    /// With [`keep_text`](crate::ReadOptions::keep_text), bytes that are in no record's clipping,
    /// such as the comments after the last.
    pub fn loose_text(&self) -> &[u8] {
        &self.loose_text
    }

    /// The number of records.
    #[expect(clippy::len_without_is_empty, reason = "a batch of records is never empty")]
    pub fn len(&self) -> usize {
        self.run.as_ref().map_or_else(|| self.records().len(), |(_, run, _)| run.starts.len())
    }

    /// Whether marks define the puzzle at `index`. Like `len`, it never has to make the records.
    #[doc(hidden)]
    pub fn has_marks_at(&self, index: usize) -> bool {
        let has_marks = |record: &Record| matches!(record.puzzle, Ok(Clues::Marks(_)));
        self.run.is_none() && self.records().get(index).is_some_and(has_marks)
    }

    /// The records. The first call may have to make them, so it is best left to the thread that will
    /// use them.
    pub fn records(&self) -> &[Record] {
        match &self.run {
            Some((bytes, run, line)) => {
                let pool = if run.has_columns() { &ROWS } else { &EMPTIED };
                self.records.get_or_init(|| pooled(pool, |all| run.records(bytes, *line, all)))
            }
            None => self.records.get().map_or(&[], |records| records),
        }
    }
}

/// Frees the columns here, in the worker, and not when the reader next takes the buffer.
impl Drop for Batch {
    fn drop(&mut self) {
        let Some(records) = self.records.get_mut() else { return };
        match &self.run {
            Some((_, run, _)) if run.has_columns() => {}
            // These own nothing, and need not be looked at one by one.
            Some(_) => records.drain(..).for_each(mem::forget),
            None => records.clear(),
        }
    }
}
