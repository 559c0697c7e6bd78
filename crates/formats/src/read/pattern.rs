//! The places of a puzzle's clues.

use std::iter;

use ninebit_core::{Cell, CellSet};

use crate::ReadError;

/// Reads 81 cells as a pattern of clues: `x`, `#`, `*` or a digit where there is one, and `.`, `0`
/// or `_` where there is none.
///
/// Frames and spaces are skipped. `-` is a blank only where there is no other kind.
pub fn read_pattern(text: &str) -> Result<CellSet, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let dash_is_blank = !text.contains(['.', '0', '_', '+']);
    let mut is_clue = Vec::new();
    for sign in text.chars() {
        match sign {
            'x' | 'X' | '#' | '*' | '1'..='9' => is_clue.push(true),
            '.' | '0' | '_' => is_clue.push(false),
            '-' => is_clue.extend(dash_is_blank.then_some(false)),
            '|' | '+' | ',' => {}
            _ if sign.is_whitespace() => {}
            _ => {
                return Err(ReadError::new(format_args!(
                    "{sign:?} is neither a clue (x, 1-9) nor a blank (. or 0)"
                )));
            }
        }
    }
    if is_clue.len() != 81 {
        return Err(ReadError::new(format_args!("expected 81 cells, found {}", is_clue.len())));
    }
    Ok(iter::zip(Cell::ALL, is_clue)
        .filter_map(|(cell, is_clue)| is_clue.then_some(cell))
        .collect())
}
