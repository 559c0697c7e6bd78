//! Small operations on a nine-bit mask in every lane.

use fearless_simd::prelude::*;

/// The digits that are in at least two of three masks.
#[inline(always)]
pub fn in_two<S: Simd>([a, b, c]: [S::u16s; 3]) -> S::u16s {
    (a & b) | (c & (a | b))
}

/// `preferred`, or `fallback` where that is empty.
#[inline(always)]
pub fn or_else<S: Simd>(preferred: S::u16s, fallback: S::u16s) -> S::u16s {
    preferred.simd_eq(0).select(fallback, preferred)
}

/// `mask` where it has one digit, else nothing.
#[inline(always)]
pub fn if_single<S: Simd>(mask: S::u16s) -> S::u16s {
    // With `low` for the lowest bit, this is (2 * low - 1) - (mask - 1), or 0 if that is negative.
    let below = mask - 1;
    (mask ^ below).saturating_sub(below)
}

#[inline(always)]
pub fn without_lowest<S: Simd>(mask: S::u16s) -> S::u16s {
    mask & (mask - 1)
}
