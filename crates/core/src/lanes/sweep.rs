//! Propagation: one visit to each box, in all lanes at once, with no shuffle and no branch.
//!
//! ```text
//! for each box:
//!     keep a digit in a triad only if the other two boxes of the band can take the other two lines
//!     (in some sweeps) use the fact that a triad holds exactly three digits
//!     cells = row triads AND column triads AND the puzzle's pencil marks, if it has any
//!     a cell that holds a placed digit holds no other           (hidden singles)
//!     a digit that has a cell to itself leaves the other cells  (naked singles)
//!     triads = OR of their cells
//! ```

use fearless_simd::prelude::*;

use super::board::{ALL, PIECES, column_triads, row_triads};
use super::masks::{has_three, if_single, in_two, or_else};
use crate::const_array;

/// A board in each lane: one vector per triad.
pub type Triads<S> = [<S as Simd>::u16s; 8 * PIECES];

/// Each lane's pencil marks, by box and place in the box.
pub type Allowed<S> = [[<S as Simd>::u16s; 9]; 9];

/// A box, and its two bands. Each lists three groups of three triads, that box's own first.
#[derive(Clone, Copy)]
struct Visit {
    block: usize,
    across: [usize; 3],
    down: [usize; 3],
}

/// Diagonal boxes first, so that news crosses the grid in fewer sweeps.
const VISITS: [Visit; 9] = const_array!(9, |turn| {
    let b = [0, 4, 8, 1, 5, 6, 2, 3, 7][turn];
    Visit {
        block: b,
        across: const_array!(3, |n| row_triads(b / 3 * 3 + (b + n) % 3) / 3),
        down: const_array!(3, |n| column_triads((b + 3 * n) % 9) / 3),
    }
});

/// What a sweep found.
pub struct Swept<S: Simd> {
    pub dead: S::mask16s,
    pub solved: S::mask16s,
    /// No naked single turned up after the diagonal boxes, whose news has spread already.
    pub quiet: S::mask16s,
    /// A number that grows whenever a cell is filled.
    pub progress: S::u16s,
}

/// How far a sweep goes in counting the digits of triads.
#[derive(Clone, Copy, PartialEq)]
pub enum Triples {
    Ignored,
    /// Three digits that fit only one triad of a box leave no room there for a fourth.
    Hidden,
    /// Also, the digits of a triad that has only three fit nowhere else in the box.
    HiddenAndNaked,
}

#[inline(always)]
pub fn sweep<S: Simd>(
    simd: S,
    triads: &mut Triads<S>,
    allowed: Option<&Allowed<S>>,
    triples: Triples,
) -> Swept<S> {
    let (none, all) = (S::u16s::splat(simd, 0), S::u16s::splat(simd, ALL));
    let mut sweep = Sweep::<S> {
        triads,
        allowed,
        triples,
        smallest_cell: all,
        accounted_for: all,
        singles_sum: none,
        clashes: none,
        news: none,
    };
    for (turn, visit) in VISITS.iter().enumerate() {
        if turn == 3 {
            sweep.news = none;
        }
        sweep.visit(visit);
    }
    let faults = sweep.clashes | (sweep.accounted_for ^ all);
    Swept {
        dead: sweep.smallest_cell.simd_eq(0) | faults.simd_ne(0),
        solved: sweep.singles_sum.simd_eq(9 * ALL),
        quiet: sweep.news.simd_eq(0),
        progress: sweep.singles_sum,
    }
}

struct Sweep<'a, S: Simd> {
    triads: &'a mut Triads<S>,
    allowed: Option<&'a Allowed<S>>,
    triples: Triples,
    /// 0 if some cell has no candidate.
    smallest_cell: S::u16s,
    /// Lacks a digit that has no cell in some box, or is placed in the same cell as another.
    accounted_for: S::u16s,
    /// The sum, over the boxes, of the digits that have a cell to themselves.
    singles_sum: S::u16s,
    /// The digits that have two cells of a box to themselves.
    clashes: S::u16s,
    /// The digits that became naked singles.
    news: S::u16s,
}

impl<S: Simd> Sweep<'_, S> {
    #[inline(always)]
    fn visit(&mut self, visit: &Visit) {
        let b = visit.block;
        let (rows, columns) = (self.supported(visit.across), self.supported(visit.down));
        let (mut rows, mut columns) = (self.counted(rows), self.counted(columns));
        let unplaced = in_two::<S>(rows) | in_two::<S>(columns);

        let (mut cells, mut singles) = ([unplaced; 9], [unplaced; 9]);
        for i in 0..9 {
            let mut cell = rows[i / 3] & columns[i % 3];
            if let Some(allowed) = self.allowed {
                cell &= allowed[b][i];
            }
            cells[i] = or_else::<S>(cell & !unplaced, cell);
            singles[i] = if_single::<S>(cells[i]);
        }
        let single_digits = singles[1..].iter().fold(
            singles[0],
            #[inline(always)]
            |all, &one| all | one,
        );
        for i in 0..9 {
            cells[i] = (cells[i] & !single_digits) | singles[i];
            self.smallest_cell = self.smallest_cell.min(cells[i]);
        }
        for i in 0..3 {
            rows[i] = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
            columns[i] = cells[i] | cells[i + 3] | cells[i + 6];
            self.triads[row_triads(b) + i] = rows[i];
            self.triads[column_triads(b) + i] = columns[i];
        }

        self.accounted_for &= unplaced | single_digits;
        self.singles_sum += single_digits;
        self.clashes |= single_digits & (in_two::<S>(rows) | in_two::<S>(columns));
        self.news |= single_digits & unplaced;
    }

    /// The triads of the first box of a band, less the digits that the other two boxes cannot take
    /// in the other two lines, one each. This one rule covers peers, pointing and claiming.
    #[inline(always)]
    fn supported(&self, band: [usize; 3]) -> [S::u16s; 3] {
        let triads = self.triads.as_chunks::<3>().0;
        let (own, a, b) = (triads[band[0]], triads[band[1]], triads[band[2]]);
        [
            own[0] & ((a[1] & b[2]) | (a[2] & b[1])),
            own[1] & ((a[2] & b[0]) | (a[0] & b[2])),
            own[2] & ((a[0] & b[1]) | (a[1] & b[0])),
        ]
    }

    /// Three parallel triads of a box, after the rules in [`Triples`].
    #[inline(always)]
    fn counted(&self, lines: [S::u16s; 3]) -> [S::u16s; 3] {
        let mut kept = lines;
        for i in 0..3 {
            let (j, k) = ((i + 1) % 3, (i + 2) % 3);
            if self.triples != Triples::Ignored {
                let locked = lines[i] & !(lines[j] | lines[k]);
                kept[i] = has_three::<S>(locked).select(locked, kept[i]);
            }
            if self.triples == Triples::HiddenAndNaked {
                let is_full = lines[i].count_ones().simd_le(3);
                kept[j] = is_full.select(kept[j] & !lines[i], kept[j]);
                kept[k] = is_full.select(kept[k] & !lines[i], kept[k]);
            }
        }
        kept
    }
}
