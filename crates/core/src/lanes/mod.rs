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
mod goals;
mod guard;
mod masks;
mod ordered;
#[cfg(feature = "rayon")]
pub mod parallel;
mod queue;
mod stack;
mod sweep;
mod transpose;
mod unordered;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

use std::mem::{discriminant, replace};

use fearless_simd::{Level, dispatch};

use crate::search::Visitor;
use crate::{CancelToken, InstructionSet, Start};
use goals::{Counting, Listing};

/// What every search needs besides its puzzles.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub instruction_set: InstructionSet,
    pub cancel: Option<&'a CancelToken>,
}

impl Context<'_> {
    /// Most lone puzzles never have 32 boards to search at once.
    fn level(self, is_short: bool) -> Level {
        if is_short { self.instruction_set.narrow_level() } else { self.instruction_set.level }
    }
}

/// Shows `visit` the solutions of each start, in the same order however many lanes there are.
pub fn search(context: Context<'_>, starts: &[Start<'_>], visit: Visitor<'_>) {
    let (level, cancel) = (context.level(starts.len() == 1), context.cancel);
    for (offset, run) in runs_of_one_kind(starts) {
        let mut goal = Listing { visit, offset, cancel };
        dispatch!(level, simd => batch::search(simd, run, cancel, &mut goal));
    }
}

/// The number of solutions of each start, up to `limit`, which is not 0.
pub fn count(context: Context<'_>, starts: &[Start<'_>], limit: u64) -> Vec<u64> {
    let (level, cancel) = (context.level(starts.len() == 1 && limit < 100), context.cancel);
    let mut counts = vec![0; starts.len()];
    for (offset, run) in runs_of_one_kind(starts) {
        let mut goal = Counting { counts: &mut counts[offset..], limit, cancel };
        dispatch!(level, simd => batch::search(simd, run, cancel, &mut goal));
    }
    counts
}

/// Givens and marks are swept by different rules, so they cannot share a round.
fn runs_of_one_kind<'a>(starts: &'a [Start<'a>]) -> impl Iterator<Item = (usize, &'a [Start<'a>])> {
    let runs = starts.chunk_by(|a, b| discriminant(a) == discriminant(b));
    runs.scan(0, |end, run| Some((replace(end, *end + run.len()), run)))
}
