//! One puzzle on all the lanes, for counting. Order does not matter, so a board stays in its lane
//! and all the lanes share one stack.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;

use super::bank::{Bank, lanes_in};
use super::guard::Guard;
use super::stack::Stack;
use crate::Start;

/// Searches `waiting`, telling `found` how many solutions each round met. If that breaks, what is
/// left to search stays in `waiting`.
#[inline(always)]
pub fn count<S: Simd>(
    simd: S,
    start: Start<'_>,
    guard: &mut Guard<'_>,
    waiting: &mut Stack,
    mut found: impl FnMut(u64) -> ControlFlow<()>,
) {
    let mut bank = Bank::for_one(simd, start);
    let mut busy = 0;
    loop {
        for lane in lanes_in(Bank::<S>::EVERY_LANE & !busy) {
            let Some(board) = waiting.pop() else { break };
            bank.load(lane, board);
            busy |= 1 << lane;
        }
        if busy == 0 {
            return;
        }
        let findings = bank.round();
        for lane in lanes_in(findings.stuck & busy) {
            bank.branch(lane, waiting.push());
        }
        let solutions = (findings.solved & busy).count_ones();
        let is_lost = guard.is_lost(busy.count_ones() as usize, solutions > 0);
        let must_stop = found(solutions.into()).is_break();
        busy &= !(findings.dead | findings.solved);

        if is_lost || must_stop {
            for lane in lanes_in(std::mem::take(&mut busy)) {
                bank.save(lane, waiting.push());
            }
            if must_stop {
                return;
            }
            guard.prune(waiting);
        }
    }
}
