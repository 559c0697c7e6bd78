//! Limits, early stops and cancellation.

use std::ops::ControlFlow;
use std::thread;

use ninebit_core::{CancelToken, Cancelled, Cell, DigitSet, Grid, Marks, Solver, Verdict};

use crate::random::article;

#[test]
fn the_article_engine_tries_the_lowest_digit_in_the_first_of_the_tightest_cells() {
    let first = article().solve(&Grid::EMPTY).unwrap().unwrap();
    assert!(first.to_string().starts_with("123456789456789123789123456231674895"), "{first}");
}

#[test]
fn empty_batches_and_a_limit_of_zero() {
    for solver in [Solver::new(), article()] {
        assert_eq!(solver.check_batch(&[] as &[Grid]), Ok(Vec::new()));
        assert_eq!(solver.count(&Grid::EMPTY, 0), Ok(0));
    }
}

#[test]
fn a_cell_with_no_candidate_has_no_solution() {
    let mut marks = Marks::ALL;
    marks[Cell::ALL[80]] = DigitSet::EMPTY;
    assert_eq!(ninebit_core::check(&marks), Verdict::None);
}

#[test]
fn a_break_ends_the_enumeration_and_is_returned() {
    let mut seen = 0;
    let flow = ninebit_core::for_each_solution(&Grid::EMPTY, |_| {
        seen += 1;
        if seen == 500 { ControlFlow::Break("enough") } else { ControlFlow::Continue(()) }
    });
    assert_eq!((flow, seen), (ControlFlow::Break("enough"), 500));
}

#[test]
fn an_endless_search_can_be_cancelled_from_another_thread() {
    let searches: &[fn(&Solver) -> Option<Cancelled>] = &[
        |solver| solver.count(&Grid::EMPTY, u64::MAX).err(),
        |solver| solver.count_batch(&[Grid::EMPTY; 100], u64::MAX).err(),
        |solver| solver.for_each_solution(&Marks::ALL, |_| ControlFlow::<()>::Continue(())).err(),
        #[cfg(feature = "rayon")]
        |solver| solver.par_count(&Grid::EMPTY, u64::MAX).err(),
    ];
    for solver in [Solver::new(), article()] {
        for search in searches {
            let token = CancelToken::new();
            let solver = solver.clone().with_cancel(token.clone());
            thread::scope(|scope| {
                let running = scope.spawn(|| search(&solver));
                thread::sleep(std::time::Duration::from_millis(5));
                token.cancel();
                assert_eq!(running.join().unwrap(), Some(Cancelled));
            });
        }
    }
}

#[cfg(feature = "rayon")]
#[test]
fn counting_on_many_threads_is_exact() {
    let solution: Grid = include_str!("../../../../fixtures/hard.solution").trim().parse().unwrap();
    let grid = Grid::from_fn(|cell| {
        solution.get(cell).filter(|digit| digit.get() <= 4 && cell.index() < 72)
    });
    let solver = Solver::new();
    let mut expected = 0;
    let _ = solver.for_each_solution(&grid, |_| {
        expected += 1;
        ControlFlow::<()>::Continue(())
    });
    assert!(expected > 50_000, "{expected} solutions are too few to be shared out");
    assert_eq!(solver.par_count(&grid, u64::MAX), Ok(expected));
    assert_eq!(solver.par_count(&Marks::from(&grid), u64::MAX), Ok(expected));
    assert_eq!(solver.par_count(&grid, expected - 1), Ok(expected - 1));
    assert_eq!(solver.par_count(&grid, 0), Ok(0));
}
