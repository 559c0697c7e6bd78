use crate::{Cell, Digit, DigitSet, Grid, Unit, const_array};

/// The bit of each value that a grid can hold. A blank has none.
const BITS: [u16; 16] = const_array!(16, |value| (1 << value) >> 1);

/// The digits still free in each of the 27 units. A blank's candidates are the AND of its three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnitMasks([DigitSet; 27]);

impl UnitMasks {
    pub(crate) const ALL_FREE: Self = Self([DigitSet::ALL; 27]);

    /// The masks of `grid`, and whether it has some digit twice in a unit.
    pub(crate) fn with_clash(grid: &Grid) -> (Self, bool) {
        let ([mut rows, mut columns, mut boxes], mut sum) = ([[0_u16; 9]; 3], 0);
        for (row, values) in grid.values.as_chunks::<9>().0.iter().enumerate() {
            for (column, value) in values.iter().enumerate() {
                // Without a branch for each cell, which could only be guessed.
                let bit = BITS[usize::from(value % 16)];
                rows[row] |= bit;
                columns[column] |= bit;
                boxes[row / 3 * 3 + column / 3] |= bit;
                sum += u32::from(bit);
            }
        }
        let (mut free, taken) = (Self::ALL_FREE, [rows, columns, boxes]);
        for (free, &taken) in free.0.iter_mut().zip(taken.as_flattened()) {
            *free -= DigitSet::from_bits_truncate(taken);
        }
        // An OR is less than the sum only if a bit comes twice.
        (free, taken.as_flattened().iter().copied().map(u32::from).sum::<u32>() < 3 * sum)
    }

    /// The digits that no cell of `unit` holds.
    #[inline]
    pub const fn free(&self, unit: Unit) -> DigitSet {
        self.0[unit.index()]
    }

    /// The digits that are free in the row, the column and the box of `cell`.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.free(cell.row()) & self.free(cell.column()) & self.free(cell.block())
    }

    #[inline]
    pub(crate) fn take(&mut self, cell: Cell, digit: Digit) {
        for unit in cell.units() {
            self.0[unit.index()].remove(digit);
        }
    }
}

impl From<&Grid> for UnitMasks {
    fn from(grid: &Grid) -> Self {
        Self::with_clash(grid).0
    }
}
