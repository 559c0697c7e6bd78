//! From one puzzle to others near it. More clues of its solution let other clues go, and it has one
//! solution throughout.
//!
//! Unlike what is drawn, what is found here may change between releases.

use std::cmp::Reverse;
use std::iter;

use super::{Generated, Generator};
use crate::minimize::{Reduction, Unavoidable, reduce};
use crate::random::{Purpose, Random};
use crate::{Cancelled, CellSet, Puzzle, lanes};

/// One step of a climb adds three groups of clues in so many ways.
const NEIGHBOURS: usize = 32;
const ADDED: usize = 3;

/// How many of them are put to trials. The rest are too open to need it.
const FINALISTS: usize = 4;

/// Trials that take more sweeps tell no more.
const DEEPEST: usize = 8;

impl Generator {
    /// Ever harder puzzles on the way up from `start`, until a few steps in a row find none.
    ///
    /// It shows those that cannot be solved by trials of `depth` sweeps over the grid, up to 8. Most
    /// that resist 3 are extreme, and one in seven of those that resist 5 rates 9.3 or more. There are
    /// none if the recipe has a pattern.
    pub fn climb(
        &self,
        start: &Generated,
        depth: usize,
    ) -> impl Iterator<Item = Result<Generated, Cancelled>> {
        let (mut current, mut height, depth) = (*start, 0, depth.min(DEEPEST));
        let (mut random, mut failures) = (self.random(Purpose::Climbing, start.attempt), 0);
        let mut known = Unavoidable::new(start.solution);
        iter::from_fn(move || {
            while failures < 4 * depth.saturating_sub(2).max(1) {
                failures += 1;
                match self.hardest_neighbour(&current, depth, &mut random, &mut known) {
                    Ok(Some((left, next))) if left.iter().sum::<u32>() > height => {
                        (current, height, failures) = (next, left.iter().sum(), 0);
                        if left[depth] > 0 {
                            return Some(Ok(next));
                        }
                    }
                    Ok(_) => {}
                    Err(cancelled) => return Some(Err(cancelled)),
                }
            }
            None
        })
    }

    /// The puzzles in which one new clue, or group of clues, has taken the place of others. It is
    /// tried only if the puzzle with both the old clues and the new `is_promising`.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn swaps(
        &self,
        generated: &Generated,
        mut is_promising: impl FnMut(&Puzzle) -> bool,
    ) -> Result<Vec<Generated>, Cancelled> {
        let random = &mut self.random(Purpose::Climbing, generated.attempt);
        let blanks = self.blank_groups(generated, random).into_iter();
        let promising = blanks.filter(|&group| is_promising(&generated.with_clues(group)));
        self.exchanged(generated, promising, random, None)
    }

    /// With what each depth of trials leaves of it.
    fn hardest_neighbour(
        &self,
        generated: &Generated,
        depth: usize,
        random: &mut Random,
        known: &mut Unavoidable,
    ) -> Result<Option<([u32; DEEPEST + 1], Generated)>, Cancelled> {
        let blanks = self.blank_groups(generated, random);
        let union = |groups: &[CellSet]| groups.iter().fold(CellSet::EMPTY, |all, &it| all | it);
        let additions = blanks.windows(ADDED).take(NEIGHBOURS).map(union);
        let mut neighbours = self.exchanged(generated, additions, random, Some(known))?;
        neighbours.sort_by_cached_key(|neighbour| Reverse(self.resistance(neighbour, 0)));
        let finalists =
            neighbours.into_iter().take(FINALISTS).map(|it| (self.resistance(&it, depth), it));
        Ok(finalists.max_by_key(|(left, _)| left.iter().sum::<u32>()))
    }

    fn resistance(&self, generated: &Generated, depth: usize) -> [u32; DEEPEST + 1] {
        let (mut left, Generated { puzzle, solution, .. }) = ([0; DEEPEST + 1], generated);
        lanes::resist(self.solver.context(), puzzle.grid(), solution.grid(), &mut left[..=depth]);
        left
    }

    /// For each of `additions`, the puzzle with those clues and without any that can then go, if
    /// that is another one that fits the recipe.
    fn exchanged(
        &self,
        generated: &Generated,
        additions: impl Iterator<Item = CellSet>,
        random: &mut Random,
        known: Option<&mut Unavoidable>,
    ) -> Result<Vec<Generated>, Cancelled> {
        let start = |added: CellSet| {
            let grid = generated.with_clues(added).givens;
            let mut reduction = self.reduction(generated.attempt, generated.solution, grid, random);
            reduction.postpone(added);
            reduction
        };
        let mut reductions = Vec::from_iter(additions.map(start));
        reduce(&self.solver, &mut reductions, known)?;
        let clues = self.clues(generated.attempt);
        let fitting = reductions.iter().filter(|it| clues.contains(&it.clue_count()));
        let puzzles = fitting.map(Reduction::puzzle).filter(|&puzzle| puzzle != generated.puzzle);
        Ok(puzzles.map(|puzzle| Generated { puzzle, ..*generated }).collect())
    }
}
