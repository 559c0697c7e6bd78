//! Quick proofs that a clue can go, or cannot. They settle most clues, and change no result.
//!
//! Looking for two digits that can trade places, too, takes longer than the searches it saves.

use crate::{Cell, CellSet, Digit, Solution};

/// A solution, with the cells of each digit.
pub struct Places {
    pub solution: Solution,
    of_digit: [CellSet; 9],
}

impl Places {
    pub fn new(solution: Solution) -> Self {
        let mut of_digit = [CellSet::EMPTY; 9];
        for cell in Cell::ALL {
            of_digit[solution[cell].index()].insert(cell);
        }
        Self { solution, of_digit }
    }

    /// Whether the solution stays unique with the clues `rest`, given that it is with `group` too.
    /// `None` if that takes a search.
    #[inline]
    pub fn can_go(&self, group: CellSet, rest: CellSet) -> Option<bool> {
        let mut all_are_singles = true;
        for cell in group {
            if !self.is_single(cell, rest) {
                if self.can_swap_lines(cell, rest) {
                    return Some(false);
                }
                all_are_singles = false;
            }
        }
        all_are_singles.then_some(true)
    }

    /// Whether `cell` is a naked or a hidden single.
    #[inline]
    fn is_single(&self, cell: Cell, clues: CellSet) -> bool {
        let seen = cell.peers() & clues;
        if self.of_digit.iter().filter(|cells| cells.intersects(seen)).count() == 8 {
            return true;
        }
        let twins = self.cells_of(self.solution[cell]) & clues;
        let closed = twins.iter().fold(clues.with(cell), |closed, twin| closed | twin.peers());
        cell.units().iter().any(|unit| unit.cells().is_subset(closed))
    }

    /// Whether a line through `cell` can trade some digits, none of them a clue, with another line
    /// of its band.
    fn can_swap_lines(&self, cell: Cell, clues: CellSet) -> bool {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        [(cell.row(), row, 9), (cell.column(), column, 1)].into_iter().any(|(line, place, step)| {
            [1, 2].into_iter().any(|turn| {
                let other = place / 3 * 3 + (place + turn) % 3;
                let mut here = cell;
                loop {
                    let there = Cell::ALL[here.index() - place * step + other * step];
                    let next = self.cells_of(self.solution[there]) & line.cells();
                    match next.first() {
                        _ if clues.intersects(next.with(there)) => return false,
                        Some(next) if next != cell => here = next,
                        _ => return true,
                    }
                }
            })
        })
    }

    #[inline]
    fn cells_of(&self, digit: Digit) -> CellSet {
        self.of_digit[digit.index()]
    }
}
