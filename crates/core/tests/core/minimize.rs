use fastrand::Rng;
use ninebit_core::{CellSet, Grid, Minimizer, Symmetry, Verdict};

use crate::random::{self, article};

/// The clues that can go, one at a time, by the reference search.
fn spare_clues(grid: &Grid) -> Vec<CellSet> {
    let can_go = |&cell: &_| {
        let without = Grid::from_fn(|other| grid.get(other).filter(|_| other != cell));
        article().count(&without, 2) == Ok(1)
    };
    grid.filled().iter().filter(can_go).map(CellSet::only).collect()
}

#[test]
fn only_unique_puzzles_are_minimized_and_none_of_what_is_left_can_go() {
    let mut rng = Rng::with_seed(11);
    let grids: Vec<_> = (0..150).map(|_| random::grid(&mut rng)).collect();
    let minimizer = Minimizer::new();
    let results = minimizer.minimize_batch(&grids).unwrap();
    assert!(results.iter().flatten().count() > 20);
    for (grid, minimal) in grids.iter().zip(results) {
        let verdict = article().check(grid).unwrap();
        let is_unique = matches!(verdict, Verdict::Unique(_));
        assert_eq!(minimizer.redundant(grid).unwrap(), is_unique.then(|| spare_clues(grid)));
        assert_eq!(minimal.is_some(), is_unique);
        assert_eq!(minimizer.minimize(grid).unwrap(), minimal);
        if let Some(minimal) = minimal {
            assert!(minimal.grid().filled().is_subset(grid.filled()));
            assert_eq!(article().check(&minimal).unwrap(), verdict);
            assert_eq!(spare_clues(minimal.grid()), []);
        }
    }
}

#[test]
fn a_symmetry_is_kept_and_the_seed_picks_the_order() {
    let full = *ninebit_core::solve(&Grid::EMPTY).unwrap().grid();
    let minimizer = Minimizer::new().with_symmetry(Symmetry::Rotate90);
    let results = [0, 1].map(|seed| minimizer.clone().with_seed(seed).minimize(&full).unwrap());
    assert_ne!(results[0], results[1]);
    for puzzle in results.map(Option::unwrap) {
        let clues = puzzle.grid().filled();
        assert!(clues.iter().all(|cell| Symmetry::Rotate90.group(cell).is_subset(clues)));
        assert_eq!(minimizer.redundant(puzzle.grid()).unwrap(), Some(vec![]));
    }
}
