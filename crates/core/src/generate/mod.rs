//! Puzzles from a seed.
//!
//! An attempt draws a solution grid and an order of the clues, and removes each clue in turn unless
//! that lets in a second solution. The engine is only ever asked for counts, so the result depends
//! on the random numbers and the rules of Sudoku alone. Later releases must give the same puzzles.

mod climb;
mod grids;
mod pattern;
mod recipe;
mod tridagon;

use std::ops::{Range, RangeInclusive};

use crate::minimize::{Reduction, reduce};
use crate::random::{Purpose, Random};
use crate::{Cancelled, CellSet, Grid, Minimizer, Puzzle, Solution, Solver};
pub use recipe::{Impossible, Recipe};

/// Enough attempts to keep the lanes full, and few enough to stay in the cache.
const BATCH: usize = 1024;

/// An endless, numbered series of puzzles that each have exactly one solution.
///
/// Puzzle number *i* depends only on the recipe, the seed and *i*: it is the same on every machine
/// and in every release.
///
/// ```
/// use ninebit_core::{Generator, Recipe, Symmetry};
///
/// let generator = Generator::new(Recipe::new().with_symmetry(Symmetry::Rotate180), 2024)?;
/// let puzzles = generator.generate(0..10)?;
/// assert_eq!(ninebit_core::count(&puzzles[7].puzzle, 2), 1);
/// assert_eq!(generator.generate(7..8)?, [puzzles[7]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    seed: u64,
    groups: Vec<CellSet>,
    clue_ranges: Vec<RangeInclusive<usize>>,
    solver: Solver,
}

/// One try at one puzzle. A puzzle comes from the first of its attempts that succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Attempt {
    /// The number of the puzzle, from 0.
    pub index: u64,
    /// How many attempts at that puzzle come before this one.
    pub number: u64,
}

/// A puzzle and its only solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub puzzle: Puzzle,
    /// The solution.
    pub solution: Solution,
    /// The attempt that made it.
    pub attempt: Attempt,
}

impl Generated {
    /// The puzzle with the digits of its solution in `cells` too.
    fn with_clues(&self, cells: CellSet) -> Puzzle {
        let mut givens = self.puzzle.givens;
        cells.iter().for_each(|cell| givens.set(cell, Some(self.solution[cell])));
        Puzzle { givens }
    }
}

impl Generator {
    /// The series that `seed` stands for, unless the recipe is plainly impossible.
    ///
    /// # Errors
    ///
    /// If no puzzle can fit the recipe.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, Impossible> {
        recipe.check()?;
        let (groups, clue_ranges) = (recipe.symmetry.groups(), recipe.clue_ranges());
        Ok(Self { groups, clue_ranges, recipe, seed, solver: Solver::new() })
    }

    /// Searches with `solver`, which may have a [`CancelToken`](crate::CancelToken).
    #[must_use]
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// The puzzles with these numbers. Asking for hundreds at once is several times faster each.
    ///
    /// With an unlikely recipe, such as 17 clues, this goes on until it is cancelled.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn generate(&self, indices: Range<u64>) -> Result<Vec<Generated>, Cancelled> {
        let mut fresh = indices.map(|index| Attempt { index, number: 0 });
        let (mut attempts, mut puzzles) = (Vec::new(), Vec::new());
        loop {
            attempts.extend(fresh.by_ref().take(BATCH - attempts.len()));
            if attempts.is_empty() {
                puzzles.sort_by_cached_key(|generated: &Generated| generated.attempt);
                return Ok(puzzles);
            }
            let mut results = self.attempt_batch(&attempts)?.into_iter();
            attempts.retain_mut(|attempt| {
                attempt.number += 1;
                results.next().flatten().map(|generated| puzzles.push(generated)).is_none()
            });
        }
    }

    /// What each attempt yields, in order. This is for callers that filter puzzles further, or
    /// that share the attempts at a rare puzzle among threads.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn attempt_batch(&self, attempts: &[Attempt]) -> Result<Vec<Option<Generated>>, Cancelled> {
        if let Some(pattern) = self.recipe.pattern {
            return attempts.iter().map(|&attempt| self.fill_pattern(attempt, pattern)).collect();
        }
        let start = |&attempt: &Attempt| {
            let random = &mut self.random(Purpose::Generating, attempt);
            let solution = grids::random_solution(random);
            self.reduction(attempt, solution, solution.grid, random)
        };
        let mut reductions: Vec<_> = attempts.iter().map(start).collect();
        reduce(&self.solver, &mut reductions, None)?;
        let finish = |(reduction, &attempt): (&Reduction<'_>, &Attempt)| {
            let (puzzle, solution) = (reduction.puzzle(), reduction.solution());
            let fits = self.clues(attempt).contains(&reduction.clue_count());
            fits.then_some(Generated { puzzle, solution, attempt })
        };
        Ok(reductions.iter().zip(attempts).map(finish).collect())
    }

    /// Ever easier versions of a puzzle, each with one more group of clues, as far as the recipe
    /// allows. There are none if it has a pattern, or insists on minimal puzzles.
    pub fn with_more_clues(&self, generated: &Generated) -> impl Iterator<Item = Generated> {
        let mut generated = *generated;
        let random = &mut self.random(Purpose::AddingClues, generated.attempt);
        let groups =
            (!self.recipe.insists_on_minimal).then(|| self.blank_groups(&generated, random));
        groups.into_iter().flatten().map_while(move |group| {
            generated.puzzle = generated.with_clues(group);
            let count = generated.puzzle.grid().filled().len();
            self.clues(generated.attempt).contains(&count).then_some(generated)
        })
    }

    /// Where clues may be added, in a random order.
    fn blank_groups(&self, generated: &Generated, random: &mut Random) -> Vec<CellSet> {
        let (mut groups, clues) = (self.groups.clone(), generated.puzzle.grid().filled());
        groups.retain(|group| self.recipe.pattern.is_none() && !group.intersects(clues));
        random.shuffle(&mut groups);
        groups
    }

    /// How many clues the puzzle may have. It is the same for all attempts at it.
    fn clues(&self, Attempt { index, .. }: Attempt) -> &RangeInclusive<usize> {
        match &self.clue_ranges[..] {
            [only] => only,
            all => &all[Random::new(Purpose::CountingClues, self.seed, index, 0).below(all.len())],
        }
    }

    /// One that removes clues as far as the recipe allows.
    fn reduction(
        &self,
        attempt: Attempt,
        solution: Solution,
        grid: Grid,
        random: &mut Random,
    ) -> Reduction<'_> {
        let clues = self.clues(attempt);
        Reduction::new(solution, grid, &self.groups, random)
            .within(self.recipe.floor(*clues.start())..=*clues.end())
    }

    fn fill_pattern(
        &self,
        attempt: Attempt,
        pattern: CellSet,
    ) -> Result<Option<Generated>, Cancelled> {
        let random = &mut self.random(Purpose::Generating, attempt);
        let start = grids::random_solution(random);
        let Some(givens) = pattern::fill(&self.solver, random, &start, pattern)? else {
            return Ok(None);
        };
        if self.recipe.insists_on_minimal {
            let minimizer = Minimizer::new().with_symmetry(self.recipe.symmetry);
            if minimizer.with_solver(self.solver.clone()).redundant(&givens)? != Some(Vec::new()) {
                return Ok(None);
            }
        }
        let (puzzle, solution) = (Puzzle { givens }, self.solver.solve(&givens)?);
        Ok(solution.map(|solution| Generated { puzzle, solution, attempt }))
    }

    fn random(&self, purpose: Purpose, attempt: Attempt) -> Random {
        Random::new(purpose, self.seed, attempt.index, attempt.number)
    }
}
