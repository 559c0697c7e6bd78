//! One puzzle, one board at a time. Most are done before they could keep many lanes busy.

use fearless_simd::prelude::*;

use super::board::Board;
use super::diagonals::{Diagonals, Outcome};
use super::goals::Goal;
use super::stack::Stack;
use crate::Grid;

/// A puzzle that takes more rounds than this is hard enough for the lanes.
const ROUNDS: usize = 32;

/// Searches depth first, and returns the boards that are left for the lanes.
#[inline(always)]
pub fn search<S: Simd>(simd: S, givens: &Grid, goal: &mut impl Goal) -> Stack {
    let mut board = Diagonals::new(simd, &Board::of_givens(givens));
    let (mut waiting, mut is_root) = (Vec::with_capacity(7), true);
    for _ in 0..ROUNDS {
        let is_over = match board.round(simd, is_root) {
            Outcome::Moving => continue,
            Outcome::Branched(other) => {
                waiting.push(other);
                is_root = false;
                continue;
            }
            Outcome::Dead => false,
            Outcome::Solved => goal
                .found(
                    0,
                    #[inline(always)]
                    || board.board(is_root).solution(simd),
                )
                .is_break(),
        };
        match waiting.pop() {
            Some(next) if !is_over => board = next,
            _ => return Stack::default(),
        }
    }
    let mut left = Stack::default();
    for board in waiting.iter().chain([&board]) {
        *left.push() = board.board(is_root);
    }
    left
}
