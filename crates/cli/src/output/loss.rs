//! What it would cost to replace an input with the output.
//!
//! A puzzle counts as lost unless the output is known to hold it, so a command that says nothing
//! about its puzzles cannot destroy them.

use std::collections::HashMap;
use std::fmt;

use ninebit_core::Marks;
use ninebit_formats::Record;

use crate::chunk::Chunk;

/// The first thing that the output lacks.
#[derive(Clone, Debug)]
pub struct Loss {
    what: &'static str,
    source: String,
    line: u64,
}

/// The records of one chunk that the output accounts for.
#[derive(Clone, Debug)]
pub struct Ledger {
    /// How many on each line. A line of JSON may hold many.
    accounted: HashMap<u64, usize>,
    /// Whether a saved game's puzzle has been swapped for its progress.
    from_progress: bool,
}

impl Ledger {
    pub fn new(from_progress: bool) -> Self {
        Self { accounted: HashMap::new(), from_progress }
    }

    pub fn account_for(&mut self, record: &Record) {
        *self.accounted.entry(record.line).or_default() += 1;
    }

    /// Compares the accounts with `chunk`, and starts afresh.
    pub fn settle(&mut self, chunk: &Chunk) -> Option<Loss> {
        let loss = chunk.records().iter().find_map(|record| {
            let what = self.lost_of(record)?;
            Some(Loss { what, source: chunk.source().into(), line: record.line })
        });
        self.accounted.clear();
        loss
    }

    fn lost_of(&mut self, record: &Record) -> Option<&'static str> {
        let Ok(clues) = &record.puzzle else { return Some("the unreadable puzzle") };
        // No format holds both the givens and a player's progress.
        if let Some(progress) = record.progress()
            && (self.from_progress
                || progress.filled != clues.givens()
                || progress.marks != Marks::from(&progress.filled))
        {
            return Some("the saved game");
        }
        match self.accounted.get_mut(&record.line) {
            Some(count @ 1..) => *count -= 1,
            _ if clues.only_givens().is_none() => return Some("the pencil marks"),
            _ => return Some("the puzzle"),
        }
        None
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}:{}", self.what, self.source, self.line)
    }
}
