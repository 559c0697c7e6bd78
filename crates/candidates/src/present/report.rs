//! A position's candidates as text. Each report displays as whole lines.

use std::fmt;

use ninebit_core::{Cell, Digit, DigitSet, UnitKind, UnitMasks};

use crate::{Position, phrases};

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

impl<F: Fn(Cell) -> Field> Frame<F> {
    /// The frame with the name of each row before it, and the number of each column above it. That
    /// number stands `indent` characters into the column.
    pub fn labelled(&self, indent: usize) -> String {
        let (fields, widths) = self.fields();
        let mut text = String::from(NO_LABEL);
        for (column, width) in widths.into_iter().enumerate() {
            let wall = if column % 3 == 0 { "  " } else { "" };
            let number = format!("{:indent$}{}", "", column + 1);
            text += &format!("{wall}{number:width$} ");
        }
        text = text.trim_end().to_owned() + "\n";
        // A string takes any text.
        let _ = write_frame(&mut text, &fields, widths, true);
        text
    }

    /// The field of each cell, and the width of each column.
    fn fields(&self) -> ([Field; 81], [usize; 9]) {
        let fields = Cell::ALL
            .map(&self.0)
            .map(|field| if field.width == 0 { Field::plain("-".into()) } else { field });
        let widths = UnitKind::Column.units().map(|column| {
            column.cells().iter().map(|cell| fields[cell.index()].width).max().unwrap_or(0)
        });
        (fields, widths)
    }
}

impl<F: Fn(Cell) -> Field> fmt::Display for Frame<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fields, widths) = self.fields();
        write_frame(f, &fields, widths, false)
    }
}

/// As wide as the name of a row, with the space after it.
const NO_LABEL: &str = "   ";

fn write_frame(
    out: &mut dyn fmt::Write,
    fields: &[Field; 81],
    widths: [usize; 9],
    has_labels: bool,
) -> fmt::Result {
    // A stack has a space before each of its three columns, and one after the last.
    let stacks = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4) + "+");
    let rule = format!("{}+{}", if has_labels { NO_LABEL } else { "" }, String::from_iter(stacks));
    for (index, row) in fields.chunks(9).enumerate() {
        if index % 3 == 0 {
            writeln!(out, "{rule}")?;
        }
        if has_labels {
            write!(out, "r{} ", index + 1)?;
        }
        for (column, (field, width)) in row.iter().zip(widths).enumerate() {
            let wall = if column % 3 == 0 { "| " } else { "" };
            write!(out, "{wall}{}{}", field.text, " ".repeat(width + 1 - field.width))?;
        }
        writeln!(out, "|")?;
    }
    writeln!(out, "{rule}")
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

/// How the candidates of one cell come about: the masks of its row, its column and its box, and the AND
/// of the three.
#[derive(Clone, Copy, Debug)]
pub struct CellMasks<'a>(pub &'a Position, pub Cell);

impl fmt::Display for CellMasks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (&Self(position, cell), masks) = (self, UnitMasks::from(self.0.grid()));
        let line = |label: &dyn fmt::Display, verb: &str, digits: DigitSet| {
            let listed = if digits.is_empty() { "nothing".into() } else { phrases::and(digits) };
            format!("{:10}  {digits:b}  {verb} {listed}", label.to_string())
        };
        writeln!(f, "{:10}  987654321", cell.to_string())?;
        for unit in cell.units() {
            writeln!(f, "{}", line(&unit, "lacks", masks.free(unit)))?;
        }
        if let Some(digit) = position.grid().get(cell) {
            return writeln!(f, "{cell} is filled with {digit}, so it has no candidates.");
        }
        writeln!(f, "{}", line(&"AND", "allows", masks.candidates(cell)))?;
        if position.candidates(cell) != masks.candidates(cell) {
            writeln!(f, "{}", line(&"still open", "allows", position.candidates(cell)))?;
        }
        Ok(())
    }
}
