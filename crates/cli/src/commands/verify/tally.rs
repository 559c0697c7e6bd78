//! The last line of an audit.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The ways in which a record is bad. Each counts once, under the first of these that applies.
const STATUSES: [&str; 6] =
    ["invalid", "conflict", "none", "multiple", "no_answer", "wrong_answer"];

#[derive(Default)]
pub struct Tally {
    records: AtomicU64,
    bad: [AtomicU64; STATUSES.len()],
}

impl Tally {
    pub fn add_records(&self, count: usize) {
        self.records.fetch_add(count as u64, Relaxed);
    }

    pub fn add_bad(&self, status: &str) {
        let counters = STATUSES.iter().zip(&self.bad).filter(|(name, _)| **name == status);
        counters.for_each(|(_, counter)| _ = counter.fetch_add(1, Relaxed));
    }

    pub fn describe(&self) -> String {
        let counts = self.bad.each_ref().map(|counter| counter.load(Relaxed));
        let (records, bad) = (self.records.load(Relaxed), counts.iter().sum::<u64>());
        let met = STATUSES.iter().zip(counts).filter(|(_, count)| *count > 0);
        let kinds: String = met.map(|(status, count)| format!(", {status}: {count}")).collect();
        format!("records: {records}, good: {}, bad: {bad}{kinds}", records - bad)
    }
}
