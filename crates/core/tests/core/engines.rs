//! The lane engine against the article engine, on every instruction set of this CPU.

use std::ops::ControlFlow;

use fastrand::Rng;
use ninebit_core::{
    Cell, DigitSet, Grid, InstructionSet, Marks, Solution, Solver, Start, Unit, Verdict,
};

use crate::random::{self, article};

const LIMIT: usize = 20;

fn lane_solvers() -> impl Iterator<Item = Solver> {
    InstructionSet::available().map(|set| Solver::new().with_instruction_set(set))
}

/// The first `LIMIT` solutions of each start, in order.
fn solutions(solver: &Solver, starts: &[Start<'_>]) -> Vec<Vec<Solution>> {
    let mut lists = vec![Vec::new(); starts.len()];
    let visit = |index: usize, solution: &Solution| {
        lists[index].push(*solution);
        if lists[index].len() < LIMIT { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    solver.for_each_solution_batch(starts.iter().copied(), visit).unwrap();
    lists
}

fn assert_obeys_rules(start: Start<'_>, solution: &Solution) {
    for unit in Unit::ALL {
        assert_eq!(
            unit.cells().iter().map(|cell| solution[cell]).collect::<DigitSet>(),
            DigitSet::ALL
        );
    }
    assert!(Cell::ALL.into_iter().all(|cell| start.allowed(cell).contains(solution[cell])));
}

fn check_against_article(starts: &[Start<'_>]) {
    let in_order = solutions(&Solver::new(), starts);
    for ((&start, found), mut expected) in
        starts.iter().zip(&in_order).zip(solutions(&article(), starts))
    {
        found.iter().for_each(|solution| assert_obeys_rules(start, solution));
        let mut distinct = found.clone();
        distinct.sort();
        distinct.dedup();
        expected.sort();
        assert_eq!(distinct.len(), expected.len(), "{start:?}");
        assert!(expected.len() == LIMIT || distinct == expected, "{start:?}");
    }
    for kind in [0..=0, 1..=1, 2..=LIMIT - 1, LIMIT..=LIMIT] {
        assert!(
            in_order.iter().filter(|list| kind.contains(&list.len())).count() >= 5,
            "too few with {kind:?}"
        );
    }

    let counts: Vec<_> = in_order.iter().map(|list| list.len() as u64).collect();
    let verdicts: Vec<_> = in_order.iter().map(|list| verdict_of(list)).collect();
    for solver in lane_solvers() {
        assert!(solutions(&solver, starts) == in_order, "{solver:?}");
        assert_eq!(solver.count_batch(starts.iter().copied(), LIMIT as u64).unwrap(), counts);
        assert_eq!(solver.check_batch(starts.iter().copied()).unwrap(), verdicts);
        for (&start, list) in starts.iter().zip(&in_order) {
            assert_eq!(&solutions(&solver, &[start])[0], list, "{solver:?} {start:?}");
            assert_eq!(solver.count(start, LIMIT as u64), Ok(list.len() as u64));
            assert_eq!(solver.check(start), Ok(verdict_of(list)));
            assert_eq!(solver.solve(start), Ok(list.first().copied()));
        }
    }
}

fn verdict_of(solutions: &[Solution]) -> Verdict {
    match *solutions {
        [] => Verdict::None,
        [only] => Verdict::Unique(only),
        [first, ..] => Verdict::Multiple(first),
    }
}

#[test]
fn givens() {
    let mut rng = Rng::with_seed(1);
    let grids: Vec<Grid> = (0..600).map(|_| random::grid(&mut rng)).collect();
    check_against_article(&grids.iter().map(Start::from).collect::<Vec<_>>());
}

#[test]
fn marks_mixed_with_givens() {
    let mut rng = Rng::with_seed(2);
    let marks: Vec<Marks> = (0..400).map(|_| random::marks(&mut rng)).collect();
    let grid = random::grid(&mut rng);
    let mut starts: Vec<_> = marks.iter().map(Start::from).collect();
    for index in [0, 70, 72] {
        starts.insert(index, Start::from(&grid));
    }
    check_against_article(&starts);
}

/// The article engine can take minutes on these, so they are compared only with each other.
#[test]
fn sparse_grids_give_the_same_answers_alone_and_in_a_batch() {
    let mut rng = Rng::with_seed(3);
    let mut grids = [Grid::EMPTY; 300];
    for (index, grid) in grids.iter_mut().enumerate() {
        random::add_givens(&mut rng, grid, index % 30);
    }
    let expected = grids.map(|grid| ninebit_core::check(&grid));
    for (grid, verdict) in grids.iter().zip(&expected) {
        verdict.solution().inspect(|solution| assert_obeys_rules(grid.into(), solution));
    }
    for solver in lane_solvers() {
        assert_eq!(solver.check_batch(&grids).unwrap(), expected, "{solver:?}");
    }
}
