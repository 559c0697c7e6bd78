//! Propagation in one box of each lane, with no shuffle and no branch.
//!
//! ```text
//! keep a digit in a triad only if the other two boxes of the band can take the other two lines
//! (in some sweeps) use the fact that a triad holds exactly three digits
//! cells = row triads AND column triads AND the puzzle's pencil marks, if it has any
//! a cell that holds a placed digit holds no other           (hidden singles)
//! a digit that has a cell to itself leaves the other cells  (naked singles)
//! triads = OR of their cells
//! ```

use fearless_simd::prelude::*;

use super::board::ALL;
use super::masks::{Masks, has_three, if_single, in_two, or_else};

/// The three parallel triads of a box.
pub type Lines<V> = [V; 3];

/// How far a sweep goes in counting the digits of triads.
#[derive(Clone, Copy, PartialEq)]
pub enum Triples {
    Ignored,
    /// Three digits that fit only one triad of a box leave no room there for a fourth.
    Hidden,
    /// Also, the digits of a triad that has only three fit nowhere else in the box.
    HiddenAndNaked,
}

/// The triads of the first box of a band, less the digits that the other two boxes cannot take in
/// the other two lines, one each. This one rule covers peers, pointing and claiming.
#[inline(always)]
pub fn supported<V: Masks>([own, a, b]: [Lines<V>; 3]) -> Lines<V> {
    [
        own[0] & ((a[1] & b[2]) | (a[2] & b[1])),
        own[1] & ((a[2] & b[0]) | (a[0] & b[2])),
        own[2] & ((a[0] & b[1]) | (a[1] & b[0])),
    ]
}

/// `lines` after the rules in `triples`.
#[inline(always)]
pub fn counted<V: Masks>(lines: Lines<V>, triples: Triples) -> Lines<V> {
    let mut kept = lines;
    for i in 0..3 {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        if triples != Triples::Ignored {
            let locked = lines[i] & !(lines[j] | lines[k]);
            kept[i] = has_three(locked).select(locked, kept[i]);
        }
        if triples == Triples::HiddenAndNaked {
            let is_full = lines[i].count_ones().simd_le(3);
            kept[j] = is_full.select(kept[j] & !lines[i], kept[j]);
            kept[k] = is_full.select(kept[k] & !lines[i], kept[k]);
        }
    }
    kept
}

/// What the boxes of one sweep have shown so far.
pub struct Swept<V> {
    /// 0 if some cell has no candidate.
    smallest_cell: V,
    /// Lacks a digit that has no cell in some box, or is placed in the same cell as another.
    accounted_for: V,
    /// The digits that have two cells of a box to themselves.
    clashes: V,
    /// The sum, over the boxes, of the digits that have a cell to themselves. It grows whenever a
    /// cell is filled.
    pub progress: V,
    /// The digits that became naked singles.
    pub news: V,
}

impl<V: Masks> Swept<V> {
    #[inline(always)]
    pub fn new(simd: V::Simd) -> Self {
        let (none, all) = (V::splat(simd, 0), V::splat(simd, ALL));
        Self { smallest_cell: all, accounted_for: all, clashes: none, progress: none, news: none }
    }

    /// The row and column triads of a box, once its singles are filled in.
    #[inline(always)]
    pub fn fill_singles(
        &mut self,
        [mut rows, mut columns]: [Lines<V>; 2],
        allowed: Option<&[V; 9]>,
    ) -> [Lines<V>; 2] {
        let unplaced = in_two(rows) | in_two(columns);
        let (mut cells, mut singles) = ([unplaced; 9], [unplaced; 9]);
        for i in 0..9 {
            let mut cell = rows[i / 3] & columns[i % 3];
            if let Some(allowed) = allowed {
                cell &= allowed[i];
            }
            cells[i] = or_else(cell & !unplaced, cell);
            singles[i] = if_single(cells[i]);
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
        }

        self.accounted_for &= unplaced | single_digits;
        self.progress += single_digits;
        self.clashes |= single_digits & (in_two(rows) | in_two(columns));
        self.news |= single_digits & unplaced;
        [rows, columns]
    }

    /// The lanes that have met a contradiction.
    #[inline(always)]
    pub fn dead(&self) -> V::Mask {
        self.smallest_cell.simd_eq(0) | (self.clashes | (self.accounted_for ^ ALL)).simd_ne(0)
    }
}
