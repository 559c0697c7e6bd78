//! Rows, columns and boxes, and which cells lie in them.

use std::fmt;

use crate::{Cell, CellSet, const_array};

/// The three kinds of [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    /// Nine cells across. Rows are numbered from the top.
    Row,
    /// Nine cells down. Columns are numbered from the left.
    Column,
    /// Three by three cells. Boxes are numbered in reading order.
    Box,
}

impl UnitKind {
    /// Row, column and box.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The nine units of this kind, in order.
    #[inline]
    pub const fn units(self) -> [Unit; 9] {
        const_array!(9, |position| Unit::nth(self, position))
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A row, column or box: nine cells that must hold each digit once. Displays as `row 1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

static CELLS: [CellSet; 27] = const_array!(27, |index| {
    const TOP_ROW: u128 = 0o777;
    const LEFT_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    const FIRST_BOX: u128 = 0o007_007_007;
    let position = index % 9;
    CellSet::from_bits_truncate(match Unit::ALL[index].kind() {
        UnitKind::Row => TOP_ROW << (9 * position),
        UnitKind::Column => LEFT_COLUMN << position,
        UnitKind::Box => FIRST_BOX << (position / 3 * 27 + position % 3 * 3),
    })
});

impl Unit {
    /// The nine rows, then the nine columns, then the nine boxes.
    pub const ALL: [Self; 27] = const_array!(27, |index| Self(index as u8));

    /// The unit's place in [`Unit::ALL`], 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        UnitKind::ALL[self.index() / 9]
    }

    /// The unit's number among its kind as players count, 1 to 9.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9 + 1
    }

    /// The unit's nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    #[inline]
    pub(crate) const fn nth(kind: UnitKind, position: usize) -> Self {
        debug_assert!(position < 9);
        Self(9 * kind as u8 + position as u8)
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind().name())?;
        f.write_str([" 1", " 2", " 3", " 4", " 5", " 6", " 7", " 8", " 9"][self.number() - 1])
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

static PEERS: [CellSet; 81] = const_array!(81, |index| {
    let cell = Cell::from_index(index);
    let [row, column, block] = cell.units();
    let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
    CellSet::from_bits_truncate(seen).without(cell)
});

impl Cell {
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
}
