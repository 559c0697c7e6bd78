//! Removes clues from many puzzles in step, so that their uniqueness checks fill the lanes.

use std::ops::RangeInclusive;

use super::shortcuts::Places;
use super::unavoidable::Unavoidable;
use crate::random::Random;
use crate::{Cancelled, CellSet, Grid, Puzzle, Solution, Solver};

/// A puzzle with one solution, part of the way through trying each group of its clues once. Once
/// is enough, because a clue that is needed stays needed as others go.
pub struct Reduction<'a> {
    places: Places,
    grid: Grid,
    clues: CellSet,
    range: RangeInclusive<usize>,
    /// How many clues have been found to be needed.
    needed: usize,
    groups: &'a [CellSet],
    /// The first `untried` of these index `groups`, the next to be tried last.
    order: [u8; 81],
    untried: usize,
    /// The clues that the engine is being asked about.
    in_doubt: CellSet,
}

/// Removes all that can go from each puzzle. Those with one solution grid can share what is `known`
/// of it.
pub fn reduce(
    solver: &Solver,
    reductions: &mut [Reduction<'_>],
    mut known: Option<&mut Unavoidable>,
) -> Result<(), Cancelled> {
    let mut open: Vec<_> = reductions.iter_mut().collect();
    let mut questions = Vec::with_capacity(open.len());
    while !open.is_empty() {
        questions.clear();
        open.retain_mut(|one| {
            one.next_question(known.as_deref()).map(|grid| questions.push(grid)).is_some()
        });
        let counts = match &mut known {
            Some(known) => known.count_batch(solver, &questions, |index| open[index].in_doubt)?,
            None => solver.count_batch(&questions, 2)?,
        };
        for (reduction, count) in open.iter_mut().zip(counts) {
            reduction.settle(reduction.in_doubt, count == 1);
        }
    }
    Ok(())
}

impl<'a> Reduction<'a> {
    pub fn new(solution: Solution, grid: Grid, groups: &'a [CellSet], random: &mut Random) -> Self {
        let mut order = std::array::from_fn(|group| group as u8);
        random.shuffle(&mut order[..groups.len()]);
        Self {
            places: Places::new(solution),
            grid,
            clues: if grid == solution.grid { CellSet::ALL } else { grid.filled() },
            range: 0..=81,
            needed: 0,
            groups,
            order,
            untried: groups.len(),
            in_doubt: CellSet::EMPTY,
        }
    }

    /// Never goes below the start of `range`, and gives up once it cannot get down to its end.
    #[must_use]
    pub fn within(self, range: RangeInclusive<usize>) -> Self {
        Self { range, ..self }
    }

    /// Puts off the groups in `cells` until all the others have been tried.
    pub fn postpone(&mut self, cells: CellSet) {
        let groups = self.groups;
        self.order[..self.untried]
            .sort_by_key(|&group| !groups[usize::from(group)].intersects(cells));
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle { givens: self.grid }
    }

    pub fn solution(&self) -> Solution {
        self.places.solution
    }

    pub fn clue_count(&self) -> usize {
        self.clues.len()
    }

    /// Goes on until only a search can tell whether a group can go, and returns the grid without it.
    fn next_question(&mut self, known: Option<&Unavoidable>) -> Option<Grid> {
        while self.untried > 0 && self.needed <= *self.range.end() {
            self.untried -= 1;
            let group = self.groups[usize::from(self.order[self.untried])] & self.clues;
            let rest = self.clues - group;
            if *self.range.start() > 0 && rest.len() < *self.range.start() {
                continue;
            }
            let is_needed = known.is_some_and(|known| known.needs(group, rest));
            match if is_needed { Some(false) } else { self.places.can_go(group, rest) } {
                Some(can_go) => self.settle(group, can_go),
                None => {
                    self.in_doubt = group;
                    return Some(self.grid.without(group));
                }
            }
        }
        None
    }

    #[inline]
    fn settle(&mut self, group: CellSet, can_go: bool) {
        if can_go {
            self.clues -= group;
            group.iter().for_each(|cell| self.grid.set(cell, None));
        } else {
            self.needed += group.iter().count();
        }
    }
}
