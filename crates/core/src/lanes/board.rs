//! The state of one search, as 54 triads.
//!
//! A *triad* is the three cells that a box shares with a row or a column, and its mask holds the
//! digits that may lie there. A cell's candidates are the AND of the two triads that cross in it:
//!
//! ```text
//!                 column triads 27 + 3b + (0, 1, 2)
//!                    |     |     |
//!                 +-----+-----+-----+
//!   row triad 3b  |     |     |     |
//!         3b + 1  |     |  &  |     |    box b
//!         3b + 2  |     |     |     |
//!                 +-----+-----+-----+
//! ```
//!
//! A digit is *placed* in a box once it is in one row triad and one column triad there. Triads
//! cannot say that other digits have left that cell, so each sweep works that out again.

use fearless_simd::{prelude::*, u8x32, u16x8};

use crate::{Cell, DigitSet, Grid, Solution, const_array};

/// The mask of all nine digits.
pub const ALL: u16 = 0x1ff;

/// A board moves in and out of a lane in 128-bit pieces.
pub type Piece = [u16; 8];
pub const PIECES: usize = 7;

/// The index of the first of the three row triads of box `b`.
pub const fn row_triads(b: usize) -> usize {
    3 * b
}

/// The index of the first of the three column triads of box `b`.
pub const fn column_triads(b: usize) -> usize {
    27 + 3 * b
}

/// The index in row order of the cell at `place`, 0 to 8, in box `b`.
pub const fn cell_index(b: usize, place: usize) -> usize {
    9 * (b / 3 * 3 + place / 3) + b % 3 * 3 + place % 3
}

/// The index of a value that is not 0 until the board's search first branches.
pub const ROOT_FLAG: usize = 54;

/// The 54 triads, the [`ROOT_FLAG`], and one value of padding that means nothing.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Board(pub [Piece; PIECES]);

impl Board {
    /// The board that rules nothing out.
    pub const OPEN: Self = Self([[ALL; 8]; PIECES]);

    /// The board that a search starts from. A given leaves the other two rows and the other two
    /// columns of its box.
    #[inline(always)]
    pub fn of_givens(givens: &Grid) -> Self {
        let mut board = Self::OPEN;
        for b in 0..9 {
            // Digit d is bit d here, so that a blank is bit 0, which the shift below drops.
            let (mut rows, mut columns) = ([0; 3], [0; 3]);
            for place in 0..9 {
                let given = 1_u32 << givens.values[cell_index(b, place)];
                rows[place / 3] |= given;
                columns[place % 3] |= given;
            }
            for (i, j, k) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
                *board.triad_mut(row_triads(b) + i) = ALL ^ ((rows[j] | rows[k]) >> 1) as u16;
                *board.triad_mut(column_triads(b) + i) =
                    ALL ^ ((columns[j] | columns[k]) >> 1) as u16;
            }
        }
        board
    }

    #[inline(always)]
    pub fn triad_mut(&mut self, triad: usize) -> &mut u16 {
        &mut self.0.as_flattened_mut()[triad]
    }

    /// The board that rules out only what all of `boards` do.
    pub fn union(boards: &[Self]) -> Self {
        let mut union = Self([[0; 8]; PIECES]);
        for board in boards {
            for (sum, triad) in union.0.as_flattened_mut().iter_mut().zip(board.0.as_flattened()) {
                *sum |= triad;
            }
        }
        union
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let (triads, b) = (self.0.as_flattened(), box_of(cell.index()));
        let (row, column) = (cell.index() / 9 % 3, cell.index() % 3);
        DigitSet::from_bits_truncate(
            triads[row_triads(b) + row] & triads[column_triads(b) + column],
        )
    }

    /// Reads the digits off a solved board.
    #[inline(always)]
    pub fn solution<S: Simd>(&self, simd: S) -> Solution {
        // For each cell, which of the 27 row triads or column triads holds it. The cells from 81
        // on are padding.
        const ROW_TRIAD: [u8; 96] =
            const_array!(96, |i| (row_triads(box_of(i % 81)) + i / 9 % 3) as u8);
        const COLUMN_TRIAD: [u8; 96] = const_array!(96, |i| (3 * box_of(i % 81) + i % 3) as u8);

        // Low bytes are enough: digit 9 becomes 0, and 0 - 1 has eight bits set.
        let rows = self.low_bytes(simd, [0, 1, 2, 3]);
        let columns =
            self.low_bytes(simd, [3, 4, 5, 6]).rotate_elements_left::<{ column_triads(0) % 8 }>();
        let mut grid = Grid::EMPTY;
        for first in [0, 32, 64] {
            let row_of = u8x32::from_slice(simd, &ROW_TRIAD[first..][..32]);
            let column_of = u8x32::from_slice(simd, &COLUMN_TRIAD[first..][..32]);
            let bits = rows.swizzle_dyn(row_of) & columns.swizzle_dyn(column_of);
            let (digits, len) = ((bits - 1).count_ones() + 1, (81 - first).min(32));
            grid.values[first..][..len].copy_from_slice(&digits.as_slice()[..len]);
        }
        Solution { grid }
    }

    #[inline(always)]
    fn low_bytes<S: Simd>(&self, simd: S, [a, b, c, d]: [usize; 4]) -> u8x32<S> {
        let front =
            u16x8::from_slice(simd, &self.0[a]).combine(u16x8::from_slice(simd, &self.0[b]));
        let back = u16x8::from_slice(simd, &self.0[c]).combine(u16x8::from_slice(simd, &self.0[d]));
        front.narrow(back)
    }
}

const fn box_of(cell: usize) -> usize {
    Cell::ALL[cell].block().number() - 1
}
