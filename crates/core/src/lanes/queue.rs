//! The puzzles that wait for a lane, turned into boards a vector at a time.

use fearless_simd::prelude::*;

use super::bank::Bank;
use super::board::{ALL, cell_index, column_triads, row_triads};
use super::sweep::Triads;
use super::transpose::{piece_mut, transpose};
use crate::{Grid, Start};

pub struct Queue<'a, S: Simd> {
    simd: S,
    starts: &'a [Start<'a>],
    next: usize,
    /// The boards of the group of starts that holds `next`, transposed.
    ready: Triads<S>,
}

impl<'a, S: Simd> Queue<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, starts: &'a [Start<'a>]) -> Self {
        Self { simd, starts, next: 0, ready: [S::u16s::splat(simd, 0); _] }
    }

    /// Starts the next puzzle in `lane`, and returns its index.
    #[inline(always)]
    pub fn start_next(&mut self, bank: &mut Bank<S>, lane: usize) -> Option<usize> {
        let index = self.next;
        let &start = self.starts.get(index)?;
        let source = index % Bank::<S>::WIDTH;
        if source == 0 {
            self.prepare();
        }
        self.next += 1;
        bank.assign(lane, start);
        bank.load_from(lane, &self.ready, source);
        Some(index)
    }

    #[inline(never)]
    fn prepare(&mut self) {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                let triads = triads_of(simd, &cell_pairs(simd, &self.starts[self.next..]));
                transpose(simd, &triads, &mut self.ready);
            },
        );
    }
}

/// The givens of the first starts, one start per lane. Each value holds two cells, a byte each.
#[inline(always)]
fn cell_pairs<S: Simd>(simd: S, starts: &[Start<'_>]) -> [S::u16s; 41] {
    let zero = S::u16s::splat(simd, 0);
    let (mut by_lane, mut pairs) = ([zero; 40], [zero; 41]);
    for (lane, start) in starts.iter().take(Bank::<S>::WIDTH).enumerate() {
        // Marks start from an open board, which the first sweep narrows to what they allow.
        let grid = match start {
            Start::Givens(grid) => grid,
            Start::Marks(_) => &Grid::EMPTY,
        };
        for (group, bytes) in grid.values.as_chunks::<16>().0.iter().enumerate() {
            let mut piece = [0; 8];
            for (pair, &bytes) in piece.iter_mut().zip(bytes.as_chunks().0) {
                *pair = u16::from_le_bytes(bytes);
            }
            *piece_mut::<S>(&mut by_lane, group, lane) = piece;
        }
        pairs[40][lane] = grid.values[80].into();
    }
    transpose(simd, &by_lane, &mut pairs);
    pairs
}

/// A given leaves the other two rows and the other two columns of its box.
#[inline(always)]
fn triads_of<S: Simd>(simd: S, pairs: &[S::u16s; 41]) -> Triads<S> {
    let (one, all) = (S::u16s::splat(simd, 1), S::u16s::splat(simd, ALL));
    // Digit d is bit d here, so that a blank is bit 0, which the shift below drops.
    let mut givens = [one; 82];
    for (cells, &pair) in givens.as_chunks_mut().0.iter_mut().zip(pairs) {
        *cells = [one << (pair & 0xff), one << (pair >> 8)];
    }
    let mut triads = [all; _];
    for b in 0..9 {
        let (mut rows, mut columns) = ([one; 3], [one; 3]);
        for place in 0..9 {
            rows[place / 3] |= givens[cell_index(b, place)];
            columns[place % 3] |= givens[cell_index(b, place)];
        }
        for (i, j, k) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
            triads[row_triads(b) + i] = all ^ ((rows[j] | rows[k]) >> 1);
            triads[column_triads(b) + i] = all ^ ((columns[j] | columns[k]) >> 1);
        }
    }
    triads
}
