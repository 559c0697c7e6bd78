//! Seeded random puzzles, made with the article engine alone.

use fastrand::Rng;
use ninebit_core::{Cell, Digit, DigitSet, Engine, Grid, Marks, Solution, Solver, UnitMasks};

pub fn article() -> Solver {
    Solver::new().with_engine(Engine::Article)
}

/// Fills up to `count` more random cells with digits that clash with nothing.
pub fn add_givens(rng: &mut Rng, grid: &mut Grid, count: usize) {
    for _ in 0..count {
        let Some(cell) = rng.choice(!grid.filled()) else { return };
        grid.set(cell, rng.choice(UnitMasks::from(&*grid).candidates(cell)));
    }
}

fn solution(rng: &mut Rng) -> Solution {
    let mut grid = Grid::EMPTY;
    add_givens(rng, &mut grid, 4);
    article().solve(&grid).unwrap().expect("any four givens that do not clash have a solution")
}

/// Part of a solution, sometimes with a given that is wrong or that clashes.
pub fn grid(rng: &mut Rng) -> Grid {
    let (solution, givens) = (solution(rng), rng.usize(30..50));
    let mut grid = Grid::from_fn(|cell| (rng.usize(..81) < givens).then_some(solution[cell]));
    match rng.u8(..8) {
        0..=1 => add_givens(rng, &mut grid, 2),
        2 => grid.set(Cell::ALL[rng.usize(..81)], rng.choice(Digit::ALL)),
        _ => {}
    }
    grid
}

/// A solution hidden among random candidates, or a grid's candidates; less a few of them.
pub fn marks(rng: &mut Rng) -> Marks {
    let mut marks = Marks::from(&grid(rng));
    if rng.bool() {
        let solution = solution(rng);
        marks = Marks::from_fn(|cell| {
            Digit::ALL
                .into_iter()
                .filter(|_| rng.u8(..3) == 0)
                .collect::<DigitSet>()
                .with(solution[cell])
        });
    }
    for _ in 0..rng.usize(..10) {
        marks[Cell::ALL[rng.usize(..81)]].remove(Digit::ALL[rng.usize(..9)]);
    }
    marks
}
