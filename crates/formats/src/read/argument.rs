//! What may be typed as an argument: a puzzle, or the places of its clues.

use ninebit_core::{Cell, CellSet};

use super::notation::{Ascii, CELL, Folded};
use crate::ReadError;

/// Whether an argument was meant as a puzzle or a link to one, and not as the name of a file.
pub fn looks_like_puzzle(argument: &str) -> bool {
    let cells = Folded::new(argument).count(CELL);
    let letters = argument.bytes().filter(u8::is_ascii_alphabetic).count();
    let is_path = argument.starts_with(['/', '~']) || argument.contains('/') && letters > 3;
    let is_link = argument.contains("://") || argument.starts_with("www.");
    let is_short = cells >= 16 && (letters <= 2 || argument.starts_with(['[', '{']));
    is_link || is_short || cells >= 40 && !is_path
}

/// Reads 81 cells as a pattern of clues: `x`, `#`, `*` or a digit where there is one, and `.`, `0`
/// or `_` where there is none.
///
/// Frames and spaces are skipped. `-` is a blank only where there is no other kind.
///
/// # Errors
///
/// If `text` does not have exactly 81 cells.
pub fn read_pattern(text: &str) -> Result<CellSet, ReadError> {
    let (dash_is_blank, mut cells) = (!text.has(".0_+"), Vec::new());
    for sign in text.trim_start_matches('\u{feff}').chars().filter(|sign| !sign.is_whitespace()) {
        match sign {
            'x' | 'X' | '#' | '*' | '1'..='9' => cells.push(true),
            '.' | '0' | '_' => cells.push(false),
            '-' if dash_is_blank => cells.push(false),
            '-' | '|' | '+' | ',' => {}
            _ => return Err(error!("{sign:?} is neither a clue (x, 1-9) nor a blank (. or 0)")),
        }
    }
    match cells.len() {
        81 => Ok(Cell::ALL.into_iter().filter(|cell| cells[cell.index()]).collect()),
        found => Err(error!("expected 81 cells, found {found}")),
    }
}
