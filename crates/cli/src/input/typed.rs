//! A puzzle that is given as an argument.

use std::ffi::OsString;

use super::shadow::{Shadowed, count};
use super::signs::is_cell;

/// Whether an argument that names no file was meant as a puzzle, perhaps a mistyped one.
pub fn looks_typed(argument: &str) -> bool {
    let text = Shadowed::new(argument);
    let (cells, letters) =
        (count(text.shadow(), is_cell), count(text.shadow(), |byte| byte.is_ascii_alphabetic()));
    let is_path = argument.starts_with(['/', '~']) || argument.contains('/') && letters > 3;
    let is_cells = cells >= 16 && letters <= 2 || cells >= 40 && !is_path;
    is_cells
        || argument.contains("://") && cells >= 40
        || argument.starts_with(['[', '{']) && cells >= 16
}

/// Keeps a puzzle that starts with `-` for a blank from being taken for a flag. It gets a byte order
/// mark in front, which the reader skips.
pub fn unlike_a_flag(argument: OsString) -> OsString {
    let is_flag = |text: &str| text.trim_start_matches('-').starts_with(char::is_alphabetic);
    match argument.to_str() {
        Some(text) if text.starts_with('-') && !is_flag(text) && looks_typed(text) => {
            format!("\u{feff}{text}").into()
        }
        _ => argument,
    }
}
