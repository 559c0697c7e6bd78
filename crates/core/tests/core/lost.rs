//! Puzzles on which a search without the guard runs for minutes or for ever. A failure is a hang.

use ninebit_core::{Cell, DigitSet, Marks, Solver, Verdict};

/// Four cells of the bottom row share three digits, and nothing else is known.
fn crowded_row() -> Marks {
    let mut marks = Marks::ALL;
    for column in [0, 2, 4, 8] {
        marks[Cell::at(8, column).unwrap()] = DigitSet::from_bits_truncate(0b100_010_100);
    }
    marks
}

#[test]
fn a_hidden_contradiction_is_found_by_every_kind_of_search() {
    let (solver, marks) = (Solver::new(), crowded_row());
    assert_eq!(solver.check(&marks), Ok(Verdict::None));
    assert_eq!(solver.count(&marks, u64::MAX), Ok(0));
    #[cfg(feature = "rayon")]
    assert_eq!(solver.par_count(&marks, u64::MAX), Ok(0));
}

#[test]
fn a_batch_goes_on_when_every_lane_is_lost() {
    let mut batch = vec![crowded_row(); 33];
    batch.push(Marks::ALL);
    let mut expected = vec![Verdict::None; 33];
    expected.push(ninebit_core::check(&Marks::ALL));
    assert_eq!(Solver::new().check_batch(&batch), Ok(expected));
}
