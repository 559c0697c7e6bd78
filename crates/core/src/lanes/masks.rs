//! Small operations on a nine-bit mask in every lane.

use fearless_simd::{ExtractToken, prelude::*};

/// A vector of nine-bit masks, of any width.
pub trait Masks: SimdInt<Self::Simd, Element = u16> {
    type Simd: Simd;
}

impl<S: Simd, V: ExtractToken<S = S> + SimdInt<S, Element = u16>> Masks for V {
    type Simd = S;
}

/// The digits that are in at least two of three masks.
#[inline(always)]
pub fn in_two<V: Masks>([a, b, c]: [V; 3]) -> V {
    // The compiler makes two instructions of this on AVX-512, where one will do.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(majority) = super::x86::majority([a, b, c]) {
        return majority;
    }
    (a & b) | (c & (a | b))
}

/// `preferred`, or `fallback` where that is empty.
#[inline(always)]
pub fn or_else<V: Masks>(preferred: V, fallback: V) -> V {
    preferred.simd_eq(0).select(fallback, preferred)
}

/// `mask` where it has one digit, else nothing.
#[inline(always)]
pub fn if_single<V: Masks>(mask: V) -> V {
    // With `low` for the lowest bit, this is (2 * low - 1) - (mask - 1), or 0 if that is negative.
    let below = mask - 1;
    (mask ^ below).saturating_sub(below)
}

/// Whether `mask` has three digits or more.
#[inline(always)]
pub fn has_three<V: Masks>(mask: V) -> V::Mask {
    // Only AVX-512 counts bits in one instruction.
    if V::LEN == 32 {
        return mask.count_ones().simd_gt(2);
    }
    let but_one = mask & (mask - 1);
    (but_one & (but_one - 1)).simd_ne(0)
}
