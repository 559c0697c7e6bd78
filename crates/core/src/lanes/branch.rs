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
use super::masks::{Masks, in_two, or_else};
use super::rules::Lines;
use super::sweep::Triads;

/// For each band, where the triads of its first box start, and how far on the next box's do.
pub const BANDS: [(usize, usize); 6] = [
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
pub struct Questions<V> {
    pub triad: V,
    /// One bit, or none if no digit has a choice left, in which case another sweep settles the board.
    pub digit: V,
}

/// The question of one band.
pub struct Offer<V> {
    pub question: Questions<V>,
    /// How many arrangements its digits have in all, or [`NO_CHOICE`]. The first of the lowest wins.
    pub price: V,
}

/// More arrangements than a band can have.
const NO_CHOICE: u16 = 9 * 6 + 1;

#[inline(always)]
pub fn choose<S: Simd>(simd: S, triads: &Triads<S>) -> Questions<S::u16s> {
    let (zero, lines) = (S::u16s::splat(simd, 0), triads.as_chunks::<3>().0);
    let (mut best, mut lowest) = (Questions { triad: zero, digit: zero }, zero + NO_CHOICE);
    for (first, stride) in BANDS {
        let boxes =
            [lines[first / 3], lines[(first + stride) / 3], lines[(first + 2 * stride) / 3]];
        let Offer { question, price } = offer(boxes, zero + first as u16, zero + stride as u16);
        let better = price.simd_lt(lowest);
        lowest = lowest.min(price);
        best.triad = better.select(question.triad, best.triad);
        best.digit = better.select(question.digit, best.digit);
    }
    best
}

/// `first` and `stride` are the band's entry in [`BANDS`].
#[inline(always)]
pub fn offer<V: Masks>([a, b, c]: [Lines<V>; 3], first: V, stride: V) -> Offer<V> {
    let zero = V::splat(first.token(), 0);
    let mut fits = [zero; 6];
    for (fit, [i, j, k]) in fits.iter_mut().zip(ARRANGEMENTS) {
        *fit = a[i] & b[j] & c[k];
    }
    let [ones, twos, fours] = count_by_digit(fits);
    let total = ones.count_ones() + (twos.count_ones() << 1) + (fours.count_ones() << 2);

    let (two_or_three, open) = (twos & !fours, twos | fours);
    let digits = or_else(two_or_three & !ones, or_else(two_or_three, open));
    let digit = digits & (zero - digits);

    // If the arrangements agree on the first box, they differ on the second. The first line in
    // doubt is line 0 or line 1.
    let by_line = [fits[0] | fits[1], fits[2] | fits[3], fits[4] | fits[5]];
    let in_doubt = in_two(by_line);
    let in_box = (in_doubt & digit).simd_eq(0).select(first + stride, first);
    let triad = in_box + ((in_doubt ^ by_line[0]) & digit).min(1);
    let price = open.simd_eq(0).select(zero + NO_CHOICE, total);
    Offer { question: Questions { triad, digit }, price }
}

/// For each digit, how many of `masks` hold it: the three bits of that count, lowest first.
#[inline(always)]
fn count_by_digit<V: Masks>([a, b, c, d, e, f]: [V; 6]) -> [V; 3] {
    let (left, right) = (a ^ b ^ c, d ^ e ^ f);
    let carries = [in_two([a, b, c]), in_two([d, e, f]), left & right];
    [left ^ right, carries[0] ^ carries[1] ^ carries[2], in_two(carries)]
}
