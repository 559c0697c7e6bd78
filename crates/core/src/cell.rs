use std::fmt;
use std::str::FromStr;

use crate::{CellSet, ParseError, Unit, UnitKind, const_array};

/// One of the 81 cells. Cells are ordered row by row, and display as `r1c1` to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = const_array!(81, |index| {
    let cell = Cell::from_index(index);
    let [row, column, block] = cell.units();
    let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
    CellSet::from_bits_truncate(seen).without(cell)
});

impl Cell {
    /// Every cell, row by row.
    pub const ALL: [Self; 81] = const_array!(81, |index| Self::from_index(index));

    /// The cell with this index, if that is 0 to 80.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::from_index(index)) } else { None }
    }

    /// The cell in this row and column, if both are 0 to 8.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::from_index(9 * row + column)) } else { None }
    }

    /// The cell's place in row order, 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row that holds this cell.
    #[inline]
    pub const fn row(self) -> Unit {
        Unit::nth(UnitKind::Row, self.index() / 9)
    }

    /// The column that holds this cell.
    #[inline]
    pub const fn column(self) -> Unit {
        Unit::nth(UnitKind::Column, self.index() % 9)
    }

    /// The box that holds this cell (`box` is a reserved word).
    #[inline]
    pub const fn block(self) -> Unit {
        Unit::nth(UnitKind::Box, self.index() / 27 * 3 + self.index() % 9 / 3)
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        [self.row(), self.column(), self.block()]
    }

    /// The 20 other cells that share a unit with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row().number(), self.column().number())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match *text.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Ok(Self::from_index(usize::from(9 * (row - b'1') + (column - b'1'))))
            }
            _ => Err(ParseError::Name { expected: "a cell from r1c1 to r9c9" }),
        }
    }
}
