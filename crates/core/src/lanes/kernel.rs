//! Propagation and the choice of branch, for all lanes at once.

use fearless_simd::prelude::*;

use super::board::{ALL, Board};

/// Diagonal boxes first, so that news crosses the grid in fewer sweeps.
const BOX_ORDER: [usize; 9] = [0, 4, 8, 1, 5, 6, 2, 3, 7];

pub struct Lanes<S: Simd> {
    pub cells: [S::u16s; 81],
    /// A triad is the three cells that a box shares with a line; this is the union of their masks.
    row_triads: [[S::u16s; 3]; 9],
    column_triads: [[S::u16s; 3]; 9],
    /// The digits that had a cell to themselves when each box was last visited.
    placed: [S::u16s; 9],
}

/// One bit per lane.
pub struct Status {
    pub dead: u64,
    pub solved: u64,
    pub stuck: u64,
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = S::u16s::splat(simd, 0);
        Self {
            cells: [zero; 81],
            row_triads: [[zero; 3]; 9],
            column_triads: [[zero; 3]; 9],
            placed: [zero; 9],
        }
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, board: &Board) {
        for (cell, &mask) in self.cells.iter_mut().zip(board) {
            cell[lane] = mask;
        }
        for placed in &mut self.placed {
            placed[lane] = 0;
        }
    }

    #[inline(always)]
    pub fn board(&self, lane: usize) -> Board {
        let mut board = [0; 81];
        for (mask, cell) in board.iter_mut().zip(&self.cells) {
            *mask = cell[lane];
        }
        board
    }

    #[inline(always)]
    pub fn refresh_triads(&mut self, b: usize) {
        let c = &self.cells[9 * b..9 * b + 9];
        for i in 0..3 {
            self.row_triads[b][i] = c[3 * i] | c[3 * i + 1] | c[3 * i + 2];
            self.column_triads[b][i] = c[i] | c[i + 3] | c[i + 6];
        }
    }

    /// A digit may stay in one line of a box only if the other two boxes along that line can take
    /// it in the other two lines, one each. This covers peers, pointing and claiming at once.
    #[inline(always)]
    fn support(a: &[S::u16s; 3], b: &[S::u16s; 3]) -> [S::u16s; 3] {
        [
            (a[1] & b[2]) | (a[2] & b[1]),
            (a[0] & b[2]) | (a[2] & b[0]),
            (a[0] & b[1]) | (a[1] & b[0]),
        ]
    }

    #[inline(always)]
    fn in_two_of(a: S::u16s, b: S::u16s, c: S::u16s) -> S::u16s {
        (a & b) | (c & (a | b))
    }

    #[inline(always)]
    pub fn sweep(&mut self, simd: S) -> Status {
        let zero = S::u16s::splat(simd, 0);
        let one = S::u16s::splat(simd, 1);
        let all = S::u16s::splat(simd, ALL);
        let (mut smallest, mut in_every_box, mut placed_everywhere) = (all, all, all);
        let mut news = zero;
        for b in BOX_ORDER {
            let (band, stack) = (b / 3, b % 3);
            let rows = Self::support(
                &self.row_triads[3 * band + (stack + 1) % 3],
                &self.row_triads[3 * band + (stack + 2) % 3],
            );
            let columns =
                Self::support(&self.column_triads[(b + 3) % 9], &self.column_triads[(b + 6) % 9]);
            let mut c = [zero; 9];
            for i in 0..9 {
                c[i] = self.cells[9 * b + i] & rows[i / 3] & columns[i % 3];
            }

            let (r0, r1, r2) = (c[0] | c[1] | c[2], c[3] | c[4] | c[5], c[6] | c[7] | c[8]);
            let (k0, k1, k2) = (c[0] | c[3] | c[6], c[1] | c[4] | c[7], c[2] | c[5] | c[8]);
            in_every_box &= r0 | r1 | r2;
            let hidden_singles = !(Self::in_two_of(r0, r1, r2) | Self::in_two_of(k0, k1, k2));

            let mut singles = [zero; 9];
            let mut placed = zero;
            for i in 0..9 {
                let hidden = c[i] & hidden_singles;
                c[i] = hidden.simd_eq(zero).select(c[i], hidden);
                singles[i] = (c[i] & (c[i] - one)).simd_eq(zero).select(c[i], zero);
                placed |= singles[i];
            }
            for i in 0..9 {
                let cell = (c[i] & !placed) | singles[i];
                smallest = smallest.min(cell);
                self.cells[9 * b + i] = cell;
            }
            self.refresh_triads(b);
            news |= placed ^ self.placed[b];
            self.placed[b] = placed;
            placed_everywhere &= placed;
        }
        let dead = smallest.simd_eq(zero).to_bitmask() | !in_every_box.simd_eq(all).to_bitmask();
        Status {
            dead,
            solved: placed_everywhere.simd_eq(all).to_bitmask() & !dead,
            stuck: news.simd_eq(zero).to_bitmask() & !dead,
        }
    }

    /// Picks each lane's branching cell: fewest candidates, then most open peers. The key is
    /// `rank << 14 | open peers << 7 | slot`, so one running maximum does it all.
    #[inline(always)]
    pub fn choose(&self, simd: S) -> S::u16s {
        let zero = S::u16s::splat(simd, 0);
        let one = S::u16s::splat(simd, 1);
        let mut rank = [zero; 81];
        let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
        for b in 0..9 {
            for i in 0..9 {
                let slot = 9 * b + i;
                let less_one = self.cells[slot] & (self.cells[slot] - one);
                let less_two = less_one & (less_one - one);
                let less_three = less_two & (less_two - one);
                let open = less_one.min(one);
                let score = S::u16s::splat(simd, 3) - less_two.min(one) - less_three.min(one);
                rank[slot] = (score << 14) & (zero - open);
                rows[b / 3 * 3 + i / 3] += open;
                columns[b % 3 * 3 + i % 3] += open;
                boxes[b] += open;
            }
        }
        let mut best = zero;
        for b in 0..9 {
            let in_box = boxes[b] + boxes[b] + boxes[b];
            for i in 0..9 {
                let slot = 9 * b + i;
                let peers = rows[b / 3 * 3 + i / 3] + columns[b % 3 * 3 + i % 3] + in_box;
                best = best.max(rank[slot] | (peers << 7) | S::u16s::splat(simd, slot as u16));
            }
        }
        best
    }
}
