//! Reading the names of cells and units.

use std::str::FromStr;

use crate::{Cell, ParseError, Unit};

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

impl FromStr for Unit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|unit| unit.to_string().eq_ignore_ascii_case(text))
            .ok_or(ParseError::Name { expected: "a unit such as `row 1`, `column 5` or `box 9`" })
    }
}
