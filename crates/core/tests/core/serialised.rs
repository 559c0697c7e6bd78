//! The serde forms, which programs may have stored.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Unit, Verdict};
use serde_json::{from_value, json, to_value};

#[test]
fn forms_are_pinned_and_read_back() {
    let digits = include_str!("../../../../fixtures/easy.solution").trim();
    let cell = Cell::ALL[11];
    let values = (
        (Digit::ALL[8], cell, Unit::ALL[18]),
        (DigitSet::from_bits_truncate(0b101), CellSet::only(cell)),
        (Grid::EMPTY, Verdict::None, Verdict::Unique(digits.parse().unwrap())),
    );
    let form = json!([[9, "r2c3", "box 1"], [[1, 3], ["r2c3"]], [".".repeat(81), "none", {"unique": digits}]]);
    assert_eq!(to_value(values).unwrap(), form);
    assert_eq!(from_value(form).ok(), Some(values));
}

#[test]
fn invalid_values_are_refused() {
    assert!(from_value::<Digit>(json!(0)).is_err());
    assert!(from_value::<Puzzle>(json!("1".repeat(81))).is_err());
}
