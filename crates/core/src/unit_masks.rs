use crate::{Cell, Digit, DigitSet, Grid, Unit};

/// The digits still free in each of the 27 units. A blank's candidates are the AND of its three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnitMasks([DigitSet; 27]);

impl UnitMasks {
    pub(crate) const ALL_FREE: Self = Self([DigitSet::ALL; 27]);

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
        let mut masks = Self::ALL_FREE;
        for (cell, digit) in grid.digits() {
            masks.take(cell, digit);
        }
        masks
    }
}
