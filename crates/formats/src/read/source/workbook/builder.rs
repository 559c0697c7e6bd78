//! Puts the cells of a sheet together, within the limit of a whole workbook.

use std::sync::Arc;
use std::{iter, mem};

use crate::read::limits::{self, too_large};
use crate::read::line::{Line, Sheet, UNSAVED_FORMULA};
use crate::{ReadError, Result};

/// A sheet of another width holds no grid, so its rows need not all be as long.
const GRID_WIDTHS: std::ops::RangeInclusive<usize> = 7..=64;

/// The rows and columns of a sheet, as spreadsheets have them.
const MOST_ROWS: usize = 1 << 20;
pub const MOST_COLUMNS: usize = 1 << 14;

/// About how many bytes a sheet takes besides its rows.
const SHEET_SIZE: usize = 1024;

/// The rows of a sheet. An empty cell that has a format is a space.
pub type Rows = Box<dyn Iterator<Item = Line> + Send + Sync>;

pub enum Value {
    Text(String),
    /// Empty, but with a format such as the borders of a grid.
    Formatted,
    UnsavedFormula,
}

impl Value {
    /// A number with all its digits, unless there are so many that the spreadsheet has lost some.
    pub fn number(value: f64) -> Self {
        let scientific = || format!("{value:E}").replace('E', "E+");
        Self::Text(if value.abs() < 1e21 { value.to_string() } else { scientific() })
    }
}

#[derive(Default)]
pub struct SheetBuilder {
    /// How many bytes the sheets take so far. Repeated cells could otherwise take any number.
    size: usize,
    rows: Vec<String>,
    /// The column of the latest cell.
    column: usize,
    /// How many rows and columns it takes to hold the values, and the formatted cells.
    filled: (usize, usize),
    formatted: Option<(usize, usize)>,
    /// The leftmost column with a value, and whether no words stand in it.
    left_edge: Option<(usize, bool)>,
}

impl SheetBuilder {
    /// Adds a cell. They have to come row by row.
    pub fn put(&mut self, row: usize, column: usize, value: &Value) -> Result<()> {
        let grow = |(rows, width): (usize, usize)| (rows.max(row + 1), width.max(column + 1));
        let text = match value {
            Value::Formatted if column >= *GRID_WIDTHS.end() || row >= MOST_ROWS => return Ok(()),
            _ if row >= MOST_ROWS || column >= MOST_COLUMNS => {
                return Err(damaged("a cell lies outside the sheet"));
            }
            Value::Text(text) if !text.trim().is_empty() => text.replace('\t', " "),
            Value::Text(_) | Value::Formatted => " ".to_owned(),
            Value::UnsavedFormula => format!("{UNSAVED_FORMULA}{}{}", letters(column), row + 1),
        };
        if (row + 1, column) <= (self.rows.len(), self.column) {
            return Err(damaged("its cells are out of order"));
        }
        let new_rows = row + 1 - self.rows.len();
        let tabs = column - if new_rows > 0 { 0 } else { self.column };
        let new_sheet = if self.rows.is_empty() { SHEET_SIZE } else { 0 };
        self.size += new_sheet + new_rows * size_of::<String>() + tabs + text.len();
        if self.size > limits::DOCUMENT {
            return Err(too_large());
        }
        self.rows.resize(row + 1, String::new());
        self.rows[row].extend(iter::repeat_n("\t", tabs).chain([text.as_str()]));
        self.column = column;
        if matches!(value, Value::Formatted) {
            self.formatted = Some(grow(self.formatted.unwrap_or_default()));
        } else if text != " " {
            let edge = (column, text.len() == 1 || !text.contains(char::is_alphabetic));
            self.left_edge = Some(self.left_edge.map_or(edge, |known| known.min(edge)));
            self.filled = grow(self.filled);
        }
        Ok(())
    }

    /// Ends the sheet, and starts the next. It gives no rows if it had no cells.
    pub fn finish(&mut self, sheet: Sheet) -> Option<Rows> {
        let done = mem::replace(self, Self { size: self.size, ..Self::default() });
        let (mut rows, (height, width)) = (done.rows, done.filled);
        rows.first()?;
        // A sheet does not store empty cells, so without a format to show where a grid ends, it may
        // have one more row or column than there are values in. One that fits in columns A to I is
        // taken to be there, unless a title shows that column A is a margin.
        let has_margin = matches!(done.left_edge, Some((1.., false)));
        let (height, width) = match done.formatted {
            _ if !GRID_WIDTHS.contains(&width) => (height, 0),
            Some((rows, columns)) => (rows.clamp(height, height + 8), columns.max(width).max(9)),
            None if width <= 9 && !has_margin => (height + 1, 9),
            None => (height + 1, width + 1),
        };
        rows.resize(height, String::new());
        let sheet = Some(Arc::new(sheet));
        Some(Box::new(rows.into_iter().zip(1..).map(move |(mut row, number)| {
            row.truncate(if width == 0 { row.trim_end_matches("\t ").len() } else { row.len() });
            row.extend(iter::repeat_n('\t', width.saturating_sub(1 + row.matches('\t').count())));
            Line { sheet: sheet.clone(), ..Line::new(number, row) }
        })))
    }
}

/// The name of a column: `A` for 0, and `AA` for 26.
fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

pub fn damaged(error: impl std::fmt::Display) -> ReadError {
    error!("not a readable workbook: {error}")
}
