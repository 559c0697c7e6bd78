//! Instructions that the portable operations do not reach. Each function returns `None` on an
//! instruction set that lacks its instruction, and that choice is made at compile time.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx2, Avx512, Level, kernel, prelude::*, u16x16, u16x32};

/// Interleaves each 128-bit block of `a` with the same block of `b`.
#[inline(always)]
pub fn interleave_blocks<S: Simd>(simd: S, a: S::u16s, b: S::u16s) -> Option<(S::u16s, S::u16s)> {
    match simd.level() {
        Level::Avx512(avx512) => {
            let (low, high) = unpack_512(avx512, recast(avx512, a), recast(avx512, b));
            Some((recast(simd, low), recast(simd, high)))
        }
        Level::Avx2(avx2) => {
            let (low, high) = unpack_256(avx2, recast(avx2, a), recast(avx2, b));
            Some((recast(simd, low), recast(simd, high)))
        }
        _ => None,
    }
}

/// The bits that are set in at least two of three vectors.
#[inline(always)]
pub fn majority<S: Simd, V: SimdBase<S, Element = u16>>([a, b, c]: [V; 3]) -> Option<V> {
    let simd = a.token();
    let (Level::Avx512(avx512), 32) = (simd.level(), V::LEN) else { return None };
    Some(recast(
        simd,
        majority_512(avx512, recast(avx512, a), recast(avx512, b), recast(avx512, c)),
    ))
}

/// A vector under another name for its type. This compiles to nothing.
#[inline(always)]
fn recast<A: Simd, B: Simd, To: SimdBase<B, Element = u16>>(
    simd: B,
    vector: impl SimdBase<A, Element = u16>,
) -> To {
    To::from_slice(simd, vector.as_slice())
}

kernel! {
    #[inline(always)]
    fn unpack_512(avx512: Avx512, a: u16x32<Avx512>, b: u16x32<Avx512>) -> (u16x32<Avx512>, u16x32<Avx512>) {
        let (a, b) = (a.into(), b.into());
        (_mm512_unpacklo_epi16(a, b).simd_into(avx512), _mm512_unpackhi_epi16(a, b).simd_into(avx512))
    }
}

kernel! {
    #[inline(always)]
    fn unpack_256(avx2: Avx2, a: u16x16<Avx2>, b: u16x16<Avx2>) -> (u16x16<Avx2>, u16x16<Avx2>) {
        let (a, b) = (a.into(), b.into());
        (_mm256_unpacklo_epi16(a, b).simd_into(avx2), _mm256_unpackhi_epi16(a, b).simd_into(avx2))
    }
}

kernel! {
    #[inline(always)]
    fn majority_512(avx512: Avx512, a: u16x32<Avx512>, b: u16x32<Avx512>, c: u16x32<Avx512>) -> u16x32<Avx512> {
        const TRUTH_TABLE: i32 = 0b1110_1000;
        _mm512_ternarylogic_epi32::<TRUTH_TABLE>(a.into(), b.into(), c.into()).simd_into(avx512)
    }
}
