//! What the rules of Sudoku say of the givens that are hard to make out.
//!
//! Almost any misprint can be "mended" by changing some digit, and half the time into another puzzle. So
//! only readings that the picture itself makes likely are tried, and only one of them may fit.

use ninebit_core::{CellSet, Grid, Solver, Verdict};

use crate::sight::{Sight, cells_where, clashes};

/// A reading that is less likely than this, against the likeliest, is not tried.
const LONGEST_ODDS: f32 = 0.01;

/// With more readings than this, one might fit by chance.
const MOST_READINGS: usize = 200;

/// So many cells are named if the givens are no proper puzzle, and nothing points to a cause.
const LEAST_SURE: usize = 3;

pub struct Givens {
    pub grid: Grid,
    /// The close calls that the rules have settled.
    pub settled: CellSet,
    pub doubtful: CellSet,
}

pub fn has_one_solution(givens: &Grid) -> bool {
    matches!(Solver::new().check(givens), Ok(Verdict::Unique(_)))
}

/// The givens that `sight` has in the cells that are `free` of the player's digits and marks.
pub fn settle(sight: &Sight, free: CellSet) -> Givens {
    let digits = sight.digits();
    let likeliest = Grid::from_fn(|cell| digits.get(cell).filter(|_| free.contains(cell)));
    let open = sight.close_calls() & free;
    let mut fitting = readings(sight, likeliest, open);
    fitting.retain(has_one_solution);

    let Some(&grid) = fitting.first() else {
        let mut doubtful = open | clashes(&likeliest);
        if doubtful.is_empty() {
            let mut cells = Vec::from_iter(free);
            cells.sort_by(|&a, &b| sight.choices(a)[0].1.total_cmp(&sight.choices(b)[0].1));
            doubtful = cells.into_iter().take(LEAST_SURE).collect();
        }
        return Givens { grid: likeliest, settled: CellSet::EMPTY, doubtful };
    };
    let doubtful =
        cells_where(|cell| fitting.iter().any(|other| other.get(cell) != grid.get(cell)));
    Givens { grid, settled: open - doubtful, doubtful }
}

/// Each likely way to read the `open` cells, the likeliest first. There is none if there are too many.
fn readings(sight: &Sight, likeliest: Grid, open: CellSet) -> Vec<Grid> {
    let mut readings = vec![(likeliest, 1.0)];
    for cell in open {
        let choices = sight.choices(cell);
        for (mut grid, odds) in readings.clone() {
            for &(digit, probability) in &choices[1..] {
                grid.set(cell, digit);
                let odds = odds * probability / choices[0].1;
                readings.extend((odds >= LONGEST_ODDS).then_some((grid, odds)));
            }
        }
        if readings.len() > MOST_READINGS {
            return Vec::new();
        }
    }
    readings.sort_by(|a, b| b.1.total_cmp(&a.1));
    readings.into_iter().map(|(grid, _)| grid).collect()
}
