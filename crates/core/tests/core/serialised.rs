//! The serde forms, which programs may have stored.

use ninebit_core::{
    Cell, CellSet, Digit, DigitSet, Generator, Grid, Puzzle, Recipe, Symmetry, Transform, Unit,
    Verdict,
};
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

#[test]
fn a_recipe_and_what_it_made_read_back() {
    let recipe = Recipe::new().with_symmetry(Symmetry::Rotate180).with_clues(24..=30);
    let form = json!({
        "symmetry": "rotate-180", "clues": {"start": 24, "end": 30}, "pattern": null, "minimal": false
    });
    assert_eq!(to_value(&recipe).unwrap(), form);
    assert_eq!(from_value(form).ok().as_ref(), Some(&recipe));
    let made = Generator::new(recipe.clone(), 1).unwrap().generate(3..4).unwrap();
    let values = (made, recipe.with_pattern(Unit::ALL[0].cells()).with_minimal(true));
    assert_eq!(from_value(to_value(&values).unwrap()).ok(), Some(values));
}

#[test]
fn a_transform_reads_back_unless_it_would_break_the_rules() {
    let sparse =
        Puzzle::try_from(Grid::from_fn(|cell| Digit::new(cell.index() as u8 + 8))).unwrap();
    let canonical = [Puzzle::default(), sparse].map(|puzzle| Transform::canonical(&puzzle));
    for transform in (0..50).map(|index| Transform::random(1, index)).chain(canonical) {
        assert_eq!(from_value(to_value(transform).unwrap()).ok(), Some(transform));
    }
    let read = |rows: [u8; 9]| {
        let (columns, digits) = ([1, 2, 3, 4, 5, 6, 7, 8, 9], [2, 3, 4, 5, 6, 7, 8, 9, 1]);
        let form = json!({"transposed": false, "rows": rows, "columns": columns, "digits": digits});
        from_value::<Transform>(form).map(|transform| transform.grid(sparse.grid()).to_string())
    };
    assert_eq!(read([2, 1, 3, 4, 5, 6, 7, 8, 9]).unwrap()[..12], *".........91.");
    assert!(read([1, 2, 4, 3, 5, 6, 7, 8, 9]).is_err());
    assert!(read([1, 1, 3, 4, 5, 6, 7, 8, 9]).is_err());
    assert!(read([0, 1, 2, 3, 4, 5, 6, 7, 8]).is_err());
}
