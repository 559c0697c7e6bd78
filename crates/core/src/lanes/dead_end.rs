//! A second opinion for lanes that are lost: has this board any solution at all?
//!
//! Sparse grids can hide a small contradiction that fewest-candidates branching meets again in
//! millions of subtrees. This search weights each constraint by how often it failed, branches where
//! choices per weight are fewest, and restarts, so it goes straight to the contradiction.

use super::board::{ALL, Board, column_of, row_of};
use crate::CancelToken;
use crate::search::is_cancelled;

/// Also true if the search was cancelled first.
pub fn is_dead_end(board: &Board, cancel: Option<&CancelToken>) -> bool {
    let mut search = Search { cell_weight: [1; 81], digit_weight: [[1; 9]; 27], nodes_left: 0 };
    let mut allowance = 100;
    while !is_cancelled(cancel) {
        search.nodes_left = allowance;
        if let Some(solvable) = search.solvable(*board) {
            return !solvable;
        }
        allowance += allowance / 2;
    }
    true
}

const UNITS: [[usize; 9]; 27] = {
    let (mut units, mut filled, mut slot) = ([[0; 9]; 27], [0; 27], 0);
    while slot < 81 {
        let (homes, mut i) = ([row_of(slot), 9 + column_of(slot), 18 + slot / 9], 0);
        while i < 3 {
            units[homes[i]][filled[homes[i]]] = slot;
            filled[homes[i]] += 1;
            i += 1;
        }
        slot += 1;
    }
    units
};

struct Search {
    cell_weight: [u32; 81],
    digit_weight: [[u32; 9]; 27],
    nodes_left: u64,
}

impl Search {
    /// `None` when the allowance ran out first.
    fn solvable(&mut self, mut board: Board) -> Option<bool> {
        loop {
            self.nodes_left = self.nodes_left.checked_sub(1)?;
            if !self.fill_singles(&mut board) {
                return Some(false);
            }
            let Some((slot, digit)) = self.choose(&board) else { return Some(true) };
            let mut trial = board;
            trial[slot] = digit;
            if self.solvable(trial)? {
                return Some(true);
            }
            board[slot] ^= digit;
        }
    }

    /// False on a contradiction, after raising the weight of the constraint that failed.
    fn fill_singles(&mut self, board: &mut Board) -> bool {
        loop {
            let before = *board;
            for (unit, slots) in UNITS.iter().enumerate() {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for &slot in slots {
                    let mask = board[slot];
                    if mask.count_ones() <= 1 {
                        if mask & !placed == 0 {
                            self.cell_weight[slot] += 1;
                            return false;
                        }
                        placed |= mask;
                    }
                    twice |= once & mask;
                    once |= mask;
                }
                if once != ALL {
                    self.digit_weight[unit][once.trailing_ones() as usize] += 1;
                    return false;
                }
                for &slot in slots {
                    if board[slot].count_ones() > 1 {
                        let open = board[slot] & !placed;
                        board[slot] = match (open & !twice).count_ones() {
                            0 => open,
                            1 => open & !twice,
                            _ => 0,
                        };
                    }
                }
            }
            if *board == before {
                return true;
            }
        }
    }

    /// The first choice of the cell, or digit in a unit, with the fewest choices per weight.
    fn choose(&self, board: &Board) -> Option<(usize, u16)> {
        let (mut best, mut best_score) = (None, f32::MAX);
        let mut offer = |choices: u32, weight: u32, slot: usize, digit: u16| {
            let score = choices as f32 / weight as f32;
            if choices > 1 && score < best_score {
                (best, best_score) = (Some((slot, digit)), score);
            }
        };
        for (slot, &mask) in board.iter().enumerate() {
            offer(mask.count_ones(), self.cell_weight[slot], slot, mask & mask.wrapping_neg());
        }
        for (slots, weights) in UNITS.iter().zip(&self.digit_weight) {
            for (bit, &weight) in weights.iter().enumerate() {
                let mut homes = slots.iter().filter(|&&slot| board[slot] >> bit & 1 == 1);
                if let Some(&first) = homes.next() {
                    offer(1 + homes.count() as u32, weight, first, 1 << bit);
                }
            }
        }
        best
    }
}
