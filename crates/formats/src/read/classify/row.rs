//! One line as a row of a grid.

use std::ops::Range;

use super::cutting::{Spacing, cut};
use super::prose::{is_formula_error, remark_start};
use crate::read::Line;
use crate::read::notation::{Ascii, CELL, CellText, DIGIT, LETTER, NOTHING, Written};

/// A row with a cell or two too few or too many is still meant as a row.
const FEWEST: usize = 7;
const MOST: usize = 11;

/// No row is written with more characters.
const LONGEST: usize = 1000;

pub struct Row {
    pub line: Line,
    pub spacing: Spacing,
    pub cells: Vec<CellText>,
    /// Where in the line each cell is written.
    pub places: Vec<Range<usize>>,
    /// How many of its cells are not empty.
    pub filled: usize,
    /// The sign of its blanks, if it has any. A visible one counts before an empty field.
    pub blank: Option<u8>,
}

impl Row {
    pub fn of(line: &Line) -> Option<Self> {
        let ascii = Some(&line[..remark_start(line)]).filter(|ascii| ascii.len() <= LONGEST)?;
        let (spacing, places) = cut(ascii)?;
        let cells = Vec::from_iter(places.iter().map(|at| CellText::of(&ascii[at.clone()])));
        let sign = |cell: &_| if let CellText::Blank(sign) = *cell { Some(sign) } else { None };
        let blank = cells.iter().filter_map(sign).max_by_key(|&sign| sign != NOTHING);
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let row = Self { line: line.clone(), spacing, cells, places, filled, blank };
        let has_content = ascii.has(DIGIT.and("?")) || ascii.has(LETTER);
        (if has_content { row.is_plausible() } else { row.is_all_one_blank() }).then_some(row)
    }

    /// Whether a line of white space is just as long as a row whose blanks are spaces or fields.
    pub fn is_all_spaces(ascii: &[u8]) -> bool {
        ascii.count("\t") >= 8 || !ascii.has("\t") && matches!(ascii.len(), 9 | 17 | 18)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn written(&self, index: usize) -> Written<'_> {
        let place = self.places[index].clone();
        Written { cell: self.cells[index], at: place.start, text: self.line.slice(place) }
    }

    /// Whether a word or `=` stands before its cells, as before numbers in code.
    pub fn is_labelled(&self) -> bool {
        self.line[..self.places[0].start].has(LETTER) || self.line.text.contains('=')
    }

    /// Whether it may just as well be a rule or a gap: all dashes, say, or all empty fields.
    pub fn may_be_nothing(&self) -> bool {
        matches!(self.blank, Some(NOTHING | b'-' | b'_' | b'*')) && self.is_all_one_blank()
    }

    /// Whether it counts up from 0 or 1, as column labels do.
    pub fn may_be_labels(&self) -> bool {
        let signs = || self.places.iter().flat_map(|place| self.line[place.clone()].trim_ascii());
        signs().eq(b"123456789") || signs().eq(b"012345678")
    }

    /// Whether it could be a count, an id or a rating.
    pub fn may_be_number(&self) -> bool {
        let is_short = self.spacing == Spacing::Packed && self.width() < FEWEST;
        is_short && self.blanks(b'.') <= 1 || self.filled == 1
    }

    /// Whether white space parts the cells, so that a line break may as well.
    pub fn is_integers(&self) -> bool {
        let are_apart = self.places.windows(2).all(|pair| pair[0].end < pair[1].start);
        self.spacing != Spacing::Places && self.filled == self.width() && are_apart
    }

    pub fn is_about_nine(&self) -> bool {
        self.width() >= FEWEST && self.filled <= MOST
    }

    fn blanks(&self, sign: u8) -> usize {
        self.cells.iter().filter(|cell| **cell == CellText::Blank(sign)).count()
    }

    fn is_all_one_blank(&self) -> bool {
        match self.blank {
            Some(NOTHING) => self.width() >= 9 && self.filled == 0,
            Some(b'.') => (4..=MOST).contains(&self.filled) && self.blanks(b'.') == self.filled,
            sign => self.filled == 9 && sign.is_some_and(|sign| self.blanks(sign) == 9),
        }
    }

    /// Whether it is cells with a slip or two at most, rather than words.
    fn is_plausible(&self) -> bool {
        let has_marks = self.cells.iter().any(|cell| cell.digits().len() > 1);
        let is_cell = |Written { cell, text, .. }: Written<'_>| {
            let is_read = cell.is_sound() || has_marks && cell != CellText::Bad;
            is_read || text.is_all(CELL.and("?")) || is_formula_error(text.as_bytes())
        };
        let words = (0..self.width()).filter(|&index| !is_cell(self.written(index))).count();
        let (cells, text) = (self.filled - words, self.line.trim_ascii());
        let are_single = self.places.iter().all(|at| at.len() <= 1);
        let (is_hexadecimal, is_one_slip) =
            (are_single && self.width() > MOST, are_single && words == 1);
        match self.spacing {
            Spacing::Fields if self.width() >= FEWEST => words == 0 || cells > words || is_one_slip,
            _ if words == 0 => cells > 0,
            Spacing::Packed if self.width() == 16 => cells >= MOST && !text.has(" "),
            // `No. 1234567` is a title.
            Spacing::Packed if matches!(text, [b'A'..=b'Z', b'a'..=b'z', ..]) => false,
            Spacing::Words | Spacing::Fields if is_hexadecimal => cells > words,
            _ => words <= 2 && cells >= FEWEST,
        }
    }
}
