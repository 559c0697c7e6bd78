//! A transform whose first rows are chosen.
//!
//! Rows are compared by a *key* of nine hexadecimal digits, one per cell: 0 for a blank, the label
//! of a digit that an earlier row has, and F for a new digit. New digits take the next labels from
//! left to right, and no row holds one twice, so keys are ordered as the relabelled rows are.

use std::{array, iter};

use crate::transform::ORDERS;
use crate::{Grid, Transform};

const NEW: u8 = 0xf;

/// The three columns of a stack, from left to right.
type Stack = [u8; 3];

/// The rows of the grid, and those of its transpose.
pub struct Lines {
    /// Sized so that masked indices need no check.
    values: [[[u8; 16]; 9]; 2],
    /// A bit for each row that has no clue.
    blank: [u16; 2],
}

impl Lines {
    pub fn new(grid: &Grid) -> Self {
        let mut values = [[[0; 16]; 9]; 2];
        for (row, line) in grid.values.as_chunks::<9>().0.iter().enumerate() {
            values[0][row][..9].copy_from_slice(line);
            for (column, &value) in line.iter().enumerate() {
                values[1][column][row] = value;
            }
        }
        let blank = |rows: &[[u8; 16]; 9]| {
            rows.iter().rev().fold(0, |blank, row| blank << 1 | u16::from(*row == [0; 16]))
        };
        Self { blank: [blank(&values[0]), blank(&values[1])], values }
    }

    pub fn blank_rows_by_band(&self, transposed: bool) -> [u8; 3] {
        let blank = self.blank[usize::from(transposed)];
        [0o7, 0o70, 0o700].map(|band| (blank & band).count_ones() as u8)
    }

    #[inline]
    pub fn row(&self, transposed: bool, row: usize) -> &[u8; 16] {
        &self.values[usize::from(transposed)][row]
    }
}

/// For each stack, how many of its columns are blank so far. Those are its first, and may still be
/// reordered. So may the stacks that are blank altogether, which are the first stacks.
#[derive(Clone, Copy)]
pub struct Ties([u8; 3]);

impl Ties {
    pub const ALL: Self = Self([3; 3]);
    pub const NONE: Self = Self([0; 3]);

    pub fn blank_columns(self) -> [u8; 3] {
        self.0
    }

    #[inline]
    pub fn blank_stacks(self) -> u8 {
        self.0.iter().map(|&tied| u8::from(tied == 3)).sum()
    }

    /// The ties that outlast a row with this key.
    #[inline]
    pub fn after(self, key: u64) -> Self {
        let blanks = |stack| ((stack_key(key, stack).leading_zeros() - 4) / 4) as u8;
        Self(array::from_fn(|stack| self.0[stack].min(blanks(stack))))
    }
}

#[derive(Clone, Copy)]
pub struct Prefix {
    transposed: bool,
    rows: [u8; 9],
    /// A bit for each row that is taken.
    taken: u16,
    stacks: [Stack; 3],
    /// What each value adds to a key.
    labels: [u8; 16],
    labels_used: u8,
}

impl Prefix {
    pub fn empty(transposed: bool) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        let stacks = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        Self { transposed, rows: [0; 9], taken: 0, stacks, labels, labels_used: 0 }
    }

    pub fn is_transposed(&self) -> bool {
        self.transposed
    }

    /// This prefix with `row` in place `depth`, and its columns in the order of `stacks`.
    #[inline]
    pub fn then(mut self, lines: &Lines, depth: usize, row: usize, stacks: [Stack; 3]) -> Self {
        (self.rows[depth], self.stacks) = (row as u8, stacks);
        self.taken |= 1 << row;
        if self.labels_used < 9 {
            let values = lines.row(self.transposed, row);
            for &column in stacks.as_flattened() {
                self.label(values[usize::from(column % 16)]);
            }
        }
        self
    }

    /// The rows that can come in place `depth`. Of blank rows that are alike, one will do.
    #[inline]
    pub fn next_rows(&self, lines: &Lines, depth: usize) -> impl Iterator<Item = usize> + use<> {
        let mut rows = match depth % 3 {
            0 => 0o777 & !self.taken,
            _ => 0o7 << (self.rows[depth - 1] / 3 * 3) & !self.taken,
        };
        let blank = rows & lines.blank[usize::from(self.transposed)];
        rows &= !((blank << 1 & 0o666) | (blank << 2 & 0o444)) | !blank;
        iter::from_fn(move || {
            let lowest = (rows != 0).then_some(rows.trailing_zeros() as usize);
            rows &= rows.wrapping_sub(1);
            lowest
        })
    }

    /// The lowest key that `row` has in any order of the tied columns.
    #[inline]
    pub fn lowest_key(&self, lines: &Lines, row: usize, ties: Ties) -> u64 {
        let mut keys = [0; 3];
        for ((key, stack), tied) in keys.iter_mut().zip(self.stacks).zip(ties.0) {
            *key = pack(sort_first(self.cells(lines, row, stack), tied));
        }
        let [left, middle, right] = sort_first(keys, ties.blank_stacks()).map(u64::from);
        left << 24 | middle << 12 | right
    }

    /// Adds to `longer` each way to give `row` its lowest key.
    #[inline]
    pub fn extend(
        &self,
        lines: &Lines,
        depth: usize,
        row: usize,
        ties: Ties,
        key: u64,
        longer: &mut Vec<Self>,
    ) {
        if ties.0.iter().all(|&tied| tied < 2) {
            return longer.push(self.then(lines, depth, row, self.stacks));
        }
        let cells = self.stacks.map(|stack| self.cells(lines, row, stack));
        let sorted: [_; 3] = array::from_fn(|stack| sort_first(cells[stack], ties.0[stack]));
        let goal = array::from_fn(|stack| stack_key(key, stack));
        let column_orders: [_; 3] = array::from_fn(|s| orders(cells[s], sorted[s], ties.0[s]));
        let arranged = |stack: usize| {
            let columns = self.stacks[stack];
            each_order(column_orders[stack]).map(move |order| order.map(|place| columns[place]))
        };
        for [i, j, k] in each_order(orders(sorted.map(pack), goal, ties.blank_stacks())) {
            for left in arranged(i) {
                for middle in arranged(j) {
                    for right in arranged(k) {
                        longer.push(self.then(lines, depth, row, [left, middle, right]));
                    }
                }
            }
        }
    }

    /// The transform, once all nine rows are chosen.
    pub fn finish(mut self) -> Transform {
        (1..=9).for_each(|digit| self.label(digit));
        Transform {
            transposed: self.transposed,
            rows: self.rows,
            columns: array::from_fn(|place| self.stacks[place / 3][place % 3]),
            labels: array::from_fn(|value| self.labels[value]),
        }
    }

    #[inline]
    fn cells(&self, lines: &Lines, row: usize, stack: Stack) -> [u16; 3] {
        let values = lines.row(self.transposed, row);
        let cell = |column: u8| self.labels[usize::from(values[usize::from(column % 16)] % 16)];
        [cell(stack[0]).into(), cell(stack[1]).into(), cell(stack[2]).into()]
    }

    /// Gives `value` the next label if it has none, without a branch.
    #[inline]
    fn label(&mut self, value: u8) {
        let label = &mut self.labels[usize::from(value % 16)];
        self.labels_used += u8::from(*label == NEW);
        *label = self.labels_used.min(*label);
    }
}

#[inline]
fn pack([a, b, c]: [u16; 3]) -> u16 {
    a << 8 | b << 4 | c
}

#[inline]
fn stack_key(key: u64, stack: usize) -> u16 {
    (key >> (24 - 12 * stack)) as u16 & 0xfff
}

/// Sorts the first `count` of three numbers.
#[inline]
fn sort_first([a, b, c]: [u16; 3], count: u8) -> [u16; 3] {
    let (low, high) = (a.min(b), a.max(b));
    match count {
        3 => [low.min(c), low.max(c).min(high), high.max(c)],
        2 => [low, high, c],
        _ => [a, b, c],
    }
}

/// A bit for each of [`ORDERS`] that turns `items` into `goal` by moving only the first `count`.
/// Blanks stay tied, so those that would only reorder blanks are left out.
#[inline]
fn orders(items: [u16; 3], goal: [u16; 3], count: u8) -> u8 {
    let mut fitting = 0;
    for (bit, [i, j, k]) in ORDERS.into_iter().enumerate() {
        let fits = (items[i] == goal[0]) & (items[j] == goal[1]) & (items[k] == goal[2]);
        let swaps_blanks = (i > j) & (goal[1] == 0) | (j > k) & (goal[2] == 0);
        fitting |= u8::from(fits & !swaps_blanks) << bit;
    }
    fitting & [0b1, 0b1, 0b11, 0b11_1111][usize::from(count % 4)]
}

#[inline]
fn each_order(mut orders: u8) -> impl Iterator<Item = [usize; 3]> {
    iter::from_fn(move || {
        let order = ORDERS.get(orders.trailing_zeros() as usize).copied();
        orders &= orders.wrapping_sub(1);
        order
    })
}
