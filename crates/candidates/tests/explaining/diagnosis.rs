use ninebit_candidates::results::ExplainResult;
use ninebit_candidates::{Explainer, Flaw, Mistake, Position};
use ninebit_core::{Cell, Digit, Grid, solve};
use serde_json::json;

use crate::cases::{HARD, start};

#[test]
fn a_slip_is_within_a_minimal_set_of_givens() {
    let right = start(HARD);
    let solution = right.solution().unwrap();
    for cell in right.cells_with(3).iter().take(6) {
        let mut grid = *right.grid();
        grid.set(cell, right.candidates(cell).without(solution[cell]).first());
        let Flaw::NoSolution { givens, suspects, .. } =
            *Position::from(&grid).solution().unwrap_err()
        else {
            panic!("{grid}");
        };
        let core = Grid::from_fn(|cell| givens.iter().find(|given| given.0 == cell)?.1.single());
        assert!(suspects.contains(cell) && suspects.is_subset(core.filled()));
        assert_eq!(solve(&core), None);
        for dropped in core.filled() {
            assert!(
                solve(&Grid::from_fn(|cell| core.get(cell).filter(|_| cell != dropped))).is_some()
            );
        }
    }
}

#[test]
fn two_solutions_differ_in_the_named_cells() {
    let position = start(&format!("{}{}", ".".repeat(18), &HARD[18..]));
    let Flaw::ManySolutions { solutions: [a, b], cells, .. } = *position.solution().unwrap_err()
    else {
        panic!("not many");
    };
    assert!(position.leads_to(&a) && position.leads_to(&b) && a != b);
    assert_eq!(cells, Cell::ALL.into_iter().filter(|&cell| a[cell] != b[cell]).collect());
}

#[test]
fn a_wrong_digit_is_one_mistake_whatever_it_rules_out() {
    let mut position = start(HARD);
    let solution = position.solution().unwrap();
    let [wrong, erased] = ["r1c2", "r9c1"].map(|cell| cell.parse().unwrap());
    assert_eq!(position.mistakes(&solution), []);
    position.place(wrong, solution["r1c3".parse().unwrap()]);
    position.remove(erased, solution[erased]);
    assert_eq!(
        position.mistakes(&solution),
        [Mistake::WrongDigit(wrong), Mistake::MissingCandidate(erased)]
    );
}

#[test]
fn every_single_slip_is_among_those_that_are_named() {
    let right: Grid = HARD.parse().unwrap();
    let changed = |changes: &[(Cell, Option<Digit>)]| {
        let mut grid = right;
        changes.iter().for_each(|&(cell, digit)| grid.set(cell, digit));
        grid
    };
    let named = |grid: &Grid, field: &str| {
        let result = ExplainResult::new(&Explainer::new(), &Position::from(grid));
        Some(serde_json::to_value(result).unwrap().get(field)?.as_array()?.clone())
    };
    let mut found = [0; 3];
    for (cell, digit) in right.digits() {
        let typed = changed(&[(cell, Digit::new(digit.get() % 9 + 1))]);
        for typo in Position::from(&typed).diagnose().iter().flat_map(|it| it.typos()) {
            let mut mended = typed;
            mended.set(typo.cell, Some(typo.digit));
            assert!(typed.get(typo.cell).is_some() && ninebit_core::count(&mended, 2) == 1);
        }
        let (own, below) =
            (json!({"cell": cell, "digit": digit}), Cell::ALL[(cell.index() + 9).min(80)]);
        let mut slips =
            vec![(typed, "typos", own.clone()), (changed(&[(cell, None)]), "dropped", own)];
        if right.get(below).is_none() && below.index() == cell.index() + 9 {
            let moved = changed(&[(cell, None), (below, Some(digit))]);
            slips.push((moved, "shifted", json!({"from": below, "to": cell, "digit": digit})));
        }
        for (kind, (grid, field, mend)) in slips.into_iter().enumerate() {
            // Some slips leave another puzzle with one solution.
            let Some(all) = named(&grid, field) else { continue };
            assert!(all.contains(&mend), "{grid}: {mend}");
            found[kind] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 3), "{found:?}");
}
