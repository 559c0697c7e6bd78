//! Shares attempts among threads, such that the puzzles do not depend on who made which.
//!
//! A puzzle's attempts are handed out in order, and the lowest that succeeds wins. While puzzles
//! come easily, a batch holds one attempt at each of many. While they are rare, every thread works
//! on the next few, so that little is lost when the run is stopped.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use ninebit_core::{Attempt, Cancelled, Generated};
use parking_lot::{Condvar, Mutex};

pub struct Schedule {
    state: Mutex<State>,
    changed: Condvar,
    batch_len: usize,
    threads: usize,
}

struct State {
    /// The puzzles that are still to be taken.
    wanted: Range<u64>,
    /// The first few of those.
    slots: VecDeque<Slot>,
    attempts_made: u64,
    found: u64,
    is_closed: bool,
}

#[derive(Default)]
struct Slot {
    handed_out: u64,
    under_way: u64,
    best: Option<Generated>,
}

impl Slot {
    fn is_settled(&self) -> bool {
        self.best.is_some() && self.under_way == 0
    }
}

impl Schedule {
    pub fn new(wanted: Range<u64>, batch_len: usize, threads: usize) -> Self {
        let state =
            State { wanted, slots: VecDeque::new(), attempts_made: 0, found: 0, is_closed: false };
        Self { state: Mutex::new(state), changed: Condvar::new(), batch_len, threads }
    }

    /// Has `attempt` deal with batches until the schedule is closed.
    pub fn work(&self, attempt: impl Fn(&[Attempt]) -> Result<Vec<Generated>, Cancelled>) {
        // Whatever ends one worker, even a panic, must not leave the others waiting for it.
        struct Closer<'a>(&'a Schedule);
        impl Drop for Closer<'_> {
            fn drop(&mut self) {
                self.0.close();
            }
        }
        let _closer = Closer(self);
        while let Some(batch) = self.next_batch()
            && let Ok(found) = attempt(&batch)
        {
            self.state.lock().record(&batch, found);
            self.changed.notify_all();
        }
    }

    /// The next puzzles in order, after waiting up to `patience` for the first of them.
    pub fn take_due(&self, patience: Duration) -> Vec<Generated> {
        let none_due = |state: &mut State| !state.slots.front().is_some_and(Slot::is_settled);
        let mut state = self.state.lock();
        self.changed.wait_while_for(&mut state, none_due, patience);
        let count = state.slots.iter().take_while(|slot| slot.is_settled()).count();
        state.wanted.start += count as u64;
        self.changed.notify_all();
        state.slots.drain(..count).filter_map(|slot| slot.best).collect()
    }

    pub fn attempts_made(&self) -> u64 {
        self.state.lock().attempts_made
    }

    pub fn close(&self) {
        self.state.lock().is_closed = true;
        self.changed.notify_all();
    }

    fn next_batch(&self) -> Option<Vec<Attempt>> {
        let mut state = self.state.lock();
        while !state.is_closed {
            let batch = state.hand_out(self.batch_len as u64, self.threads as u64);
            if !batch.is_empty() {
                return Some(batch);
            }
            self.changed.wait(&mut state);
        }
        None
    }
}

impl State {
    fn hand_out(&mut self, batch_len: u64, threads: u64) -> Vec<Attempt> {
        // Attempts beyond a puzzle's first success are wasted, so few are under way at once.
        let at_once = (self.attempts_made / (self.found + 1) / 4).max(1);
        let wanted = self.wanted.end - self.wanted.start;
        let len = wanted.saturating_mul(at_once).div_ceil(threads).min(batch_len) as usize;
        // This bounds memory while one puzzle is slow, or the output is.
        let reach = wanted.min(4096 + 2 * batch_len * threads) as usize;
        let mut batch = Vec::with_capacity(len);
        for place in 0..reach {
            if batch.len() == len {
                break;
            }
            if place == self.slots.len() {
                self.slots.push_back(Slot::default());
            }
            let slot = &mut self.slots[place];
            while slot.best.is_none() && slot.under_way < at_once && batch.len() < len {
                let index = self.wanted.start + place as u64;
                batch.push(Attempt { index, number: slot.handed_out });
                slot.handed_out += 1;
                slot.under_way += 1;
            }
        }
        batch
    }

    fn record(&mut self, batch: &[Attempt], found: Vec<Generated>) {
        let place = |attempt: &Attempt| (attempt.index - self.wanted.start) as usize;
        batch.iter().for_each(|attempt| self.slots[place(attempt)].under_way -= 1);
        self.attempts_made += batch.len() as u64;
        self.found += found.len() as u64;
        for generated in found {
            let best = &mut self.slots[place(&generated.attempt)].best;
            if best.is_none_or(|best| generated.attempt < best.attempt) {
                *best = Some(generated);
            }
        }
    }
}
