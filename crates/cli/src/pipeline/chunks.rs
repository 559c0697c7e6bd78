//! Cuts the inputs' batches into pieces of work.

use std::iter::Peekable;
use std::time::Duration;

use ninebit_jobs::Pace;

use crate::chunk::Chunk;
use crate::input::{InputError, Inputs};

/// So many puzzles of a quick job keep the SIMD lanes full.
const QUICK_CHUNK: usize = 4096;

/// The most records in the next chunk of `rest`.
fn chunk_len(pace: Pace, rest: &Chunk, streak: Streak) -> usize {
    match pace {
        // Handing out and writing one at a time would take longer than the easiest puzzles do.
        Pace::Slow => (streak.0 / 32).clamp(1, 64),
        // A pencil-mark puzzle can take as long as thousands of ordinary ones, so even a short file
        // of them is shared out.
        _ if rest.starts_with_marks() => rest.batch_len().div_ceil(4),
        _ => QUICK_CHUNK,
    }
}

/// How many chunks may be under way or waiting for a slow one before them. This bounds memory.
pub fn lead(pace: Pace, threads: usize) -> usize {
    match pace {
        // The other threads run far ahead of one that has a puzzle of minutes.
        Pace::Slow => 1 << 15,
        _ => 16 + 2 * threads,
    }
}

/// How many records in a row a worker has found to be quick.
#[derive(Clone, Copy, Default)]
pub struct Streak(usize);

impl Streak {
    pub fn add(&mut self, records: usize, took: Duration) {
        let is_quick = took < Duration::from_micros(100) * records as u32;
        self.0 = if is_quick { self.0.saturating_add(records) } else { 0 };
    }
}

pub struct Task {
    /// The task's place in the output, from 0.
    pub ticket: usize,
    pub chunk: Result<Chunk, InputError>,
}

pub struct Chunks {
    inputs: Peekable<Inputs>,
    pace: Pace,
    /// What is left of the latest batch.
    rest: Option<Chunk>,
    next_ticket: usize,
    records: usize,
}

impl Chunks {
    pub fn new(inputs: Inputs, pace: Pace) -> Self {
        Self { inputs: inputs.peekable(), pace, rest: None, next_ticket: 0, records: 0 }
    }

    /// Whether the input, as far as it has arrived, is one record or none.
    pub fn has_one_record_at_most(&mut self) -> bool {
        match self.inputs.peek() {
            Some(Ok(chunk)) => self.next_ticket == 0 && chunk.batch_len() == 1,
            Some(Err(_)) | None => true,
        }
    }

    fn next_chunk(&mut self, streak: Streak) -> Option<Result<Chunk, InputError>> {
        let mut rest = match self.rest.take() {
            Some(rest) => rest,
            None => match self.inputs.next()? {
                Ok(whole) => whole,
                Err(error) => return Some(Err(error)),
            },
        };
        let chunk = rest.split_off(chunk_len(self.pace, &rest, streak), self.records);
        self.records += chunk.len();
        self.rest = (!rest.is_empty()).then_some(rest);
        Some(Ok(chunk))
    }

    pub fn next_task(&mut self, streak: Streak) -> Option<Task> {
        let task = Task { ticket: self.next_ticket, chunk: self.next_chunk(streak)? };
        self.next_ticket += 1;
        Some(task)
    }
}
