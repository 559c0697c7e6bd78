//! Neighbourhoods, against a search of every grid in them.

use ninebit_core::{
    Cell, CellSet, Digit, Generator, Grid, Minimizer, Neighbourhood, Recipe, Solver,
};

fn puzzle(index: u64) -> Grid {
    *Generator::new(Recipe::new(), 3).unwrap().generate(index..index + 1).unwrap()[0].puzzle.grid()
}

fn every_addition(grid: Grid, open: CellSet, count: usize) -> Vec<Grid> {
    let Some(cell) = open.first().filter(|_| count > 0) else {
        return Vec::from_iter((count == 0).then_some(grid));
    };
    let mut all = every_addition(grid, open.without(cell), count);
    for digit in Digit::ALL {
        let mut more = grid;
        more.set(cell, Some(digit));
        all.extend(every_addition(more, open.without(cell), count - 1));
    }
    all
}

/// Compares the first `most` removals, and returns how many puzzles they have.
fn compare(start: Grid, (remove, add): (usize, usize), keeps_pattern: bool, most: usize) -> usize {
    let near = Neighbourhood::new(remove, add).keeping_pattern(keeps_pattern);
    let mut total = 0;
    for removed in near.removals(&start).take(most) {
        let rest = Grid::from_fn(|cell| start.get(cell).filter(|_| !removed.contains(cell)));
        let mut wanted =
            every_addition(rest, if keeps_pattern { removed } else { !rest.filled() }, add);
        let mut counts = Solver::new().count_batch(&wanted, 2).unwrap().into_iter();
        wanted.retain(|_| counts.next() == Some(1));
        wanted.sort_by_key(|grid| *grid.values());
        total += wanted.len();

        let found = |near: Neighbourhood| {
            Vec::from_iter(
                near.puzzles_without(&[removed], &start).unwrap().into_iter().map(Grid::from),
            )
        };
        assert_eq!(found(near.clone()), wanted);
        wanted.retain(|grid| Minimizer::new().redundant(grid) == Ok(Some(Vec::new())));
        assert_eq!(found(near.clone().only_minimal(true)), wanted);
    }
    total
}

#[test]
fn a_neighbourhood_has_every_puzzle_with_one_solution_and_no_other() {
    assert!(compare(puzzle(0), (1, 1), false, 81) > 24);
    assert!(compare(puzzle(1), (2, 1), false, 81) + compare(puzzle(1), (1, 2), false, 1) > 50);
    assert!(compare(puzzle(2), (2, 2), false, 2) > 2);
    assert!(compare(puzzle(3), (3, 3), true, 50) >= 50);
    assert_eq!(compare(puzzle(4), (1, 0), false, 81), 0);
    assert_eq!(compare(puzzle(4), (0, 0), false, 81), 1);
}

#[test]
fn the_removals_are_all_the_sets_of_their_size() {
    let five =
        Grid::from_fn(|cell: Cell| Digit::new(cell.index() as u8).filter(|it| it.get() <= 5));
    let counts = [0, 1, 2, 3, 5, 6, usize::MAX].map(|remove| {
        let mut removals = Vec::from_iter(Neighbourhood::new(remove, 0).removals(&five));
        assert!(removals.iter().all(|it| it.len() == remove && it.is_subset(five.filled())));
        removals.sort_by_key(|it| it.bits());
        removals.dedup();
        removals.len()
    });
    assert_eq!(counts, [1, 5, 10, 10, 1, 0, 0]);
}
