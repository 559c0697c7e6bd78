//! Rows that are nowhere near nine cells wide: a count or a date, 81 integers over any number of
//! lines, or a grid of another size.

use super::cutting::Spacing;
use super::row::Row;
use super::sink::Sink;
use crate::read::cell::{self, CellText, other_size};
use crate::{ReadError, Record};

#[derive(Default)]
pub struct OddRows {
    rows: Vec<Row>,
    /// Whether such rows have just made a puzzle, so that a number left over is no count or title.
    follows_puzzle: bool,
}

impl OddRows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether `row`, whatever its width, is more of the same integers.
    pub fn goes_on_with(&self, row: &Row) -> bool {
        let (cells, is_list) = (self.cells(), self.rows.iter().all(is_integers));
        cells > 11 && is_list && is_integers(row) && cells + row.width() <= 81
    }

    pub fn push(&mut self, row: Row, sink: &mut Sink) {
        // One number before longer rows is a count or a title.
        if matches!(self.rows.as_slice(), [first] if is_number(first) && first.width() != row.width())
            || self.cells() + row.width() > 81 && !self.is_even_with(&row)
        {
            self.flush(sink);
        }
        self.rows.push(row);
        let width = self.rows[0].width();
        let is_even = self.is_even_with(&self.rows[0]);
        if self.cells() == 81 && (self.rows.iter().all(is_integers) || is_even) {
            sink.push(self.puzzle());
            self.follows_puzzle = self.rows.iter().all(is_number);
            self.rows.clear();
        } else if is_even && width >= 4 && self.rows.len() == width || self.rows.len() > 81 {
            self.flush(sink);
        }
    }

    /// Ends the rows because a grid follows. A lone one may be its first row, and is returned.
    pub fn yield_to_grid(&mut self, sink: &mut Sink) -> Option<Row> {
        if matches!(self.rows.as_slice(), [row] if !is_number(row)) {
            return self.rows.pop();
        }
        self.flush(sink);
        None
    }

    pub fn flush(&mut self, sink: &mut Sink) {
        let is_left_over = std::mem::take(&mut self.follows_puzzle);
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else { return };
        let (width, cells) = (first.width(), self.cells());
        if !is_left_over && self.rows.len() <= 2 && self.rows.iter().all(is_number) {
            sink.set_title(&last.line.text);
        } else {
            let error = if self.is_even_with(first) && width >= 4 && self.rows.len() == width {
                first.line.place(other_size(width).offset(0))
            } else {
                let cause = match self.rows.len() {
                    1 => format!("expected 81 cells or a row of 9, found {cells}"),
                    _ => {
                        format!("expected 81 cells from line {}, found {cells}", first.line.number)
                    }
                };
                last.line.place(ReadError::new(cause).offset(last.line.ascii().len()))
            };
            sink.push(Record::invalid(error).on_line(first.line.number));
        }
        self.rows.clear();
    }

    fn cells(&self) -> usize {
        self.rows.iter().map(Row::width).sum()
    }

    fn is_even_with(&self, row: &Row) -> bool {
        self.rows.iter().all(|other| other.width() == row.width())
    }

    fn puzzle(&self) -> Record {
        let cells = self.rows.iter().flat_map(|row| (0..row.width()).map(move |at| (row, at)));
        let cells: Vec<_> = cells.collect();
        let signs = std::array::from_fn(|index| cells[index].0.signs[cells[index].1]);
        let record = cell::puzzle(&signs).unwrap_or_else(|bad| {
            let (row, at) = cells[bad.index()];
            let error = bad.error(at + 1, row.text_of(at));
            Record::invalid(row.line.place(error.offset(row.places[at].start)))
        });
        record.on_line(self.rows[0].line.number)
    }
}

/// Whether white space parts the cells, so that a line break may as well.
fn is_integers(row: &Row) -> bool {
    row.spacing != Spacing::Places
        && !row.signs.iter().any(|sign| sign.is_empty())
        && row.places.windows(2).all(|pair| pair[0].end < pair[1].start)
}

/// Whether it could be a count, an id or a rating.
fn is_number(row: &Row) -> bool {
    let blanks = row.signs.iter().filter(|sign| matches!(sign, CellText::Blank(b'.'))).count();
    let filled = row.signs.iter().filter(|sign| !sign.is_empty()).count();
    row.spacing == Spacing::Packed && row.width() <= 6 && blanks <= 1 || filled == 1
}
