//! The choice of where to branch, in all lanes at once.
//!
//! In a band of three boxes, across or down, a digit takes a different line in each box, so it has
//! at most six *arrangements*. We take the band that has the fewest in all, and in it a digit with
//! few. The question is whether that digit lies in the first triad on which they differ.
//!
//! Branching on the cell with the fewest candidates takes half as many guesses again on hard
//! puzzles, and loses its way on sparse grids.

use fearless_simd::prelude::*;

use super::board::{column_triads, row_triads};
use super::masks::{in_two, or_else};
use super::sweep::Triads;

/// For each band, where the triads of its first box start, and how far on the next box's do.
const BANDS: [(usize, usize); 6] = [
    (row_triads(0), 3),
    (row_triads(3), 3),
    (row_triads(6), 3),
    (column_triads(0), 9),
    (column_triads(1), 9),
    (column_triads(2), 9),
];

/// The line that a digit takes in each box, grouped by the first.
const ARRANGEMENTS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Each lane's question: does `digit` lie in `triad`?
pub struct Questions<S: Simd> {
    pub triad: S::u16s,
    /// One bit, or none if no digit has a choice left, in which case another sweep settles the board.
    pub digit: S::u16s,
}

#[inline(always)]
pub fn choose<S: Simd>(simd: S, triads: &Triads<S>) -> Questions<S> {
    let zero = S::u16s::splat(simd, 0);
    let mut fewest = S::u16s::splat(simd, u16::MAX);
    let mut best = Questions::<S> { triad: zero, digit: zero };
    for (first, stride) in BANDS {
        let mut fits = [zero; 6];
        for (fit, [i, j, k]) in fits.iter_mut().zip(ARRANGEMENTS) {
            *fit = triads[first + i] & triads[first + stride + j] & triads[first + 2 * stride + k];
        }
        let [ones, twos, fours] = count_by_digit::<S>(fits);
        let total = ones.count_ones() + (twos.count_ones() << 1) + (fours.count_ones() << 2);

        let (two_or_three, open) = (twos & !fours, twos | fours);
        let digits = or_else::<S>(two_or_three & !ones, or_else::<S>(two_or_three, open));
        let digit = digits & (zero - digits);

        // If the arrangements agree on the first box, they differ on the second. The first line
        // in doubt is line 0 or line 1.
        let by_line = [fits[0] | fits[1], fits[2] | fits[3], fits[4] | fits[5]];
        let in_doubt = in_two::<S>(by_line);
        let first_box = S::u16s::splat(simd, first as u16);
        let in_box = (in_doubt & digit).simd_eq(zero).select(first_box + stride as u16, first_box);
        let triad = in_box + ((in_doubt ^ by_line[0]) & digit).min(1);

        let better = total.simd_lt(fewest) & open.simd_ne(zero);
        fewest = better.select(total, fewest);
        best.triad = better.select(triad, best.triad);
        best.digit = better.select(digit, best.digit);
    }
    best
}

/// For each digit, how many of `masks` hold it: the three bits of that count, lowest first.
#[inline(always)]
fn count_by_digit<S: Simd>([a, b, c, d, e, f]: [S::u16s; 6]) -> [S::u16s; 3] {
    let (left, right) = (a ^ b ^ c, d ^ e ^ f);
    let carries = [in_two::<S>([a, b, c]), in_two::<S>([d, e, f]), left & right];
    [left ^ right, carries[0] ^ carries[1] ^ carries[2], in_two::<S>(carries)]
}
