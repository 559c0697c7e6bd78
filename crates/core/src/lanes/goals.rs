//! The two things that a search can be for.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::guard::Guard;
use super::stack::Stack;
use super::{ordered, unordered};
use crate::search::{Visitor, is_cancelled};
use crate::{CancelToken, Solution, Start};

/// What puzzles are searched for.
pub trait Goal {
    /// Takes a solution, whose digits it may read. A break ends the search of that puzzle.
    fn found(&mut self, puzzle: usize, read: impl FnOnce() -> Solution) -> ControlFlow<()>;

    /// Searches the rest of one puzzle on all the lanes.
    fn finish<S: Simd>(&mut self, simd: S, puzzle: usize, start: Start<'_>, waiting: &mut Stack);
}

/// Shows each solution to a visitor.
pub struct Listing<'a> {
    pub visit: Visitor<'a>,
    /// The index that the visitor knows the first puzzle by.
    pub offset: usize,
    pub cancel: Option<&'a CancelToken>,
}

impl Goal for Listing<'_> {
    #[inline(always)]
    fn found(&mut self, puzzle: usize, read: impl FnOnce() -> Solution) -> ControlFlow<()> {
        (self.visit)(self.offset + puzzle, &read())
    }

    #[inline(always)]
    fn finish<S: Simd>(&mut self, simd: S, puzzle: usize, start: Start<'_>, waiting: &mut Stack) {
        ordered::search(simd, start, waiting, self.cancel, |solution| {
            (self.visit)(self.offset + puzzle, solution)
        });
    }
}

/// Counts the solutions of each puzzle, up to a limit that is not 0.
pub struct Counting<'a> {
    pub counts: &'a mut [u64],
    pub limit: u64,
    pub cancel: Option<&'a CancelToken>,
}

impl Counting<'_> {
    #[inline(always)]
    fn add(&mut self, puzzle: usize, solutions: u64) -> ControlFlow<()> {
        let count = &mut self.counts[puzzle];
        *count = count.saturating_add(solutions).min(self.limit);
        let go_on = *count < self.limit && !is_cancelled(self.cancel);
        if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Goal for Counting<'_> {
    #[inline(always)]
    fn found(&mut self, puzzle: usize, _: impl FnOnce() -> Solution) -> ControlFlow<()> {
        self.add(puzzle, 1)
    }

    #[inline(always)]
    fn finish<S: Simd>(&mut self, simd: S, puzzle: usize, start: Start<'_>, waiting: &mut Stack) {
        unordered::count(simd, start, &mut Guard::new(start), waiting, |solutions| {
            self.add(puzzle, solutions)
        });
    }
}
