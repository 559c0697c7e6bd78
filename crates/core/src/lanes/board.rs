//! One lane's candidates, outside the vectors.

use crate::{Cell, Grid, Solution, Start};

/// Nine-bit candidate masks, stored box by box: slot = 9 * box + 3 * row in box + column in box.
pub type Board = [u16; 81];

pub const ALL: u16 = 0x1ff;

pub const fn row_of(slot: usize) -> usize {
    slot / 27 * 3 + slot % 9 / 3
}

pub const fn column_of(slot: usize) -> usize {
    slot / 9 % 3 * 3 + slot % 3
}

const CELL_IN: [Cell; 81] =
    crate::const_array!(81, |slot| Cell::from_index(9 * row_of(slot) + column_of(slot)));

pub fn from_start(start: Start<'_>) -> Board {
    CELL_IN.map(|cell| start.allowed(cell).bits())
}

pub fn to_solution(board: &Board) -> Solution {
    let mut grid = Grid::EMPTY;
    for (cell, mask) in CELL_IN.iter().zip(board) {
        grid.values[cell.index()] = mask.trailing_zeros() as u8 + 1;
    }
    Solution { grid }
}
