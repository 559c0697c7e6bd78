//! Counting one puzzle on every thread of the current rayon pool.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::{Simd, dispatch};
use rayon::Scope;

use super::board::Board;
use super::guard::Guard;
use super::stack::Stack;
use super::{Context, unordered};
use crate::Start;
use crate::search::is_cancelled;

/// Rounds between two offers of work to other threads: about a millisecond.
const ROUNDS_PER_TASK: u32 = 1024;

/// The number of solutions of `start`, up to `limit`.
pub fn count(context: Context<'_>, start: Start<'_>, limit: u64) -> u64 {
    let count = Count { context, start, limit, found: AtomicU64::new(0) };
    let mut root = Stack::default();
    *root.push() = match start {
        Start::Givens(givens) => Board::of_givens(givens),
        Start::Marks(_) => Board::OPEN,
    };
    rayon::scope(|scope| count.task(scope, Guard::new(start), root));
    count.found.into_inner().min(limit)
}

struct Count<'a> {
    context: Context<'a>,
    start: Start<'a>,
    limit: u64,
    found: AtomicU64,
}

impl<'a> Count<'a> {
    /// Searches `waiting` for a while, then leaves two tasks with half of the rest each.
    fn task<'s>(&'s self, scope: &Scope<'s>, mut guard: Guard<'a>, mut waiting: Stack) {
        let missing = self.limit.saturating_sub(self.found.load(Relaxed));
        if missing == 0 || is_cancelled(self.context.cancel) {
            return;
        }
        let level = self.context.instruction_set.level;
        let found = dispatch!(level, simd => self.search(simd, &mut guard, &mut waiting, missing));
        self.found.fetch_add(found, Relaxed);

        // This thread goes on with the last task spawned, the deeper boards, so few tasks pile up.
        let deeper = waiting.split_off(waiting.len() / 2);
        for half in [waiting, deeper].into_iter().filter(|half| !half.is_empty()) {
            let guard = guard.clone();
            scope.spawn(move |scope| self.task(scope, guard, half));
        }
    }

    #[inline(always)]
    fn search<S: Simd>(
        &self,
        simd: S,
        guard: &mut Guard<'_>,
        waiting: &mut Stack,
        missing: u64,
    ) -> u64 {
        let (mut found, mut rounds) = (0, 0);
        unordered::count(simd, self.start, guard, waiting, |solutions| {
            (found, rounds) = (found + solutions, rounds + 1);
            let go_on = found < missing && rounds < ROUNDS_PER_TASK;
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        found
    }
}
