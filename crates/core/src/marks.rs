use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::{Cell, Digit, DigitSet, Grid, ParseError, UnitMasks, const_array};

/// The candidates of every cell, indexed by [`Cell`]. A filled cell has one candidate.
///
/// Its text form is 729 characters, nine per cell: place *d* holds the digit *d* if that is a
/// candidate, else `.`. Parsing also takes `0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks([DigitSet; 81]);

impl Marks {
    /// Every digit in every cell.
    pub const ALL: Self = Self([DigitSet::ALL; 81]);

    /// No digit in any cell.
    pub const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    /// The marks with `candidates_of(cell)` in each cell.
    #[inline]
    pub fn from_fn(mut candidates_of: impl FnMut(Cell) -> DigitSet) -> Self {
        let mut marks = Self::ALL;
        (0..81).map(Cell::from_index).for_each(|cell| marks[cell] = candidates_of(cell));
        marks
    }

    /// The grid in which each cell with one candidate is filled.
    pub fn singles(&self) -> Grid {
        // A table, as a branch for each cell could only be guessed.
        static VALUES: [u8; 512] = const_array!(512, |bits| {
            if usize::is_power_of_two(bits) { bits.ilog2() as u8 + 1 } else { 0 }
        });
        Grid { values: self.0.map(|digits| VALUES[usize::from(digits.bits() % 512)]) }
    }
}

impl From<&Grid> for Marks {
    /// A filled cell keeps its digit, and a blank gets the digits that none of its peers holds.
    fn from(grid: &Grid) -> Self {
        let masks = UnitMasks::from(grid);
        Self::from_fn(|cell| grid.get(cell).map_or_else(|| masks.candidates(cell), DigitSet::only))
    }
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

impl FromStr for Marks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let found = text.chars().count();
        if found != 729 {
            return Err(ParseError::Length { expected: 729, found });
        }
        let mut marks = [DigitSet::EMPTY; 81];
        for (index, found) in text.chars().enumerate() {
            let digit = Digit::ALL[index % 9];
            match found {
                '.' | '0' => {}
                _ if found == sign(digit) => marks[index / 9].insert(digit),
                _ => return Err(ParseError::Character { index, found }),
            }
        }
        Ok(Self(marks))
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for candidates in self.0 {
            for digit in Digit::ALL {
                f.write_char(if candidates.contains(digit) { sign(digit) } else { '.' })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn sign(digit: Digit) -> char {
    char::from(b'0' + digit.get())
}
