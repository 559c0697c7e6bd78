//! The puzzles that lie a few clues away from one.

mod additions;

use std::iter;

use crate::{Cancelled, CellSet, Grid, Puzzle, Solver};

/// The puzzles with one solution that come of removing some clues from a puzzle, and then adding some.
/// Hunters write it as {-1+1} or {-2+2}.
///
/// A clue that is added may be any digit in any blank, so the solution may change. It may also be one
/// that was removed, so {-2+2} holds all of {-1+1}, and both hold the puzzle itself.
///
/// ```
/// use ninebit_core::{Neighbourhood, Puzzle};
///
/// let puzzle: Puzzle =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
///         .parse()?;
/// let near = Neighbourhood::new(1, 1);
/// let removals: Vec<_> = near.removals(puzzle.grid()).collect();
/// for neighbour in near.puzzles_without(&removals, puzzle.grid())? {
///     assert_eq!(neighbour.grid().filled().len(), 21);
///     assert_eq!(ninebit_core::count(&neighbour, 2), 1);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Neighbourhood {
    remove: usize,
    add: usize,
    keeps_pattern: bool,
    is_minimal: bool,
    solver: Solver,
}

impl Neighbourhood {
    /// Removes so many clues, and adds so many.
    pub fn new(remove: usize, add: usize) -> Self {
        Self { remove, add, keeps_pattern: false, is_minimal: false, solver: Solver::new() }
    }

    /// With `true`, it adds clues only in the cells that it has cleared.
    #[must_use]
    pub fn keeping_pattern(self, keeps_pattern: bool) -> Self {
        Self { keeps_pattern, ..self }
    }

    /// With `true`, it has only the puzzles that need all their clues.
    #[must_use]
    pub fn only_minimal(self, is_minimal: bool) -> Self {
        Self { is_minimal, ..self }
    }

    /// Searches with `solver`, which may have a [`CancelToken`](crate::CancelToken).
    #[must_use]
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Each set of clues that it removes from `grid`, in row order. They can be searched apart, on
    /// different threads.
    pub fn removals(&self, grid: &Grid) -> impl Iterator<Item = CellSet> + use<> {
        let clues = Vec::from_iter(grid.filled());
        let (count, spare) = (self.remove, clues.len().checked_sub(self.remove));
        // Each choice is a rising list of places in `clues`.
        let first = spare.map(|_| Vec::from_iter(0..count));
        let choices = iter::successors(first, move |choice: &Vec<usize>| {
            let turn = (0..count).rfind(|&turn| Some(choice[turn] - turn) < spare)?;
            Some(choice[..turn].iter().copied().chain(choice[turn] + 1..).take(count).collect())
        });
        choices.map(move |choice| choice.iter().map(|&place| clues[place]).collect())
    }

    /// Its puzzles that come of clearing any one of `removals` in `grid`, from the lowest up. Where it
    /// adds one clue, several removals at once take less time each.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn puzzles_without(
        &self,
        removals: &[CellSet],
        grid: &Grid,
    ) -> Result<Vec<Puzzle>, Cancelled> {
        let blanks = if self.keeps_pattern { CellSet::EMPTY } else { !grid.filled() };
        let stems = Vec::from_iter(
            removals.iter().map(|&removed| (grid.without(removed), blanks | removed)),
        );
        let mut found = additions::unique_with(&self.solver, &stems, self.add)?;
        found.sort_unstable_by_key(|grid| *grid.values());
        found.dedup();
        if self.is_minimal {
            self.keep_minimal(&mut found)?;
        }
        Ok(found.into_iter().map(|givens| Puzzle { givens }).collect())
    }

    /// Tries all the puzzles on one clue each before the next, so that the first needless one settles it.
    fn keep_minimal(&self, puzzles: &mut Vec<Grid>) -> Result<(), Cancelled> {
        for turn in 0..puzzles.first().map_or(0, |puzzle| puzzle.filled().len()) {
            let without_one =
                |puzzle: &Grid| puzzle.without(puzzle.filled().iter().skip(turn).take(1).collect());
            let fewer = Vec::from_iter(puzzles.iter().map(without_one));
            let mut counts = self.solver.count_batch(&fewer, 2)?.into_iter();
            puzzles.retain(|_| counts.next() != Some(1));
        }
        Ok(())
    }
}
