//! From one puzzle to others near it. More clues of its solution let other clues go, and it has one
//! solution throughout.
//!
//! Unlike what is drawn, what is found here may change between releases.

use std::cmp::Reverse;
use std::iter;

use super::{Attempt, Generated, Generator, tridagon};
use crate::minimize::{Reduction, Unavoidable, reduce};
use crate::random::{Purpose, Random};
use crate::{Cancelled, Cell, CellSet, Marks, Puzzle, lanes};

/// One step of a climb adds three groups of clues in so many ways.
const NEIGHBOURS: usize = 32;
const ADDED: usize = 3;

/// How many of them are put to trials. The rest are too open to need it.
const FINALISTS: usize = 4;

/// For each depth, how many waves of singles a trial may take.
const WAVES: [u32; 9] = [0, 1, 2, 3, 4, 5, 6, 8, u32::MAX];
const DEEPEST: usize = WAVES.len() - 1;

/// For each depth, how many candidates its trials leave beyond those of the solution.
type Resistance = [u32; WAVES.len()];

/// How one climb goes about it.
#[derive(Clone, Copy)]
struct Route {
    depth: usize,
    /// The cells that may get a clue.
    open: CellSet,
    finalists: usize,
    /// It ends after so many steps in a row that find nothing harder.
    patience: usize,
}

impl Generator {
    /// Ever harder puzzles on the way up from `start`, until a few steps in a row find none.
    ///
    /// It shows those that cannot be solved by trials of `depth` waves of singles, up to 8. Most that
    /// resist 3 are extreme, and a third of those that resist 6 rate 9.3 or more. There are none if the
    /// recipe has a pattern.
    pub fn climb(
        &self,
        start: &Generated,
        depth: usize,
    ) -> impl Iterator<Item = Result<Generated, Cancelled>> {
        let (depth, patience) =
            (depth.min(DEEPEST), 4 * depth.min(DEEPEST).saturating_sub(2).max(1));
        self.ascend(*start, Route { depth, open: CellSet::ALL, finalists: FINALISTS, patience })
    }

    /// Ever harder puzzles that no trial with singles can solve. About half rate 10 or more.
    ///
    /// A climb from a puzzle that is drawn hardly ever gets so far. This one starts from a grid of its own
    /// that has a tridagon, and puts no clue where that would spoil it. The recipe must have no symmetry.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn climb_from_tridagon(
        &self,
        attempt: Attempt,
    ) -> Result<impl Iterator<Item = Result<Generated, Cancelled>>, Cancelled> {
        let random = &mut self.random(Purpose::Climbing, attempt);
        let (solution, open) = tridagon::draw(&self.solver, random)?;
        let mut start = [self.reduction(attempt, solution, solution.grid.without(!open), random)];
        reduce(&self.solver, &mut start, None)?;
        let start = Generated { puzzle: start[0].puzzle(), solution, attempt };
        Ok(self.ascend(start, Route { depth: DEEPEST, open, finalists: NEIGHBOURS, patience: 10 }))
    }

    fn ascend(
        &self,
        start: Generated,
        route: Route,
    ) -> impl Iterator<Item = Result<Generated, Cancelled>> {
        let (mut current, mut height, mut failures) = (start, 0, 0);
        let mut random = self.random(Purpose::Climbing, start.attempt);
        let mut known = Unavoidable::new(start.solution);
        iter::from_fn(move || {
            while failures < route.patience {
                failures += 1;
                match self.hardest_neighbour(&current, route, &mut random, &mut known) {
                    Ok(Some((left, next))) if left.iter().sum::<u32>() > height => {
                        (current, height, failures) = (next, left.iter().sum(), 0);
                        if left[route.depth] > 0 {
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

    fn hardest_neighbour(
        &self,
        generated: &Generated,
        route: Route,
        random: &mut Random,
        known: &mut Unavoidable,
    ) -> Result<Option<(Resistance, Generated)>, Cancelled> {
        let mut blanks = self.blank_groups(generated, random);
        blanks.retain(|group| group.is_subset(route.open));
        let union = |groups: &[CellSet]| groups.iter().fold(CellSet::EMPTY, |all, &it| all | it);
        let additions = blanks.windows(ADDED).take(NEIGHBOURS).map(union);
        let mut neighbours = self.exchanged(generated, additions, random, Some(known))?;
        neighbours.sort_by_cached_key(|neighbour| Reverse(self.resistance(neighbour, 0)));
        let finalists = neighbours.into_iter().take(route.finalists);
        let tried = finalists.map(|it| (self.resistance(&it, route.depth), it));
        Ok(tried.max_by_key(|(left, _)| left.iter().sum::<u32>()))
    }

    /// It tells a puzzle's difficulty about a hundred times sooner than a rating does.
    fn resistance(&self, generated: &Generated, depth: usize) -> Resistance {
        let (context, mut marks) = (self.solver.context(), Marks::from(generated.puzzle.grid()));
        let mut resistance = Resistance::default();
        for (left, waves) in resistance[..=depth].iter_mut().zip(WAVES) {
            let fewer = match waves {
                0 => lanes::settle(context, &marks),
                _ => lanes::refute(context, &marks, waves, Some(&generated.solution)),
            };
            marks = fewer.unwrap_or(marks);
            *left = Cell::ALL.iter().map(|&cell| marks[cell].len() as u32 - 1).sum();
            if *left == 0 {
                break;
            }
        }
        resistance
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
