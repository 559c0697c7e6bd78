//! The cells of a sheet as text.

use std::iter;

use crate::ReadError;
use crate::read::container::too_large;
use crate::read::limits;

pub struct Sheet {
    pub name: String,
    pub text: String,
}

/// A sheet that is wider holds no grid, so its rows need not all be as long.
const WIDEST_GRID_SHEET: usize = 64;

/// The rows of a sheet, as spreadsheets have them.
const MOST_ROWS: usize = 1 << 20;

/// Collects the cells of one sheet after another, each row by row.
pub struct SheetWriter {
    /// How many more bytes the sheets may take. Repeated cells could otherwise take any number.
    room: usize,
    text: String,
    row: usize,
    column: usize,
    width: usize,
    /// The leftmost column with a value, and whether words stand in it.
    left_edge: (usize, bool),
    /// How far down and right cells go that are empty but formatted, as those of a framed grid are.
    formatted: Option<(usize, usize)>,
}

impl SheetWriter {
    pub fn new() -> Self {
        Self {
            room: limits::DOCUMENT,
            text: String::new(),
            row: 0,
            column: 0,
            width: 0,
            left_edge: (usize::MAX, false),
            formatted: None,
        }
    }

    pub fn put(&mut self, row: usize, column: usize, value: &str) -> Result<(), ReadError> {
        if value.trim().is_empty() {
            return Ok(());
        }
        if self.width > 0 && (row, column) <= (self.row, self.column) {
            return Err(damaged("its cells are out of order"));
        }
        if row >= MOST_ROWS || column >= 16 * limits::COLUMNS {
            return Err(damaged("a cell lies outside the sheet"));
        }
        let tabs = if row == self.row { column - self.column } else { column };
        self.spend(row - self.row + tabs + value.len())?;
        self.text.extend(iter::repeat_n('\n', row - self.row).chain(iter::repeat_n('\t', tabs)));
        let value = value.replace(['\t', '\n', '\r'], " ");
        if value.starts_with('"') {
            self.text.push_str(&format!("\"{}\"", value.replace('"', "\"\"")));
        } else {
            self.text.push_str(&value);
        }
        let is_words = value.len() > 1 && value.contains(char::is_alphabetic);
        if column < self.left_edge.0 || column == self.left_edge.0 && is_words {
            self.left_edge = (column, is_words);
        }
        (self.row, self.column, self.width) = (row, column, self.width.max(column + 1));
        Ok(())
    }

    /// Takes note of a cell that is empty but has a format.
    pub fn put_formatted(&mut self, row: usize, column: usize) {
        if column < WIDEST_GRID_SHEET {
            let (rows, columns) = self.formatted.unwrap_or_default();
            self.formatted = Some((rows.max(row.saturating_add(1)), columns.max(column + 1)));
        }
    }

    /// Ends the sheet, and starts the next.
    pub fn finish(&mut self, name: String) -> Result<Sheet, ReadError> {
        let next = Self { room: self.room, ..Self::new() };
        let sheet = std::mem::replace(self, next);
        if !(7..=WIDEST_GRID_SHEET).contains(&sheet.width) {
            return Ok(Sheet { name, text: sheet.text });
        }
        // A sheet does not store empty cells, so without a format to show where the grid ends,
        // it may have one more row or column than there are values in. One that fits in columns
        // A to I is taken to be there, unless a title shows that column A is a margin.
        let has_margin = matches!(sheet.left_edge, (1.., true));
        let (rows, width) = match sheet.formatted {
            Some((rows, width)) => (rows.min(sheet.row + 9), width.max(sheet.width).max(9)),
            None if sheet.width <= 9 && !has_margin => (sheet.row + 2, 9),
            None => (sheet.row + 2, sheet.width + 1),
        };
        let mut text = String::new();
        let missing = iter::repeat_n("", rows.saturating_sub(sheet.row + 1));
        for line in sheet.text.split('\n').chain(missing) {
            let tabs = (width - 1).saturating_sub(line.matches('\t').count());
            self.spend(tabs)?;
            text.push_str(line);
            text.extend(iter::repeat_n('\t', tabs).chain(['\n']));
        }
        Ok(Sheet { name, text })
    }

    fn spend(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.room = self.room.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

/// A number as the spreadsheet shows it: one with too many digits is in scientific notation.
pub fn number(value: f64) -> String {
    if value.abs() < 1e15 { value.to_string() } else { format!("{value:.5E}").replace('E', "E+") }
}

pub fn damaged(error: impl std::fmt::Display) -> ReadError {
    ReadError::new(format_args!("not a readable workbook: {error}"))
}
