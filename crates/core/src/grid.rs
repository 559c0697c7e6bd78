use std::fmt;
use std::str::FromStr;

use crate::{Cell, CellSet, Digit, ParseError};

/// Any arrangement of digits and blanks, whether or not it obeys the rules.
///
/// Its text form is 81 characters in row order, with `.` for a blank. Parsing also takes `0`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    /// Each cell's digit in row order, 0 for a blank.
    pub(crate) values: [u8; 81],
}

impl Grid {
    /// The grid of 81 blanks.
    pub const EMPTY: Self = Self { values: [0; 81] };

    /// The grid with `digit_at(cell)` in each cell.
    pub fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self { values: Cell::ALL.map(|cell| digit_at(cell).map_or(0, Digit::get)) }
    }

    /// The grid with these digits in row order, and 0 for a blank. `None` if one is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        // No early exit, so that 80 of the cells compile to a few vector operations.
        let has_other = values[..80].iter().fold(false, |found, &value| found | (value > 9));
        (!has_other && values[80] <= 9).then_some(Self { values })
    }

    /// Each cell's digit in row order, and 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.values
    }

    /// Reads the text form from bytes. Unlike [`str::parse`], it does not say what is wrong.
    #[inline]
    pub fn from_ascii(text: &[u8; 81]) -> Option<Self> {
        Self::from_values(text.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }))
    }

    /// The text form as bytes.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut text = self.values;
        for byte in &mut text {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        text
    }

    /// The digit in `cell`, or `None` for a blank.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index()])
    }

    /// Fills or clears `cell`.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The filled cells with their digits, in row order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::ALL.into_iter().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        // Eight cells at a time: the sum sets the high bit of each byte that is not 0, and the
        // product gathers those bits.
        let eight = |values: &[u8; 8]| {
            let filled =
                (u64::from_le_bytes(*values) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
            u128::from(filled.wrapping_mul(0x0002_0408_1020_4081) >> 56)
        };
        let (last, groups) = (u128::from(self.values[80] != 0), self.values.as_chunks().0);
        CellSet::from_bits_truncate(
            groups.iter().rfold(last, |bits, values| bits << 8 | eight(values)),
        )
    }

    /// This grid with `cells` blank.
    #[inline]
    pub(crate) fn without(mut self, cells: CellSet) -> Self {
        cells.iter().for_each(|cell| self.set(cell, None));
        self
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(grid) = text.as_bytes().try_into().ok().and_then(Self::from_ascii) {
            return Ok(grid);
        }
        let is_bad = |&(_, found): &(usize, char)| !matches!(found, '.' | '0'..='9');
        Err(match (text.chars().count(), text.chars().enumerate().find(is_bad)) {
            (81, Some((index, found))) => ParseError::Character { index, found },
            (found, _) => ParseError::Length { expected: 81, found },
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
