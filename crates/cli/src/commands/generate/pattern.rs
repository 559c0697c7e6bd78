//! The cells of `--pattern`.

use std::io::{self, Read};
use std::{fs, iter};

use ninebit_core::{Cell, CellSet};

/// Reads the cells from `text` itself, or from the file that it names.
pub fn parse(text: &str) -> Result<CellSet, String> {
    let Ok(file) = fs::File::open(text) else {
        return cells(text).map_err(|cause| format!("{cause}, and no such file can be opened"));
    };
    let contents = io::read_to_string(file.take(1 << 16)).map_err(|error| error.to_string())?;
    cells(contents.trim_start_matches('\u{feff}'))
}

/// Frames and spaces are skipped. `-` is a blank only where there is no other kind.
fn cells(text: &str) -> Result<CellSet, String> {
    let dash_is_blank = !text.contains(['.', '0', '_', '+']);
    let mut is_clue = Vec::new();
    for sign in text.chars() {
        match sign {
            'x' | 'X' | '#' | '*' | '1'..='9' => is_clue.push(true),
            '.' | '0' | '_' => is_clue.push(false),
            '-' => is_clue.extend(dash_is_blank.then_some(false)),
            '|' | '+' | ',' => {}
            _ if sign.is_whitespace() => {}
            _ => return Err(format!("{sign:?} is neither a clue (x, 1-9) nor a blank (. or 0)")),
        }
    }
    if is_clue.len() != 81 {
        return Err(format!("expected 81 cells, found {}", is_clue.len()));
    }
    Ok(iter::zip(Cell::ALL, is_clue)
        .filter_map(|(cell, is_clue)| is_clue.then_some(cell))
        .collect())
}
