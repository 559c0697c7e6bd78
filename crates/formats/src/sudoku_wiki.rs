//! A position as an address of SudokuWiki's solver.

use ninebit_core::{Cell, Grid, Marks};

/// The address that opens a position in the solver of sudokuwiki.org. `filled` has the givens and the
/// player's digits, and `candidates` has those of each blank.
pub fn sudoku_wiki_address(givens: &Grid, filled: &Grid, candidates: &Marks) -> String {
    let mut address = String::from("https://www.sudokuwiki.org/sudoku.htm?bd=S9B");
    for cell in Cell::ALL {
        // A given is itself, a player's digit has 9 added, and a mask of candidates has 18 added.
        let number = match (givens.get(cell), filled.get(cell)) {
            (Some(given), _) => u32::from(given.get()),
            (None, Some(entry)) => u32::from(entry.get()) + 9,
            (None, None) if candidates[cell].is_empty() => 0,
            (None, None) => u32::from(candidates[cell].bits()) + 18,
        };
        address
            .extend([number / 36, number % 36].map(|it| char::from_digit(it, 36).unwrap_or('0')));
    }
    address
}
