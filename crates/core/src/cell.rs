use std::fmt;

use crate::const_array;

/// One of the 81 cells. Cells are ordered row by row, and display as `r1c1` to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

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

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: &str = {
            const BYTES: [[u8; 4]; 81] =
                const_array!(81, |i| [b'r', b'1' + (i / 9) as u8, b'c', b'1' + (i % 9) as u8]);
            let Ok(names) = str::from_utf8(BYTES.as_flattened()) else { unreachable!() };
            names
        };
        f.write_str(&NAMES[4 * self.index()..][..4])
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
