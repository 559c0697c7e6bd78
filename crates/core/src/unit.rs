use std::fmt;
use std::str::FromStr;

use crate::{CellSet, ParseError, const_array};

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
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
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
        write!(f, "{} {}", self.kind(), self.number())
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Unit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|unit| unit.to_string().eq_ignore_ascii_case(text))
            .ok_or(ParseError::Name { expected: "a unit such as `row 1`, `column 5` or `box 9`" })
    }
}
