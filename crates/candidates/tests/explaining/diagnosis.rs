use ninebit_candidates::{Flaw, Mistake, Position};
use ninebit_core::{Cell, Grid, solve};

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
