//! How well a puzzle stands up to short trials, which tells its difficulty about a hundred times
//! sooner than a rating does.

use std::mem;

use fearless_simd::prelude::*;

use super::board::{Board, ROOT_FLAG};
use super::diagonals::Diagonals;
use super::rules::Triples;
use crate::Grid;

/// Sets `left[n]` to the digits that are left too many in the triads of `givens`, once each that
/// leads to a contradiction within `n` sweeps is gone.
#[inline(always)]
pub fn resist<S: Simd>(simd: S, givens: &Grid, solution: &Grid, left: &mut [u32]) {
    let mut board = Diagonals::new(simd, &Board::of_givens(givens));
    let (truth, mut spare) = (Board::of_givens(solution), settle(simd, &mut board));
    for (sweeps, left) in left.iter_mut().enumerate() {
        let mut before = 0;
        while sweeps > 0 && spare > 0 && mem::replace(&mut before, spare) != spare {
            let triads = board.board(false);
            for triad in 0..ROOT_FLAG {
                let mut wrong = triads.0.as_flattened()[triad] & !truth.0.as_flattened()[triad];
                while wrong != 0 {
                    let digit = wrong & wrong.wrapping_neg();
                    wrong ^= digit;
                    let [yes, no] = board.answers(simd, triad as u16, digit);
                    if dies_within(simd, yes, sweeps) {
                        board = no;
                    }
                }
            }
            spare = settle(simd, &mut board);
        }
        *left = spare;
    }
}

#[inline(always)]
fn dies_within<S: Simd>(simd: S, mut board: Diagonals<S>, sweeps: usize) -> bool {
    for _ in 0..sweeps {
        if board.sweep(simd, Triples::Ignored).dead().any_true() {
            return true;
        }
    }
    false
}

/// Sweeps until nothing changes, and returns how many digits the triads have beyond three each.
#[inline(always)]
fn settle<S: Simd>(simd: S, board: &mut Diagonals<S>) -> u32 {
    let mut size = 0;
    loop {
        board.sweep(simd, Triples::Hidden);
        if mem::replace(&mut size, board.size(simd)) == size {
            return size.saturating_sub(3 * 54);
        }
    }
}
