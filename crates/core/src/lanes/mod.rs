//! The lane engine: each 16-bit SIMD lane holds a different board. `docs/engine.md` has the design.
//!
//! Everything is generic over the instruction set and `#[inline(always)]`, so that each set gets
//! its own copy. Arrays of vectors are filled by plain loops, because a closure or `array::map`
//! that is not inlined would be compiled without the instruction set.

mod bank;
mod batch;
mod board;
mod branch;
mod dead_end;
mod diagonals;
mod goals;
mod guard;
mod lone;
mod masks;
mod ordered;
#[cfg(feature = "rayon")]
pub mod parallel;
mod queue;
mod rules;
mod stack;
mod sweep;
mod transpose;
mod trials;
mod unordered;
mod waves;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

use std::mem::{discriminant, replace};

use fearless_simd::dispatch;

use crate::search::{Visitor, is_cancelled};
use crate::{CancelToken, Cell, Digit, InstructionSet, Marks, Solution, Start};
use goals::{Counting, Goal, Listing};
pub use trials::Trial;

/// What every search needs besides its puzzles.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub instruction_set: InstructionSet,
    pub cancel: Option<&'a CancelToken>,
}

impl Context<'_> {
    /// Searches `starts`, which are all givens or all marks. One that `is_short` seldom has 32
    /// boards to search at once.
    fn pursue(self, starts: &[Start<'_>], is_short: bool, goal: &mut impl Goal) {
        let Self { instruction_set: set, cancel } = self;
        let level = if is_short { set.narrow_level() } else { set.level };
        match *starts {
            _ if is_cancelled(cancel) => {}
            [start @ Start::Givens(givens)] => {
                let mut left = dispatch!(set.level, simd => lone::search(simd, givens, goal));
                if !left.is_empty() {
                    dispatch!(level, simd => goal.finish(simd, 0, start, &mut left));
                }
            }
            _ => dispatch!(level, simd => batch::search(simd, starts, cancel, goal)),
        }
    }
}

/// Shows `visit` the solutions of each start, in the same order however many lanes there are.
pub fn search(context: Context<'_>, starts: &[Start<'_>], visit: Visitor<'_>) {
    for (offset, run) in runs_of_one_kind(starts) {
        let mut goal = Listing { visit, offset, cancel: context.cancel };
        context.pursue(run, run.len() == 1, &mut goal);
    }
}

/// The number of solutions of each start, up to `limit`, which is not 0.
pub fn count(context: Context<'_>, starts: &[Start<'_>], limit: u64) -> Vec<u64> {
    let mut counts = vec![0; starts.len()];
    for (offset, run) in runs_of_one_kind(starts) {
        let mut goal = Counting { counts: &mut counts[offset..], limit, cancel: context.cancel };
        context.pursue(run, run.len() == 1 && limit < 100, &mut goal);
    }
    counts
}

/// See [`trials::settle`].
pub fn settle(context: Context<'_>, marks: &Marks) -> Option<Marks> {
    dispatch!(context.instruction_set.narrow_level(), simd => trials::settle(simd, marks))
}

/// See [`trials::follow`].
pub fn follow(context: Context<'_>, marks: &Marks, assumptions: &[(Cell, Digit)]) -> Vec<Trial> {
    dispatch!(context.instruction_set.level, simd => trials::follow(simd, marks, assumptions))
}

/// See [`trials::refute`].
pub fn refute(
    context: Context<'_>,
    marks: &Marks,
    most_waves: u32,
    solution: Option<&Solution>,
) -> Option<Marks> {
    dispatch!(context.instruction_set.level, simd => trials::refute(simd, marks, most_waves, solution))
}

/// Givens and marks are swept by different rules, so they cannot share a round.
fn runs_of_one_kind<'a>(starts: &'a [Start<'a>]) -> impl Iterator<Item = (usize, &'a [Start<'a>])> {
    let runs = starts.chunk_by(|a, b| discriminant(a) == discriminant(b));
    runs.scan(0, |end, run| Some((replace(end, *end + run.len()), run)))
}
