//! What earlier searches have shown about one solution grid.

use std::ops::ControlFlow;

use crate::{Cancelled, Cell, CellSet, Grid, Solution, Solver};

/// Sets of cells in which another solution differs, so that every puzzle has a clue in each.
pub struct Unavoidable {
    solution: Solution,
    /// Each under the first of the clues whose removal showed it.
    sets: [Vec<CellSet>; 81],
}

impl Unavoidable {
    pub fn new(solution: Solution) -> Self {
        Self { solution, sets: [const { Vec::new() }; 81] }
    }

    /// Whether `group` is known to be needed beside the clues `rest`.
    pub fn needs(&self, group: CellSet, rest: CellSet) -> bool {
        let sets = group.first().map_or(&[][..], |cell| &self.sets[cell.index()]);
        sets.iter().any(|set| !set.intersects(rest))
    }

    /// How many solutions each of `grids` has, up to 2. Each has lost one of `groups`.
    pub fn count_batch(
        &mut self,
        solver: &Solver,
        grids: &[Grid],
        groups: impl Fn(usize) -> CellSet,
    ) -> Result<Vec<u64>, Cancelled> {
        let mut counts = vec![1; grids.len()];
        solver.for_each_solution_batch(grids, |index, other| {
            if *other == self.solution {
                return ControlFlow::Continue(());
            }
            let mut differences = other.grid;
            for (value, own) in differences.values.iter_mut().zip(self.solution.grid.values) {
                *value ^= own;
            }
            let first = groups(index).first().map_or(0, Cell::index);
            self.sets[first].push(differences.filled());
            counts[index] = 2;
            ControlFlow::Break(())
        })?;
        Ok(counts)
    }
}
