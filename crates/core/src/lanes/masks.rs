//! Small operations on a nine-bit mask in every lane.

use fearless_simd::prelude::*;

/// The digits that are in at least two of three masks.
#[inline(always)]
pub fn in_two<S: Simd>([a, b, c]: [S::u16s; 3]) -> S::u16s {
    // The compiler makes two instructions of this on AVX-512, where one will do.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(majority) = super::x86::majority::<S>([a, b, c]) {
        return majority;
    }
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

/// Whether `mask` has three digits or more.
#[inline(always)]
pub fn has_three<S: Simd>(mask: S::u16s) -> S::mask16s {
    // Only AVX-512 counts bits in one instruction.
    if S::u16s::LEN == 32 {
        return mask.count_ones().simd_gt(2);
    }
    let but_one = mask & (mask - 1);
    (but_one & (but_one - 1)).simd_ne(0)
}
