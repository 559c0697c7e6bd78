//! The cure for searches that would seem to hang.
//!
//! A sparse puzzle can hide a small contradiction that the lanes meet again in millions of
//! subtrees. People make such puzzles by mistyping. So when solutions stop coming, the waiting
//! boards are shown to a [`DeadEndSearch`], which may prove them dead. This only prunes, so it
//! changes neither the counts nor the order of solutions.

use super::board::Board;
use super::dead_end::DeadEndSearch;
use super::stack::Stack;
use crate::{Marks, Start};

/// Boards swept with no solution before the first check. The hardest ordinary puzzles stay below.
const PATIENCE: u64 = 8192;

/// A node of the dead-end search takes as long as some 60 boards do, so a puzzle that is merely
/// hard loses about a third of its time to the guard.
const BOARDS_PER_NODE: u64 = 256;

/// Enough nodes to find a solution where there are many.
const FEWEST_NODES: u64 = 64;

/// Keeps one check short enough for a cancellation to take effect promptly.
const MOST_NODES: u64 = 20_000;

#[derive(Clone)]
pub struct Guard<'a> {
    start: Start<'a>,
    search: Option<Box<DeadEndSearch>>,
    /// Boards swept since the last solution.
    fruitless: u64,
    next_check: u64,
}

impl<'a> Guard<'a> {
    pub fn new(start: Start<'a>) -> Self {
        Self { start, search: None, fruitless: 0, next_check: PATIENCE }
    }

    /// Takes note of a round, and says whether it is time to [`prune`](Self::prune).
    #[inline(always)]
    pub fn is_lost(&mut self, boards: usize, found_any: bool) -> bool {
        self.fruitless += boards as u64;
        if found_any {
            (self.fruitless, self.next_check) = (0, PATIENCE);
        }
        self.fruitless >= self.next_check
    }

    /// Drops dead boards from the top of `waiting`, for a time in proportion to that spent so far.
    #[cold]
    pub fn prune(&mut self, waiting: &mut Stack) {
        let share = (self.fruitless / BOARDS_PER_NODE).min(MOST_NODES);
        self.next_check = self.fruitless + share * BOARDS_PER_NODE;
        let per_attempt = (share / 4).max(FEWEST_NODES);
        let mut budget = 4 * per_attempt;

        // Neighbours on the stack descend from one board. If their union is dead, so are they all.
        let search = self.search.get_or_insert_with(|| Box::new(DeadEndSearch::new()));
        let mut group = 16;
        while group > 0 && budget > 0 && !waiting.is_empty() {
            let kept = waiting.len().saturating_sub(group);
            let union = Board::union(waiting.above(kept));
            let marks = Marks::from_fn(|cell| union.candidates(cell) & self.start.allowed(cell));
            let mut nodes = per_attempt;
            if search.is_solvable(marks, &mut nodes) == Some(false) {
                waiting.pop_down_to(kept);
                group = (2 * group).min(kept);
            } else {
                group /= 4;
            }
            budget = budget.saturating_sub(per_attempt - nodes);
        }
    }
}
