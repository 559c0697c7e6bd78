//! `solve --stats`

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use crate::commands::shared::outcome::Outcome;
use crate::messages;

const WORDS: [&str; 6] = ["unique", "solved", "multiple", "none", "conflict", "invalid"];

/// The outcomes of one chunk, in the order of [`WORDS`].
#[derive(Default)]
pub struct Tally([u64; WORDS.len()]);

impl Tally {
    pub fn add(&mut self, outcome: Outcome<'_>) {
        let index = match outcome {
            Outcome::Unique(_) => 0,
            Outcome::Solved(_) => 1,
            Outcome::Multiple(_) => 2,
            Outcome::None => 3,
            Outcome::Conflict(_) => 4,
            Outcome::Invalid(_) => 5,
        };
        self.0[index] += 1;
    }
}

/// The outcomes of the whole run, shared by the workers.
pub struct Stats {
    started: Instant,
    totals: [AtomicU64; WORDS.len()],
}

impl Stats {
    pub fn start() -> Self {
        Self { started: Instant::now(), totals: Default::default() }
    }

    pub fn add(&self, tally: Tally) {
        for (total, count) in self.totals.iter().zip(tally.0) {
            total.fetch_add(count, Relaxed);
        }
    }

    pub fn print(self, engine: &str, threads: usize) {
        let seconds = self.started.elapsed().as_secs_f64();
        let totals = self.totals.map(AtomicU64::into_inner);
        let puzzles: u64 = totals.iter().sum();
        let met = totals.iter().zip(WORDS).filter(|(total, _)| **total > 0);
        let tally: String = met.map(|(total, word)| format!(", {word}: {total}")).collect();
        messages::print(format_args!("puzzles: {puzzles}{tally}"));
        messages::print(format_args!(
            "time: {seconds:.3} s, puzzles per second: {:.0}, threads: {threads}, engine: {engine}",
            puzzles as f64 / seconds,
        ));
    }
}
