//! Naked and hidden singles and nothing else, on a board of cells in every lane.
//!
//! The boards of a search cannot serve here, because their sweeps also use pointing and claiming.
//! Lane 0 holds a position, and every other lane that position with one assumption.

use fearless_simd::prelude::*;

use super::board::ALL;
use super::masks::{Masks, if_single, in_two, or_else};
use crate::{Cell, DigitSet, Marks};

/// The lane of the position itself, as a set of lanes.
pub const POSITION: u64 = 1;

/// A mask of digits for each row, each column and each box.
#[derive(Clone, Copy)]
struct Units<V> {
    rows: [V; 9],
    columns: [V; 9],
    boxes: [V; 9],
}

impl<V> Units<V> {
    #[inline(always)]
    fn kinds(&self) -> [&[V; 9]; 3] {
        [&self.rows, &self.columns, &self.boxes]
    }
}

/// The digits that are in one or more of some cells, and those that are in two or more.
#[derive(Clone, Copy)]
struct Tally<V> {
    once: V,
    twice: V,
}

impl<V: Masks> Tally<V> {
    #[inline(always)]
    fn of([a, b, c]: [V; 3]) -> Self {
        Self { once: a | b | c, twice: in_two([a, b, c]) }
    }

    #[inline(always)]
    fn joined([a, b, c]: [Self; 3]) -> Self {
        let Self { once, twice } = Self::of([a.once, b.once, c.once]);
        Self { once, twice: twice | a.twice | b.twice | c.twice }
    }
}

/// What a wave has found, one bit per lane. A lane that is in neither set needs another wave.
pub struct Wave {
    pub dead: u64,
    /// These had no new single.
    pub quiet: u64,
}

pub struct Waves<S: Simd> {
    simd: S,
    /// A filled cell keeps its digit.
    cells: [S::u16s; 81],
    /// The digits of the filled cells.
    placed: Units<S::u16s>,
    // What follows lasts for one wave. It is kept here, as setting it up took a sixth of the time.
    tallies: Units<Tally<S::u16s>>,
    /// The three cells that a box shares with a row or a column are tallied once, for both.
    across: [[Tally<S::u16s>; 3]; 9],
    down: [[Tally<S::u16s>; 3]; 9],
}

impl<S: Simd> Waves<S> {
    /// The lanes for assumptions.
    pub const TRIALS: u64 = (1 << S::u16s::LEN) - 1 - POSITION;

    /// Every lane holds `marks`, after all their singles. `None` if those meet a contradiction.
    #[inline(always)]
    pub fn settled(simd: S, marks: &Marks) -> Option<Self> {
        let none = S::u16s::splat(simd, 0);
        let placed = Units { rows: [none; 9], columns: [none; 9], boxes: [none; 9] };
        let empty = Tally { once: none, twice: none };
        let tallies = Units { rows: [empty; 9], columns: [empty; 9], boxes: [empty; 9] };
        let (across, down) = ([[empty; 3]; 9], [[empty; 3]; 9]);
        let mut waves = Self { simd, cells: [none; 81], placed, tallies, across, down };
        for cell in Cell::ALL {
            if marks[cell].is_empty() {
                return None;
            }
            let (row, column) = (cell.index() / 9, cell.index() % 9);
            waves.cells[cell.index()] = S::u16s::splat(simd, marks[cell].bits());
            let single = if_single(waves.cells[cell.index()]);
            waves.placed.rows[row] |= single;
            waves.placed.columns[column] |= single;
            waves.placed.boxes[row / 3 * 3 + column / 3] |= single;
        }
        loop {
            let Wave { dead, quiet } = waves.wave();
            if (dead | quiet) & POSITION != 0 {
                return (dead & POSITION == 0).then_some(waves);
            }
        }
    }

    /// The candidates that the position has in `cell`.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits_truncate(self.cells[cell.index()][0])
    }

    /// Copies the position to `lanes`.
    #[inline(always)]
    pub fn reset(&mut self, lanes: u64) {
        let lanes = S::mask16s::from_bitmask(self.simd, lanes);
        let Units { rows, columns, boxes } = &mut self.placed;
        for vectors in [&mut self.cells[..], rows, columns, boxes] {
            for vector in vectors {
                *vector = lanes.select(S::u16s::splat(self.simd, vector[0]), *vector);
            }
        }
    }

    /// Fills `cell` in `lane` with the one digit of `digit`, which must be its candidate.
    #[inline(always)]
    pub fn assume(&mut self, lane: usize, cell: Cell, digit: DigitSet) {
        let (lane, row, column) = (lane % S::u16s::LEN, cell.index() / 9, cell.index() % 9);
        self.cells[cell.index()][lane] &= digit.bits();
        self.placed.rows[row][lane] |= digit.bits();
        self.placed.columns[column][lane] |= digit.bits();
        self.placed.boxes[row / 3 * 3 + column / 3][lane] |= digit.bits();
    }

    /// Takes `digits` out of `cell` in every lane. No wave notices if that leaves it with none.
    #[inline(always)]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) {
        self.cells[cell.index()] &= !digits.bits();
    }

    /// How many cells each lane has filled.
    #[inline(always)]
    pub fn filled(&self) -> S::u16s {
        count_digits(self.simd, &self.placed.rows)
    }

    /// How many digits the cells of each lane have in all.
    #[inline(always)]
    pub fn size(&self) -> S::u16s {
        count_digits(self.simd, &self.cells)
    }

    /// Takes each placed digit from its peers, and then fills all the singles that this has left.
    #[inline(never)]
    pub fn wave(&mut self) -> Wave {
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.clear_peers();
                let (clashes, before) = (self.clashes(), self.progress());
                self.fill_singles();
                let dead = (clashes | self.lost_digits()).simd_ne(0).to_bitmask();
                Wave { dead, quiet: self.progress().simd_eq(before).to_bitmask() & !dead }
            },
        )
    }

    #[inline(always)]
    fn clear_peers(&mut self) {
        let Self { tallies, across, down, .. } = self;
        for band in 0..3 {
            for stack in 0..3 {
                let mut cells = [[self.cells[0]; 3]; 3];
                for (line, row) in (3 * band..3 * band + 3).enumerate() {
                    let seen = self.placed.boxes[3 * band + stack] | self.placed.rows[row];
                    for (place, column) in (3 * stack..3 * stack + 3).enumerate() {
                        // A filled cell would lose its own digit, so a cell that would be left empty
                        // stays as it is. If it was not filled, its digits now show as clashes.
                        let cell = &mut self.cells[9 * row + column];
                        *cell = or_else(*cell & !(seen | self.placed.columns[column]), *cell);
                        cells[line][place] = *cell;
                    }
                    across[row][stack] = Tally::of(cells[line]);
                }
                for place in 0..3 {
                    down[3 * stack + place][band] =
                        Tally::of([cells[0][place], cells[1][place], cells[2][place]]);
                }
                let lines = &across[3 * band..];
                tallies.boxes[3 * band + stack] =
                    Tally::joined([lines[0][stack], lines[1][stack], lines[2][stack]]);
            }
        }
        for line in 0..9 {
            tallies.rows[line] = Tally::joined(across[line]);
            tallies.columns[line] = Tally::joined(down[line]);
        }
    }

    #[inline(always)]
    fn fill_singles(&mut self) {
        let tallies = &self.tallies;
        for band in 0..3 {
            for stack in 0..3 {
                let block = 3 * band + stack;
                let mut singles = [[self.cells[0]; 3]; 3];
                for (line, row) in (3 * band..3 * band + 3).enumerate() {
                    let shared = tallies.boxes[block].twice & tallies.rows[row].twice;
                    for (place, column) in (3 * stack..3 * stack + 3).enumerate() {
                        let cell = &mut self.cells[9 * row + column];
                        *cell = or_else(*cell & !(shared & tallies.columns[column].twice), *cell);
                        singles[line][place] = if_single(*cell);
                    }
                    let in_row = singles[line][0] | singles[line][1] | singles[line][2];
                    self.placed.rows[row] |= in_row;
                    self.placed.boxes[block] |= in_row;
                }
                for (place, placed) in self.placed.columns[3 * stack..][..3].iter_mut().enumerate()
                {
                    *placed |= singles[0][place] | singles[1][place] | singles[2][place];
                }
            }
        }
    }

    /// The placed digits that a unit has in another cell too.
    #[inline(always)]
    fn clashes(&self) -> S::u16s {
        let mut clashes = S::u16s::splat(self.simd, 0);
        for (placed, tallies) in self.placed.kinds().into_iter().zip(self.tallies.kinds()) {
            for unit in 0..9 {
                clashes |= placed[unit] & tallies[unit].twice;
            }
        }
        clashes
    }

    /// The digits that a unit has no place for, or only one that another digit needs too.
    #[inline(always)]
    fn lost_digits(&self) -> S::u16s {
        let mut accounted_for = S::u16s::splat(self.simd, ALL);
        for (placed, tallies) in self.placed.kinds().into_iter().zip(self.tallies.kinds()) {
            for unit in 0..9 {
                accounted_for &= tallies[unit].twice | (tallies[unit].once & placed[unit]);
            }
        }
        accounted_for ^ ALL
    }

    /// It grows whenever a digit is placed.
    #[inline(always)]
    fn progress(&self) -> S::u16s {
        let mut sum = S::u16s::splat(self.simd, 0);
        for &digits in &self.placed.rows {
            sum += digits;
        }
        sum
    }
}

#[inline(always)]
fn count_digits<S: Simd>(simd: S, masks: &[S::u16s]) -> S::u16s {
    let mut sum = S::u16s::splat(simd, 0);
    for mask in masks {
        sum += mask.count_ones();
    }
    sum
}
