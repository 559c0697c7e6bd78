//! Digits for clues whose positions are fixed.
//!
//! Hardly any solution grid is pinned down by 24 cells chosen beforehand. So we start from one, and
//! change a clue at a time, with a strong leaning towards fewer solutions. Only counts steer the
//! walk, and those do not depend on how the engine searches.

use crate::random::Random;
use crate::{Cancelled, CellSet, Grid, Solution, Solver, UnitMasks};

/// How often each clue is visited before the attempt is given up.
const VISITS: usize = 40;

/// Counts stop here, which bounds the time that a step takes.
const MOST_COUNTED: u64 = 50_000;

/// Clues in the cells of `pattern` that have one solution, if the walk meets any.
pub fn fill(
    solver: &Solver,
    random: &mut Random,
    start: &Solution,
    pattern: CellSet,
) -> Result<Option<Grid>, Cancelled> {
    let mut grid = Grid::from_fn(|cell| pattern.contains(cell).then_some(start[cell]));
    let mut count = solver.count(&grid, MOST_COUNTED)?;
    let mut cells: Vec<_> = pattern.iter().collect();
    random.shuffle(&mut cells);
    for &cell in cells.iter().cycle().take(VISITS * cells.len()) {
        if count == 1 {
            break;
        }
        let changed = |digit| {
            let mut changed = grid;
            changed.set(cell, Some(digit));
            changed
        };
        let others: Vec<_> = UnitMasks::from(&grid).candidates(cell).iter().map(changed).collect();
        let limit = (4 * count).min(MOST_COUNTED);
        let counts = solver.count_batch(&others, limit)?;
        for (other, other_count) in others.into_iter().zip(counts) {
            if count > 1 && (1..limit).contains(&other_count) && takes(random, count, other_count) {
                (grid, count) = (other, other_count);
            }
        }
    }
    Ok((count == 1).then_some(grid))
}

/// Whether to go from `old` solutions to `new`: surely if that is no more, else by chance.
fn takes(random: &mut Random, old: u64, new: u64) -> bool {
    // With the chance (old / new) squared, in numbers that fit any `usize`.
    (0..2).all(|_| random.below(new as usize) < old as usize)
}
