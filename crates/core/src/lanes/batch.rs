//! Many puzzles: each lane searches its own, depth first, and then takes the next.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;

use super::bank::{Bank, lanes_in};
use super::queue::Queue;
use super::stack::Stack;
use crate::search::is_cancelled;
use crate::{CancelToken, Start};

/// What is left of one puzzle's search.
#[derive(Clone, Default)]
pub struct Search {
    pub puzzle: usize,
    /// The boards still to be searched, the next one last.
    pub waiting: Stack,
}

/// Searches until so few puzzles are left that each is better served by all the lanes, and returns
/// those. `found` gets the puzzle's index and the lane of each solution, and breaks to drop that puzzle.
#[inline(always)]
pub fn search_most<S: Simd>(
    bank: &mut Bank<S>,
    starts: &[Start<'_>],
    cancel: Option<&CancelToken>,
    mut found: impl FnMut(usize, &Bank<S>, usize) -> ControlFlow<()>,
) -> Vec<Search> {
    let mut queue = Queue::new(bank.simd, starts);
    let mut searches = vec![Search::default(); Bank::<S>::WIDTH.min(starts.len())];
    let mut busy: u64 = (1 << searches.len()) - 1;
    let mut free = busy;
    loop {
        for lane in lanes_in(free) {
            let search = &mut searches[lane];
            if let Some(board) = search.waiting.pop() {
                bank.load(lane, board);
            } else if let Some(puzzle) = queue.start_next(bank, lane) {
                search.puzzle = puzzle;
            } else {
                busy &= !(1 << lane);
            }
        }
        if busy.count_ones() as usize <= Bank::<S>::WIDTH / 8 || is_cancelled(cancel) {
            break;
        }

        let findings = bank.round();
        for lane in lanes_in(findings.stuck & busy) {
            bank.branch(lane, searches[lane].waiting.push());
        }
        for lane in lanes_in(findings.solved & busy) {
            let search = &mut searches[lane];
            if found(search.puzzle, bank, lane).is_break() {
                search.waiting.clear();
            }
        }
        free = (findings.dead | findings.solved) & busy;
    }

    let unfinished = lanes_in(busy).map(|lane| {
        let mut search = std::mem::take(&mut searches[lane]);
        bank.save(lane, search.waiting.push());
        search
    });
    unfinished.collect()
}
