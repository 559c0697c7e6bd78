//! One line as a row of a grid.

use std::ops::{Range, RangeInclusive};

use super::cutting::{Spacing, cut};
use super::prose::remark_start;
use crate::read::Line;
use crate::read::notation::{CellText, NOTHING, UNSAVED_FORMULA, Written, is_cell, is_letter};

/// A row with a cell or two too few or too many is still meant as a row.
const ABOUT_NINE: RangeInclusive<usize> = 7..=11;

/// No row is written with more characters.
const LONGEST: usize = 1000;

#[derive(Clone, Debug)]
pub struct Row {
    pub line: Line,
    pub spacing: Spacing,
    pub cells: Vec<CellText>,
    /// Where in the line each cell is written.
    pub places: Vec<Range<usize>>,
}

impl Row {
    pub fn of(line: &Line) -> Option<Self> {
        let ascii = Some(&line.ascii()[..remark_start(line.ascii())])
            .filter(|text| text.len() <= LONGEST)?;
        let (spacing, places) = cut(ascii)?;
        let cell = |place: &Range<usize>| CellText::of_word(ascii[place.clone()].trim_ascii());
        let row =
            Self { line: line.clone(), spacing, cells: places.iter().map(cell).collect(), places };
        let has_content = ascii.iter().any(|&byte| is_letter(byte) || byte.is_ascii_digit());
        (if has_content { row.is_plausible() } else { row.is_all_one_blank() }).then_some(row)
    }

    /// Whether a line of white space is just as long as a row whose blanks are spaces or fields.
    pub fn is_all_spaces(ascii: &[u8]) -> bool {
        let tabs = ascii.iter().filter(|&&byte| byte == b'\t').count();
        tabs >= 8 || tabs == 0 && matches!(ascii.len(), 9 | 17 | 18)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// How many of its cells are not empty.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn written(&self, index: usize) -> Written<'_> {
        Written { cell: self.cells[index], text: self.line.slice(self.places[index].clone()) }
    }

    /// Whether there is anything in this cell, if only a space. In a sheet, that is a format.
    pub fn is_drawn(&self, index: usize) -> bool {
        let place = &self.places[index];
        !place.is_empty() || self.line.ascii()[..place.start].ends_with(b" ")
    }

    /// What stands after this cell.
    pub fn after(&self, index: usize) -> &str {
        self.line.slice(self.places[index].end..self.line.len())
    }

    /// Whether a word stands before its cells, as one does before a number in code.
    pub fn is_labelled(&self) -> bool {
        self.line.ascii()[..self.places[0].start].iter().any(|&byte| is_letter(byte))
    }

    /// The sign of its blanks, if it has any. A visible one counts before an empty field.
    pub fn blank(&self) -> Option<u8> {
        let blank =
            |cell: &CellText| if let CellText::Blank(blank) = cell { Some(*blank) } else { None };
        self.cells.iter().filter_map(blank).max_by_key(|&blank| blank != NOTHING)
    }

    /// Whether it may just as well be a rule or a gap: all dashes, say, or all empty fields.
    pub fn may_be_nothing(&self) -> bool {
        self.is_all_one_blank() && matches!(self.blank(), Some(NOTHING | b'-' | b'_' | b'*'))
    }

    /// Whether it counts up from 0 or 1, as column labels do.
    pub fn may_be_labels(&self) -> bool {
        let texts = (0..self.width()).map(|index| self.written(index).text.trim());
        matches!(texts.collect::<String>().as_str(), "123456789" | "012345678")
    }

    /// Whether it could be a count, an id or a rating.
    pub fn may_be_number(&self) -> bool {
        let points = self.cells.iter().filter(|cell| **cell == CellText::Blank(b'.')).count();
        self.spacing == Spacing::Packed && self.width() < *ABOUT_NINE.start() && points <= 1
            || self.filled() == 1
    }

    /// Whether white space parts the cells, so that a line break may as well.
    pub fn is_integers(&self) -> bool {
        self.spacing != Spacing::Places
            && self.filled() == self.width()
            && self.places.windows(2).all(|pair| pair[0].end < pair[1].start)
    }

    pub fn is_about_nine(&self) -> bool {
        match self.spacing {
            Spacing::Fields => {
                self.width() >= *ABOUT_NINE.start() && self.filled() <= *ABOUT_NINE.end()
            }
            _ => ABOUT_NINE.contains(&self.width()),
        }
    }

    /// Whether it can be taken for the start of a grid, or for a gap, right after a one-line puzzle.
    pub fn may_start_grid(&self) -> bool {
        self.width() == 9
            || self.may_be_nothing()
            || self.spacing == Spacing::Fields && self.is_about_nine()
    }

    fn is_all_one_blank(&self) -> bool {
        let Some(blank) = self.blank() else { return false };
        let blanks = self.cells.iter().filter(|cell| **cell == CellText::Blank(blank)).count();
        match blank {
            NOTHING => blanks >= 9 && self.filled() == 0,
            b'.' => (4..=11).contains(&blanks) && self.filled() == blanks,
            _ => blanks == 9 && self.filled() == blanks,
        }
    }

    /// Whether it is cells with a slip or two at most, rather than words.
    fn is_plausible(&self) -> bool {
        let has_marks = self.cells.iter().any(|cell| cell.digits().len() > 1);
        let is_word = |Written { cell, text }: Written<'_>| {
            !(cell.is_sound()
                || has_marks && cell != CellText::Bad
                || text.bytes().all(is_cell)
                || text.starts_with(UNSAVED_FORMULA))
        };
        let words = (0..self.width()).filter(|&index| is_word(self.written(index))).count();
        let cells = self.filled() - words;
        let starts_with_word =
            matches!(self.line.ascii().trim_ascii_start(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        let is_hexadecimal = self.width() >= 12 && self.places.iter().all(|place| place.len() <= 1);
        match self.spacing {
            Spacing::Fields if self.width() >= *ABOUT_NINE.start() => words == 0 || cells > words,
            _ if is_hexadecimal && self.spacing != Spacing::Packed => cells > words,
            Spacing::Packed if self.width() == 16 && words > 0 => {
                cells >= 11 && !self.line.text.trim().contains(' ')
            }
            // `No. 1234567` is a title.
            Spacing::Packed if words > 0 && starts_with_word => false,
            _ => words == 0 && cells > 0 || words <= 2 && cells >= *ABOUT_NINE.start(),
        }
    }
}
