//! A puzzle that is given as an argument.

use super::notation::{Folded, count, is_cell};

/// Whether an argument was meant as a puzzle or a link to one, and not as the name of a file.
pub fn looks_like_puzzle(argument: &str) -> bool {
    let text = Folded::new(argument);
    let (cells, letters) =
        (count(text.ascii(), is_cell), count(text.ascii(), |byte| byte.is_ascii_alphabetic()));
    let is_path = argument.starts_with(['/', '~']) || argument.contains('/') && letters > 3;
    let is_cells = cells >= 16 && letters <= 2 || cells >= 40 && !is_path;
    is_cells
        || argument.contains("://")
        || argument.starts_with("www.")
        || argument.starts_with(['[', '{']) && cells >= 16
}
