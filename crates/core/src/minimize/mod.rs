//! Finding and removing the clues that a puzzle does not need.

mod reduction;
mod shortcuts;
mod unavoidable;

use crate::random::{Purpose, Random};
use crate::{Cancelled, CellSet, Grid, Puzzle, Solver, Symmetry, Verdict};
pub(crate) use reduction::{Reduction, reduce};
pub(crate) use unavoidable::Unavoidable;

/// Removes the clues that a puzzle with one solution can do without.
///
/// ```
/// use ninebit_core::{Grid, Minimizer};
///
/// let puzzle: Grid =
///     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
///         .parse()?;
/// let minimizer = Minimizer::new();
/// let minimal = minimizer.minimize(&puzzle)?.expect("it has one solution");
/// assert!(minimal.grid().filled().len() < puzzle.filled().len());
/// assert_eq!(minimizer.redundant(minimal.grid())?, Some(vec![]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Minimizer {
    symmetry: Symmetry,
    seed: u64,
    solver: Solver,
}

impl Minimizer {
    /// A minimizer that takes one clue at a time.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the clues of each group of `symmetry` together.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Tries the clues in the order that `seed` stands for, in every release. The default is 0.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Searches with `solver`, which may have a [`CancelToken`](crate::CancelToken).
    #[must_use]
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// A part of the clues that has the same solution, and from which no more can go. It need not
    /// be the smallest such part. `None` unless `grid` has exactly one solution.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn minimize(&self, grid: &Grid) -> Result<Option<Puzzle>, Cancelled> {
        Ok(self.minimize_batch(&[*grid])?[0])
    }

    /// [`minimize`](Self::minimize) for each grid, in order, and several times faster each.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn minimize_batch(&self, grids: &[Grid]) -> Result<Vec<Option<Puzzle>>, Cancelled> {
        let (groups, verdicts) = (self.symmetry.groups(), self.solver.check_batch(grids)?);
        let random = Random::new(Purpose::Minimizing, self.seed, 0, 0);
        let (mut reductions, mut places) = (Vec::new(), Vec::new());
        for (place, (&grid, verdict)) in grids.iter().zip(verdicts).enumerate() {
            if let Verdict::Unique(solution) = verdict {
                reductions.push(Reduction::new(solution, grid, &groups, &mut random.clone()));
                places.push(place);
            }
        }
        reduce(&self.solver, &mut reductions, None)?;
        let mut puzzles = vec![None; grids.len()];
        for (place, reduction) in places.into_iter().zip(&reductions) {
            puzzles[place] = Some(reduction.puzzle());
        }
        Ok(puzzles)
    }

    /// Each clue, or group of clues, that could go if all the others stayed. `None` unless `grid`
    /// has exactly one solution.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn redundant(&self, grid: &Grid) -> Result<Option<Vec<CellSet>>, Cancelled> {
        if self.solver.count(grid, 2)? != 1 {
            return Ok(None);
        }
        let clues = grid.filled();
        let in_use = |group: CellSet| Some(group & clues).filter(|group| !group.is_empty());
        let groups: Vec<_> = self.symmetry.groups().into_iter().filter_map(in_use).collect();
        let without: Vec<_> = groups.iter().map(|&group| grid.without(group)).collect();
        let counts = self.solver.count_batch(&without, 2)?;
        let is_spare = |(group, count)| (count == 1).then_some(group);
        Ok(Some(groups.into_iter().zip(counts).filter_map(is_spare).collect()))
    }
}
