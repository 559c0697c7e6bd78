//! The lane engine: each 16-bit SIMD lane holds a different board. `docs/engine.md` has the design.
//!
//! Everything is generic over the instruction set and `#[inline(always)]`, so that each set gets
//! its own copy. Arrays of vectors are filled by plain loops, because a closure or `array::map`
//! that is not inlined would be compiled without the instruction set.

mod bank;
mod batch;
mod board;
mod branch;
mod masks;
mod ordered;
#[cfg(feature = "rayon")]
pub mod parallel;
mod queue;
mod stack;
mod sweep;
mod transpose;
mod unordered;

use std::mem::{discriminant, replace};
use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use crate::search::{Visitor, is_cancelled};
use crate::{CancelToken, InstructionSet, Solution, Start};
use bank::Bank;
use batch::Search;

/// What every search needs besides its puzzles.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub instruction_set: InstructionSet,
    pub cancel: Option<&'a CancelToken>,
}

/// Shows `visit` the solutions of each start, in the same order however many lanes there are.
pub fn search(context: Context<'_>, starts: &[Start<'_>], visit: Visitor<'_>) {
    for (offset, run) in runs_of_one_kind(starts) {
        let visit = |index, solution: &Solution| visit(offset + index, solution);
        dispatch!(context.instruction_set.level, simd => search_on(simd, run, context.cancel, visit));
    }
}

/// The number of solutions of each start, up to `limit`, which is not 0.
pub fn count(context: Context<'_>, starts: &[Start<'_>], limit: u64) -> Vec<u64> {
    let mut counts = vec![0; starts.len()];
    for (offset, run) in runs_of_one_kind(starts) {
        let counts = &mut counts[offset..];
        dispatch!(context.instruction_set.level, simd => count_on(simd, run, context.cancel, limit, counts));
    }
    counts
}

/// Givens and marks are swept by different rules, so they cannot share a round.
fn runs_of_one_kind<'a>(starts: &'a [Start<'a>]) -> impl Iterator<Item = (usize, &'a [Start<'a>])> {
    let runs = starts.chunk_by(|a, b| discriminant(a) == discriminant(b));
    runs.scan(0, |end, run| Some((replace(end, *end + run.len()), run)))
}

#[inline(always)]
fn search_on<S: Simd>(
    simd: S,
    starts: &[Start<'_>],
    cancel: Option<&CancelToken>,
    mut visit: impl FnMut(usize, &Solution) -> ControlFlow<()>,
) {
    let mut bank = Bank::new(simd, starts);
    let unfinished = batch::search_most(
        &mut bank,
        starts,
        cancel,
        #[inline(always)]
        |puzzle, bank: &Bank<S>, lane| visit(puzzle, &bank.solution(lane)),
    );
    for Search { puzzle, waiting } in unfinished {
        bank.assign_all(starts[puzzle]);
        ordered::search(&mut bank, waiting, cancel, |solution| visit(puzzle, solution));
    }
}

#[inline(always)]
fn count_on<S: Simd>(
    simd: S,
    starts: &[Start<'_>],
    cancel: Option<&CancelToken>,
    limit: u64,
    counts: &mut [u64],
) {
    let mut bank = Bank::new(simd, starts);
    let mut add = |puzzle: usize, solutions| {
        counts[puzzle] = counts[puzzle].saturating_add(solutions).min(limit);
        let go_on = counts[puzzle] < limit && !is_cancelled(cancel);
        if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let unfinished = batch::search_most(&mut bank, starts, cancel, |puzzle, _, _| add(puzzle, 1));
    for Search { puzzle, mut waiting } in unfinished {
        bank.assign_all(starts[puzzle]);
        unordered::count(&mut bank, &mut waiting, |solutions| add(puzzle, solutions));
    }
}
