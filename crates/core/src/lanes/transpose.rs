//! Turns eight vectors of one value per lane into eight values per lane, and back.
//!
//! Each 128-bit block of the eight vectors is transposed as an 8x8 matrix, so no shuffle crosses
//! a block. With values `a` to `h` and lanes 0 to 15:
//!
//! ```text
//!   a0 a1 .. a7 | a8 a9 .. a15          a0 b0 .. h0 | a8  b8  .. h8
//!   b0 b1 .. b7 | b8 b9 .. b15   <-->   a1 b1 .. h1 | a9  b9  .. h9
//!   ..                                  ..
//!   h0 h1 .. h7 | h8 h9 .. h15          a7 b7 .. h7 | a15 b15 .. h15
//! ```

use fearless_simd::prelude::*;

use super::board::Piece;

/// Transposes each group of eight vectors. Doing it twice changes nothing.
#[inline(always)]
pub fn transpose<S: Simd>(simd: S, from: &[S::u16s], to: &mut [S::u16s]) {
    for (from, to) in from.as_chunks::<8>().0.iter().zip(to.as_chunks_mut::<8>().0) {
        *to = riffle(simd, riffle(simd, riffle(simd, *from)));
    }
}

/// The eight values of `lane` in group `group` of some transposed vectors.
#[inline(always)]
pub fn piece<S: Simd>(vectors: &[S::u16s], group: usize, lane: usize) -> &Piece {
    &vectors[8 * group + lane % 8].as_slice().as_chunks().0[lane % S::u16s::LEN / 8]
}

#[inline(always)]
pub fn piece_mut<S: Simd>(vectors: &mut [S::u16s], group: usize, lane: usize) -> &mut Piece {
    &mut vectors[8 * group + lane % 8].as_mut_slice().as_chunks_mut().0[lane % S::u16s::LEN / 8]
}

/// A perfect shuffle of the 64 values of each matrix. Three in a row transpose it.
#[inline(always)]
fn riffle<S: Simd>(simd: S, vectors: [S::u16s; 8]) -> [S::u16s; 8] {
    let mut riffled = vectors;
    for i in 0..4 {
        (riffled[2 * i], riffled[2 * i + 1]) = interleave_blocks(simd, vectors[i], vectors[i + 4]);
    }
    riffled
}

/// Interleaves each block of `a` with the same block of `b`: first the low halves, then the high.
#[inline(always)]
#[allow(unused_variables, reason = "only x86 has vectors of more than one block")]
fn interleave_blocks<S: Simd>(simd: S, a: S::u16s, b: S::u16s) -> (S::u16s, S::u16s) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(halves) = super::x86::interleave_blocks(simd, a, b) {
        return halves;
    }
    debug_assert_eq!(S::u16s::LEN, 8);
    a.interleave(b)
}
