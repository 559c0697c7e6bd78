//! The cells of a game in progress: a version number, then `value|marks|editable|` 81 times.
//!
//! Later versions have two fields of marks, for the corner and the centre of a cell, and may have one
//! more field before `editable`. A digit in either field of marks is a candidate.

use ninebit_core::{Cell, Digit, DigitSet, Grid};

use crate::{Progress, Record};

const MOST_FIELDS: usize = 5;

pub fn record(text: &str) -> Option<Record> {
    let (_version, cells) = text.trim_start().split_once(char::is_whitespace)?;
    // Some versions double the bar after the marks.
    let fields = cells.trim().split('|').filter(|field| !field.is_empty());
    let fields: Vec<_> = fields.take(81 * MOST_FIELDS + 1).collect();
    let per_cell = (3..=MOST_FIELDS).find(|count| 81 * count == fields.len())?;

    let (mut givens, mut filled, mut written) = (Grid::EMPTY, Grid::EMPTY, [DigitSet::EMPTY; 81]);
    for (cell, fields) in Cell::ALL.into_iter().zip(fields.chunks(per_cell)) {
        let [value, notes @ .., editable @ ("0" | "1")] = fields else { return None };
        let digit = Digit::new(value.parse().ok().filter(|&value: &u8| value <= 9)?);
        filled.set(cell, digit);
        givens.set(cell, digit.filter(|_| *editable == "0"));
        for field in notes.iter().take(2) {
            written[cell.index()] |= marks(field)?;
        }
    }
    let position = Progress::of(filled)
        .with_marks(|cell| Some(written[cell.index()]).filter(|marks| !marks.is_empty()));
    Some(Record::new(givens).with_progress(position))
}

/// Reads `-` for none, a list of digits with commas, or a mask in decimal.
fn marks(field: &str) -> Option<DigitSet> {
    match field {
        "-" => Some(DigitSet::EMPTY),
        list if list.contains(',') => {
            list.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?)).collect()
        }
        mask => mask.parse().ok().map(DigitSet::from_bits_truncate),
    }
}
