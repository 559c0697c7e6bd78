//! The lane engine: each 16-bit SIMD lane searches its own puzzle, depth first.

mod board;
mod dead_end;
mod kernel;

use fearless_simd::{dispatch, prelude::*};

use crate::search::{Visitor, is_cancelled};
use crate::{CancelToken, InstructionSet, Start};
use board::Board;
use kernel::Lanes;

/// Dead ends in a row after which a lane has its waiting boards checked. Hard puzzles stay below it.
const PATIENCE: u32 = 1000;

#[derive(Clone, Default)]
struct Lane {
    puzzle: usize,
    waiting: Vec<Board>,
    failures: u32,
}

pub fn search(
    set: InstructionSet,
    starts: &[Start<'_>],
    cancel: Option<&CancelToken>,
    visit: Visitor<'_>,
) {
    dispatch!(set.level, simd => run(simd, starts, cancel, visit));
}

#[inline(always)]
fn run<S: Simd>(simd: S, starts: &[Start<'_>], cancel: Option<&CancelToken>, visit: Visitor<'_>) {
    let mut boards = Lanes::new(simd);
    let mut lanes = vec![Lane::default(); S::u16s::LEN];
    let mut queue = starts.iter().enumerate();
    let mut busy = 0u64;
    for (lane, (puzzle, &start)) in (0..S::u16s::LEN).zip(&mut queue) {
        boards.load(lane, &board::from_start(start));
        lanes[lane].puzzle = puzzle;
        busy |= 1 << lane;
    }
    while busy != 0 && !is_cancelled(cancel) {
        for b in 0..9 {
            boards.refresh_triads(b);
        }
        // A second sweep between two looks at the lanes spreads the cost of branching.
        boards.sweep(simd);
        let status = boards.sweep(simd);

        let stuck = status.stuck & !status.solved & busy;
        if stuck != 0 {
            let choice = boards.choose(simd);
            for lane in set_bits(stuck) {
                let slot = usize::from(choice[lane] & 0x7f);
                let mut rest = boards.board(lane);
                let lowest = rest[slot] & rest[slot].wrapping_neg();
                rest[slot] ^= lowest;
                lanes[lane].waiting.push(rest);
                boards.cells[slot][lane] = lowest;
            }
        }

        for index in set_bits((status.dead | status.solved) & busy) {
            let lane = &mut lanes[index];
            lane.failures += 1;
            if status.solved >> index & 1 == 1 {
                lane.failures = 0;
                if visit(lane.puzzle, &board::to_solution(&boards.board(index))).is_break() {
                    lane.waiting.clear();
                }
            }
            if lane.failures == PATIENCE {
                lane.failures = 0;
                while lane.waiting.pop_if(|board| dead_end::is_dead_end(board, cancel)).is_some() {}
            }
            if let Some(board) = lane.waiting.pop() {
                boards.load(index, &board);
            } else if let Some((puzzle, &start)) = queue.next() {
                boards.load(index, &board::from_start(start));
                (lane.puzzle, lane.failures) = (puzzle, 0);
            } else {
                busy &= !(1 << index);
            }
        }
    }
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
