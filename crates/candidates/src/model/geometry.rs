//! What cells have in common, and a unit's cells as *slots*: the nine bits of a mask, in reading
//! order.

use std::iter;

use ninebit_core::{Cell, CellSet, Unit};

static CELLS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::ALL[0]; 9]; 27];
    let mut index = 0;
    while index < 81 {
        let mut kind = 0;
        while kind < 3 {
            let (unit, slot) = SLOTS[index][kind];
            cells[unit.index()][slot.trailing_zeros() as usize] = Cell::ALL[index];
            kind += 1;
        }
        index += 1;
    }
    cells
};

static SLOTS: [[(Unit, u16); 3]; 81] = {
    let mut slots = [[(Unit::ALL[0], 0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (cell, row, column) = (Cell::ALL[index], index / 9, index % 9);
        slots[index] = [
            (cell.row(), 1 << column),
            (cell.column(), 1 << row),
            (cell.block(), 1 << (row % 3 * 3 + column % 3)),
        ];
        index += 1;
    }
    slots
};

/// The row, column and box of `cell`, each with the cell's bit in it.
#[inline]
pub(crate) fn slot_of(cell: Cell) -> [(Unit, u16); 3] {
    SLOTS[cell.index()]
}

/// Cell `slot` of `unit`, from 0.
#[inline]
pub(crate) fn cell_at(unit: Unit, slot: usize) -> Cell {
    CELLS[unit.index()][slot]
}

/// The cells of `unit` whose bits are set in `slots`.
#[inline]
pub(crate) fn cells_at(unit: Unit, slots: u16) -> CellSet {
    bits(slots).map(|slot| cell_at(unit, slot)).collect()
}

/// Some cells, as their slots in each unit. The padding makes it whole vectors.
pub(super) type Slots = [u16; 32];

/// For each cell, that cell alone, and its peers.
pub(super) static CELL_AND_PEERS: [[Slots; 2]; 81] = {
    let (mut table, mut index) = ([[[0; 32]; 2]; 81], 0);
    while index < 81 * 81 * 3 {
        let (cell, other) = (index / 3 / 81, index / 3 % 81);
        let (unit, slot) = SLOTS[other][index % 3];
        if cell == other || Cell::ALL[cell].peers().contains(Cell::ALL[other]) {
            table[cell][(cell != other) as usize][unit.index()] |= slot;
        }
        index += 1;
    }
    table
};

/// Bit `i` of `mask(j)` becomes bit `j` of mask `i`. Bits past the ninth are ignored.
#[inline(always)]
pub(super) fn transposed(mask: impl Fn(usize) -> u16) -> [u16; 9] {
    // Each mask with its bits apart, as a vector that one addition doubles.
    static SPREAD: [[u16; 9]; 512] = {
        let (mut spread, mut index) = ([[0; 9]; 512], 0);
        while index < 512 * 9 {
            spread[index / 9][index % 9] = ((index / 9) >> (index % 9)) as u16 % 2;
            index += 1;
        }
        spread
    };
    let mut masks = [0; 9];
    for index in (0..9).rev() {
        let bits = &SPREAD[usize::from(mask(index) % 512)];
        masks.iter_mut().zip(bits).for_each(|(mask, bit)| *mask = 2 * *mask + bit);
    }
    masks
}

/// The indexes of the set bits, from the lowest.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = mask.into();
    iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// The cells that see every one of `cells`.
#[inline]
pub(crate) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seen, cell| seen & cell.peers())
}

/// Whether `mask` has exactly two bits.
#[inline]
pub(crate) fn has_two(mask: u16) -> bool {
    (mask & mask.wrapping_sub(1)).is_power_of_two()
}

/// The units that hold all of `cells`: row, column, box.
pub(crate) fn common_units(cells: CellSet) -> impl Iterator<Item = Unit> {
    cells
        .first()
        .into_iter()
        .flat_map(Cell::units)
        .filter(move |unit| cells.is_subset(unit.cells()))
}

/// The cells that see any of `cells`.
pub fn seen_by_any(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}

/// In steps along rows and columns.
pub fn distance(a: Cell, b: Cell) -> usize {
    let (a, b) = (a.index(), b.index());
    (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9)
}
