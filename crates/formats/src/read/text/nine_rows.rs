//! Nine rows as a grid.

use std::array;

use super::cutting::Spacing;
use super::row::Row;
use crate::read::cell::{self, CellText, NOTHING};
use crate::{ReadError, Record};

/// Nine rows, and which nine signs of each are its cells.
pub struct NineRows<'a> {
    rows: [&'a Row; 9],
    columns: [[usize; 9]; 9],
}

impl<'a> NineRows<'a> {
    pub fn new(rows: [&'a Row; 9]) -> Result<Self, ReadError> {
        let width = rows[0].width();
        let is_regular = rows.iter().all(|row| row.width() == width);
        if let Some(row) = rows.iter().find(|row| has_lost_a_cell(row, &rows)) {
            let found = row.signs.iter().filter(|sign| !sign.is_empty()).count();
            return Err(wrong_width(row, found));
        }
        if let Some(row) = rows.iter().find(|row| is_out_of_line(row, &rows)) {
            let cause = "the row does not line up with the others, so its blanks cannot be counted";
            return Err(row.line.place(ReadError::new(cause).offset(0)));
        }
        let columns = match width {
            9 if is_regular => [from(0); 9],
            10.. if is_regular => [shared_columns(&rows)?; 9],
            _ => own_columns(&rows)?,
        };
        Ok(Self { rows, columns })
    }

    pub fn signs(&self) -> [CellText; 81] {
        array::from_fn(|index| self.rows[index / 9].signs[self.columns[index / 9][index % 9]])
    }

    pub fn record(&self) -> Result<Record, ReadError> {
        cell::puzzle(&self.signs()).map_err(|bad| {
            let (row, cell) = (bad.index() / 9, bad.index() % 9);
            let (row, column) = (self.rows[row], self.columns[row][cell]);
            let error = bad.error(cell + 1, row.text_of(column));
            row.line.place(error.offset(row.places[column].start))
        })
    }
}

fn from(first: usize) -> [usize; 9] {
    array::from_fn(|cell| first + cell)
}

/// Whether `row` has a space for a blank although the grid writes its blanks out.
fn has_lost_a_cell(row: &Row, rows: &[&Row; 9]) -> bool {
    row.spacing == Spacing::Places
        && row.blank() == Some(NOTHING)
        && rows.iter().any(|other| other.blank().is_some_and(|blank| blank != NOTHING))
}

/// Whether `row` starts with spaces that may be blanks, and its cells are not above the others'.
fn is_out_of_line(row: &Row, rows: &[&Row; 9]) -> bool {
    let place = |row: &Row| (row.spacing == Spacing::Places).then(|| row.places[3].start);
    let elsewhere =
        rows.iter().filter(|other| place(other).is_some_and(|at| Some(at) != place(row)));
    place(row).is_some()
        && !row.line.ascii().trim_ascii_start().starts_with(b"|")
        && elsewhere.count() > 3
}

/// Finds the grid in rows that are all equally wide, and too wide.
fn shared_columns(rows: &[&Row; 9]) -> Result<[usize; 9], ReadError> {
    let width = rows[0].width();
    let is_fields = rows.iter().all(|row| row.spacing == Spacing::Fields);
    let is_remark = |row: &Row, column: usize| {
        is_fields
            && row.signs[column] == CellText::Bad
            && row.text_of(column).contains(char::is_alphabetic)
    };
    let is_used = |&column: &usize| {
        rows.iter().any(|row| !row.signs[column].is_empty() && !is_remark(row, column))
    };
    let mut used: Vec<_> = (0..width).filter(is_used).collect();
    let counts_from = |column: usize, first: usize| {
        rows.iter().zip(first..).all(|(row, number)| row.text_of(column).parse() == Ok(number))
    };
    let mut leftmost = 0;
    if let Some(&first) = used.first()
        && width - first > 9
        && (counts_from(first, 0) || counts_from(first, 1))
        && (used.len() > 9 || used.last() == Some(&(first + 9)))
    {
        leftmost = used.remove(0) + 1;
    }
    let (first, last) = (*used.first().unwrap_or(&0), *used.last().unwrap_or(&0));
    if last - first == 10 && !used.contains(&(first + 3)) && !used.contains(&(first + 7)) {
        return Ok(array::from_fn(|cell| first + cell + cell / 3));
    }
    let mut starts = leftmost.max(last.saturating_sub(8))..=first.min(width - 9);
    match (starts.next(), starts.next()) {
        (Some(start), None) => Ok(from(start)),
        (None, _) => {
            let sticks_out = |row: &&&Row| !row.signs[last].is_empty();
            Err(wrong_width(rows.iter().find(sticks_out).unwrap_or(&rows[0]), last + 1 - first))
        }
        (Some(_), Some(_)) => {
            let cause = "cannot tell whether the grid's first or last column is the empty one";
            let error = ReadError::new(cause).hint("write . in the empty column's cells");
            Err(rows[0].line.place(error.offset(0)))
        }
    }
}

/// Finds the cells of rows that differ in width, which only padding at their ends may explain.
fn own_columns(rows: &[&Row; 9]) -> Result<[[usize; 9]; 9], ReadError> {
    let start = |row: &Row| {
        let first = row.signs.iter().position(|sign| !sign.is_empty())?;
        let last = row.signs.iter().rposition(|sign| !sign.is_empty())?;
        (last - first == 8).then_some(first)
    };
    let starts = rows.map(start);
    if starts.iter().all(Option::is_some) {
        return Ok(starts.map(|start| from(start.unwrap_or(0))));
    }
    let usual = |row: &Row| rows.iter().filter(|other| other.width() == row.width()).count() > 4;
    let odd = rows.iter().find(|row| !usual(row) && row.width() != 9);
    let odd = odd.or_else(|| rows.iter().find(|row| !usual(row))).unwrap_or(&rows[0]);
    let padding = rows.iter().find(|row| usual(row)).map_or(0, |row| row.width().saturating_sub(9));
    Err(wrong_width(odd, odd.width().saturating_sub(padding)))
}

pub fn wrong_width(row: &Row, found: usize) -> ReadError {
    let end = row.places.last().map_or(0, |place| place.end);
    let at = row.places.get(9).filter(|_| found > 9).map_or(end, |place| place.start);
    let error = ReadError::new(format_args!("expected a row of 9 cells, found {found}"));
    let error = match row.spacing {
        Spacing::Fields if found < 9 => error.hint("an empty cell needs its separator too"),
        _ => error,
    };
    row.line.place(error.offset(at))
}
