//! A position's candidates as text. Each report displays as whole lines.

use std::fmt;

use ninebit_core::{Cell, Digit, UnitKind, UnitMasks};

use crate::Position;

/// Nine lines of nine fields, each ten characters wide: a filled cell's digit, or a blank's
/// candidates as nine bits with digit 9 leftmost.
#[derive(Clone, Copy, Debug)]
pub struct BitTable<'a>(pub &'a Position);

impl fmt::Display for BitTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = [[b'\n'; 9 * 10 + 1]; 9];
        for (line, row) in lines.iter_mut().zip(Cell::ALL.as_chunks::<9>().0) {
            for (field, &cell) in line.as_chunks_mut().0.iter_mut().zip(row) {
                // A filled cell has no candidates. A branch on which it is could only be guessed.
                let value = usize::from(self.0.grid().get(cell).map_or(0, Digit::get));
                *field = FIELDS[usize::from(self.0.candidates(cell).bits() | STARTS[value])];
            }
        }
        f.write_str(str::from_utf8(lines.as_flattened()).map_err(|_| fmt::Error)?)
    }
}

/// Where in [`FIELDS`] those of a blank start, and where that of each digit is.
const STARTS: [u16; 10] = [0, 512, 513, 514, 515, 516, 517, 518, 519, 520];

/// The field of each of the 512 masks, and then of each digit.
static FIELDS: [[u8; 10]; 512 + 9] = {
    let (mut fields, mut index) = ([[b' '; 10]; 512 + 9], 0);
    while index < 512 * 9 {
        let (mask, bit) = (index / 9, index % 9);
        fields[mask][9 - bit] = b'0' + (mask >> bit & 1) as u8;
        fields[512 + bit][9] = b'1' + bit as u8;
        index += 1;
    }
    fields
};

/// The usual pencil-mark grid: each cell's digit or candidates, in a frame. A blank with no
/// candidate is `-`.
#[derive(Clone, Copy, Debug)]
pub struct PencilGrid<'a>(pub &'a Position);

impl fmt::Display for PencilGrid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.0.marks();
        write!(f, "{}", Frame(|cell| Field::plain(marks[cell].to_string())))
    }
}

/// Any text for each cell, in columns inside an ASCII frame. An empty field shows as `-`.
#[derive(Clone, Copy, Debug)]
pub struct Frame<F>(pub F);

/// What a [`Frame`] shows for one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    text: String,
    width: usize,
}

impl Field {
    /// Text in which each character takes up one column.
    pub fn plain(text: String) -> Self {
        Self { width: text.chars().count(), text }
    }

    /// Text that takes up `width` columns, such as one with a terminal's colour codes.
    pub fn styled(text: String, width: u16) -> Self {
        Self { text, width: width.into() }
    }
}

impl<F: Fn(Cell) -> Field> fmt::Display for Frame<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = Cell::ALL
            .map(&self.0)
            .map(|field| if field.width == 0 { Field::plain("-".into()) } else { field });
        let widths = UnitKind::Column.units().map(|column| {
            column.cells().iter().map(|cell| fields[cell.index()].width).fold(0, usize::max)
        });
        let stacks =
            widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4) + "+");
        let rule: String = stacks.collect();
        for band in fields.chunks(27) {
            writeln!(f, "+{rule}")?;
            for row in band.chunks(9) {
                for (column, (field, width)) in row.iter().zip(widths).enumerate() {
                    let wall = if column % 3 == 0 { "| " } else { "" };
                    write!(f, "{wall}{}{}", field.text, " ".repeat(width + 1 - field.width))?;
                }
                writeln!(f, "|")?;
            }
        }
        writeln!(f, "+{rule}")
    }
}

/// The digits still missing from each row, column and box, as nine bits and as digits.
#[derive(Clone, Copy, Debug)]
pub struct MaskTable<'a>(pub &'a Position);

impl fmt::Display for MaskTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let masks = UnitMasks::from(self.0.grid());
        for index in 0..9 {
            let fields = UnitKind::ALL.map(|kind| {
                let unit = kind.units()[index];
                format!("{unit} {0:b} {0:9}", masks.free(unit))
            });
            writeln!(f, "{}", fields.join("  ").trim_end())?;
        }
        Ok(())
    }
}
