use std::ops::ControlFlow;

use crate::search::{Visitor, is_cancelled};
use crate::{CancelToken, Cancelled, InstructionSet, Solution, Start, Verdict, article, lanes};

/// The way a [`Solver`] searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The fast engine, with one puzzle in each SIMD lane.
    #[default]
    Lanes,
    /// Plain backtracking on a mask for each row, column and box: branch on the first cell in row
    /// order that has the fewest candidates, and try its digits from the lowest up. Some sparse
    /// grids take it minutes.
    Article,
}

/// Searches puzzles, alone or in batches, on the calling thread.
///
/// A puzzle's solutions come in the same order on every [`InstructionSet`], alone or in a batch.
/// That order may change between releases, except with [`Engine::Article`].
///
/// Every method fails with [`Cancelled`] once the solver's token is cancelled, and only then.
///
/// ```
/// use ninebit_core::{Grid, Solver};
///
/// let clash: Grid = format!("11{}", ".".repeat(79)).parse()?;
/// let counts = Solver::new().count_batch(&[Grid::EMPTY, clash], 1000)?;
/// assert_eq!(counts, [1000, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    engine: Engine,
    instruction_set: InstructionSet,
    cancel: Option<CancelToken>,
}

impl Solver {
    /// The lane engine on the best instruction set of this CPU.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches with `engine`.
    #[must_use]
    pub fn with_engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Runs the lane engine on `instruction_set`.
    #[must_use]
    pub fn with_instruction_set(self, instruction_set: InstructionSet) -> Self {
        Self { instruction_set, ..self }
    }

    /// Stops searching when `token` is cancelled.
    #[must_use]
    pub fn with_cancel(self, token: CancelToken) -> Self {
        Self { cancel: Some(token), ..self }
    }

    /// The first solution, with no check that it is the only one.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn solve<'a>(&self, start: impl Into<Start<'a>>) -> Result<Option<Solution>, Cancelled> {
        Ok(self.solve_batch([start])?[0])
    }

    /// Whether there is no solution, one, or several.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn check<'a>(&self, start: impl Into<Start<'a>>) -> Result<Verdict, Cancelled> {
        let mut verdict = Verdict::None;
        self.search(&[start.into()], &mut |_, solution| verdict.add(solution))?;
        Ok(verdict)
    }

    /// The number of solutions, or `limit` if there are that many or more.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn count<'a>(&self, start: impl Into<Start<'a>>, limit: u64) -> Result<u64, Cancelled> {
        Ok(self.count_batch([start], limit)?[0])
    }

    /// [`count`](Self::count) on every thread of the current rayon pool, which pays from some
    /// ten thousand solutions up. [`Engine::Article`] still uses one thread.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    #[cfg(feature = "rayon")]
    pub fn par_count<'a>(&self, start: impl Into<Start<'a>>, limit: u64) -> Result<u64, Cancelled> {
        match self.engine {
            Engine::Lanes => {
                self.unless_cancelled(lanes::parallel::count(self.context(), start.into(), limit))
            }
            Engine::Article => self.count(start, limit),
        }
    }

    /// Shows each solution to `visit` until it breaks, and returns that break.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn for_each_solution<'a, B>(
        &self,
        start: impl Into<Start<'a>>,
        mut visit: impl FnMut(&Solution) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Cancelled> {
        let mut flow = ControlFlow::Continue(());
        self.for_each_solution_batch([start], |_, solution| {
            visit(solution).map_break(|value| flow = ControlFlow::Break(value))
        })?;
        Ok(flow)
    }

    /// [`solve`](Self::solve) for each start, in order.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn solve_batch<'a>(
        &self,
        starts: impl IntoIterator<Item = impl Into<Start<'a>>>,
    ) -> Result<Vec<Option<Solution>>, Cancelled> {
        let starts = collect(starts);
        let mut solutions = vec![None; starts.len()];
        self.search(&starts, &mut |index, solution| {
            solutions[index] = Some(*solution);
            ControlFlow::Break(())
        })?;
        Ok(solutions)
    }

    /// [`check`](Self::check) for each start, in order.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn check_batch<'a>(
        &self,
        starts: impl IntoIterator<Item = impl Into<Start<'a>>>,
    ) -> Result<Vec<Verdict>, Cancelled> {
        let starts = collect(starts);
        let mut verdicts = vec![Verdict::None; starts.len()];
        self.search(&starts, &mut |index, solution| verdicts[index].add(solution))?;
        Ok(verdicts)
    }

    /// [`count`](Self::count) for each start, in order.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn count_batch<'a>(
        &self,
        starts: impl IntoIterator<Item = impl Into<Start<'a>>>,
        limit: u64,
    ) -> Result<Vec<u64>, Cancelled> {
        let starts = collect(starts);
        if self.engine == Engine::Lanes && limit > 0 {
            return self.unless_cancelled(lanes::count(self.context(), &starts, limit));
        }
        let mut counts = vec![0; starts.len()];
        self.search(if limit == 0 { &[] } else { &starts }, &mut |index, _| {
            counts[index] += 1;
            if counts[index] < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(counts)
    }

    /// Shows each solution to `visit` with the index of its start. A break ends the search of
    /// that start alone. The solutions of different starts are interleaved in no fixed way.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn for_each_solution_batch<'a>(
        &self,
        starts: impl IntoIterator<Item = impl Into<Start<'a>>>,
        mut visit: impl FnMut(usize, &Solution) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        self.search(&collect(starts), &mut visit)
    }

    fn search(&self, starts: &[Start<'_>], visit: Visitor<'_>) -> Result<(), Cancelled> {
        let cancel = self.cancel.as_ref();
        match self.engine {
            Engine::Lanes => lanes::search(self.context(), starts, visit),
            Engine::Article => {
                for (index, &start) in starts.iter().enumerate() {
                    article::search(start, cancel, &mut |solution| visit(index, solution));
                }
            }
        }
        self.unless_cancelled(())
    }

    pub(crate) fn context(&self) -> lanes::Context<'_> {
        lanes::Context { instruction_set: self.instruction_set, cancel: self.cancel.as_ref() }
    }

    fn unless_cancelled<T>(&self, result: T) -> Result<T, Cancelled> {
        if is_cancelled(self.cancel.as_ref()) { Err(Cancelled) } else { Ok(result) }
    }
}

fn collect<'a>(starts: impl IntoIterator<Item = impl Into<Start<'a>>>) -> Vec<Start<'a>> {
    starts.into_iter().map(Into::into).collect()
}

/// The first solution, with no check that it is the only one.
pub fn solve<'a>(start: impl Into<Start<'a>>) -> Option<Solution> {
    never_cancelled(Solver::new().solve(start))
}

/// Whether there is no solution, one, or several.
pub fn check<'a>(start: impl Into<Start<'a>>) -> Verdict {
    never_cancelled(Solver::new().check(start))
}

/// The number of solutions, or `limit` if there are that many or more.
pub fn count<'a>(start: impl Into<Start<'a>>, limit: u64) -> u64 {
    never_cancelled(Solver::new().count(start, limit))
}

/// Shows each solution to `visit` until it breaks, and returns that break.
pub fn for_each_solution<'a, B>(
    start: impl Into<Start<'a>>,
    visit: impl FnMut(&Solution) -> ControlFlow<B>,
) -> ControlFlow<B> {
    never_cancelled(Solver::new().for_each_solution(start, visit))
}

fn never_cancelled<T>(result: Result<T, Cancelled>) -> T {
    result.unwrap_or_else(|Cancelled| unreachable!("a solver with no token cannot be cancelled"))
}
