//! Finds the clues that would give a grid one solution.
//!
//! Most would leave it several. Any two of its solutions show that of every clue on which they agree, so
//! few clues need a search of their own.

use std::ops::ControlFlow;

use crate::{Cancelled, Cell, CellSet, Digit, DigitSet, Grid, Marks, Solution, Solver, Start};

/// At least so many searches are run at once, to keep the lanes full.
const BATCH: usize = 64;

/// A grid, and the cells in which it may get more clues.
pub type Stem = (Grid, CellSet);

/// Each grid with one solution that is one of `stems` with `count` more clues.
pub fn unique_with(solver: &Solver, stems: &[Stem], count: usize) -> Result<Vec<Grid>, Cancelled> {
    match count {
        0 => {
            let counts = solver.count_batch(stems.iter().map(|(grid, _)| grid), 2)?;
            Ok(stems
                .iter()
                .zip(counts)
                .filter(|&(_, count)| count == 1)
                .map(|(stem, _)| stem.0)
                .collect())
        }
        1 => last_clues(solver, stems.iter().map(Inquiry::new).collect()),
        _ => {
            let mut found = Vec::new();
            for stem in stems {
                found.extend(unique_with(solver, &with_one_more(stem), count - 1)?);
            }
            Ok(found)
        }
    }
}

/// `stem` with each clue that fits it. Any further clue comes in a later cell.
fn with_one_more(stem @ &(grid, open): &Stem) -> Vec<Stem> {
    let (candidates, mut later, mut longer) = (candidates_of(stem), open, Vec::new());
    for cell in open {
        later.remove(cell);
        longer.extend(candidates[cell].iter().map(|digit| (with_clue(grid, cell, digit), later)));
    }
    longer
}

fn last_clues(solver: &Solver, mut inquiries: Vec<Inquiry>) -> Result<Vec<Grid>, Cancelled> {
    let mut found = Vec::new();
    while !inquiries.is_empty() {
        let (mut trials, mut askers, each) =
            (Vec::new(), Vec::new(), BATCH.div_ceil(inquiries.len()));
        inquiries.retain(|inquiry| !inquiry.is_over);
        for (index, inquiry) in inquiries.iter_mut().enumerate() {
            trials.extend(inquiry.by_ref().take(each));
            askers.resize(trials.len(), index);
        }
        let mut counts = vec![0; trials.len()];
        solver.for_each_solution_batch(&trials, |trial, solution| {
            inquiries[askers[trial]].learn_from(solution);
            counts[trial] += 1;
            if counts[trial] < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        found.extend(
            trials.into_iter().zip(counts).filter(|&(_, count)| count == 1).map(|(trial, _)| trial),
        );
    }
    Ok(found)
}

/// The search for the last clue of one grid. It iterates over the grids that still need a trial.
struct Inquiry {
    grid: Grid,
    /// The clues that have had no trial, and are not known to leave several solutions.
    unknown: Marks,
    /// The digits that each cell has had in the solutions so far.
    seen: Marks,
    /// The cell of the latest trial.
    cell: usize,
    is_over: bool,
}

impl Inquiry {
    fn new(stem: &Stem) -> Self {
        Self {
            grid: stem.0,
            unknown: candidates_of(stem),
            seen: Marks::EMPTY,
            cell: 0,
            is_over: false,
        }
    }

    #[inline]
    fn learn_from(&mut self, solution: &Solution) {
        let digits = Marks::from_fn(|cell| Start::Givens(&solution.grid).allowed(cell));
        let fresh = Cell::ALL
            .iter()
            .fold(DigitSet::EMPTY, |fresh, &cell| fresh | (digits[cell] - self.seen[cell]));
        // With no digit that has not been seen, it may be a solution that has come before.
        if !fresh.is_empty() {
            for cell in Cell::ALL {
                self.unknown[cell] -= digits[cell] & self.seen[cell];
                self.seen[cell] |= digits[cell];
            }
        }
    }
}

impl Iterator for Inquiry {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        for _ in 0..81 {
            // This stride visits every cell, and spreads the trials of one batch over the grid.
            self.cell = (self.cell + 31) % 81;
            let cell = Cell::ALL[self.cell];
            if let Some(digit) =
                (self.unknown[cell] - self.seen[cell]).first().or(self.unknown[cell].first())
            {
                self.unknown[cell].remove(digit);
                return Some(with_clue(self.grid, cell, digit));
            }
        }
        self.is_over = true;
        None
    }
}

/// The digits that clash with no clue of the stem, in its open cells alone.
fn candidates_of((grid, open): &Stem) -> Marks {
    let all = Marks::from(grid);
    Marks::from_fn(|cell| if open.contains(cell) { all[cell] } else { DigitSet::EMPTY })
}

fn with_clue(mut grid: Grid, cell: Cell, digit: Digit) -> Grid {
    grid.set(cell, Some(digit));
    grid
}
