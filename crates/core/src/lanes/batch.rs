//! Many puzzles: each lane searches its own, depth first, and then takes the next.

use fearless_simd::prelude::*;

use super::bank::{Bank, lanes_in};
use super::goals::Goal;
use super::queue::Queue;
use super::stack::Stack;
use crate::search::is_cancelled;
use crate::{CancelToken, Start};

/// A puzzle that keeps its lane for this many rounds, or up to twice as many, gets all the lanes.
const ROUNDS_ALLOWED: u32 = 1024;

#[derive(Clone, Default)]
struct Lane {
    puzzle: usize,
    waiting: Stack,
}

/// Searches `starts`, which are all givens or all marks.
#[inline(always)]
pub fn search<S: Simd>(
    simd: S,
    starts: &[Start<'_>],
    cancel: Option<&CancelToken>,
    goal: &mut impl Goal,
) {
    let mut bank = Bank::new(simd, starts);
    let mut queue = Queue::new(simd, starts);
    let mut lanes = vec![Lane::default(); Bank::<S>::WIDTH.min(starts.len())];
    let mut busy: u64 = (1 << lanes.len()) - 1;
    let mut free = busy;
    // The lanes whose puzzle has not changed since the last multiple of `ROUNDS_ALLOWED`.
    let (mut lingering, mut rounds) = (0, 0_u32);
    while busy != 0 && !is_cancelled(cancel) {
        for index in lanes_in(free) {
            let lane = &mut lanes[index];
            if let Some(board) = lane.waiting.pop() {
                bank.load(index, board);
            } else if let Some(puzzle) = queue.start_next(&mut bank, index) {
                lane.puzzle = puzzle;
                lingering &= !(1 << index);
            } else {
                busy &= !(1 << index);
            }
        }

        rounds = rounds.wrapping_add(1);
        let overdue = if busy.count_ones() as usize <= Bank::<S>::WIDTH / 8 {
            busy
        } else if rounds % ROUNDS_ALLOWED == 0 {
            std::mem::replace(&mut lingering, busy) & busy
        } else {
            0
        };
        if overdue != 0 {
            for index in lanes_in(overdue) {
                let Lane { puzzle, waiting } = &mut lanes[index];
                bank.save(index, waiting.push());
                goal.finish(simd, *puzzle, starts[*puzzle], waiting);
                waiting.clear();
            }
            free = overdue;
            continue;
        }

        let findings = bank.round();
        for index in lanes_in(findings.stuck & busy) {
            bank.branch(index, lanes[index].waiting.push());
        }
        for index in lanes_in(findings.solved & busy) {
            let flow = goal.found(
                lanes[index].puzzle,
                #[inline(always)]
                || bank.solution(index),
            );
            if flow.is_break() {
                lanes[index].waiting.clear();
            }
        }
        free = (findings.dead | findings.solved) & busy;
    }
}
