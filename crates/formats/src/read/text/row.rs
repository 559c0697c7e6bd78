//! One line as a row of a grid.

use std::ops::Range;

use super::cutting::{Spacing, cut};
use super::line::Line;
use crate::read::cell::{CellText, NOTHING, is_cell};
use crate::read::folded::FOREIGN;

/// What a line is to a grid.
pub enum Shape {
    Row(Row),
    /// Part of a frame.
    Rule,
    Text,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: Line<'static>,
    pub spacing: Spacing,
    pub signs: Vec<CellText>,
    /// Where in the line each sign is written.
    pub places: Vec<Range<usize>>,
}

impl Shape {
    pub fn of(line: &Line<'_>) -> Self {
        let ascii = &line.ascii()[..line.comment_start()];
        let has_content = ascii.iter().any(|&byte| byte.is_ascii_alphanumeric() || byte == FOREIGN);
        let row = (ascii.len() <= 1000).then(|| cut(ascii)).flatten();
        match row.map(|(spacing, places)| Row::new(line, spacing, places)) {
            Some(row) if has_content && row.is_plausible() => Self::Row(row),
            Some(row) if !has_content && row.is_all_one_blank() => Self::Row(row),
            _ if has_content => Self::Text,
            _ => Self::Rule,
        }
    }
}

impl Row {
    fn new(line: &Line<'_>, spacing: Spacing, places: Vec<Range<usize>>) -> Self {
        let sign =
            |place: &Range<usize>| CellText::of_word(line.ascii()[place.clone()].trim_ascii());
        let signs = places.iter().map(sign).collect();
        Self { line: line.to_owned(), spacing, signs, places }
    }

    pub fn width(&self) -> usize {
        self.signs.len()
    }

    pub fn text_of(&self, index: usize) -> &str {
        self.line.slice(self.places[index].clone())
    }

    /// The sign of its blanks, if it has any. A visible one counts before an empty field.
    pub fn blank(&self) -> Option<u8> {
        let blank =
            |sign: &CellText| if let CellText::Blank(blank) = sign { Some(*blank) } else { None };
        self.signs.iter().filter_map(blank).max_by_key(|&blank| blank != NOTHING)
    }

    /// Whether it may just as well be a rule or a gap: all dashes, say, or all empty fields.
    pub fn may_be_nothing(&self) -> bool {
        self.is_all_one_blank() && matches!(self.blank(), Some(NOTHING | b'-' | b'_' | b'*'))
    }

    /// Whether it counts up from 0 or 1, as column labels do.
    pub fn may_be_labels(&self) -> bool {
        let number = |sign: &CellText| match sign {
            CellText::Given(digit) => Some(digit.get()),
            CellText::Blank(b'0') => Some(0),
            _ => None,
        };
        let numbers = || self.signs.iter().filter(|sign| !sign.is_empty()).map(number);
        numbers().eq((1..=9).map(Some)) || numbers().eq((0..=8).map(Some))
    }

    /// Whether it has about nine cells.
    pub fn is_about_nine(&self) -> bool {
        let filled = self.signs.iter().filter(|sign| !sign.is_empty()).count();
        match self.spacing {
            Spacing::Fields => self.width() >= 7 && filled <= 11,
            _ => (7..=11).contains(&self.width()),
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
        let is_blank = |sign: &CellText| *sign == CellText::Blank(blank) || sign.is_empty();
        let blanks = self.signs.iter().filter(|sign| **sign == CellText::Blank(blank)).count();
        let fits = match blank {
            b'.' => (4..=11).contains(&blanks),
            NOTHING => blanks >= 9,
            _ => blanks == 9,
        };
        fits && self.signs.iter().all(is_blank)
    }

    /// Whether it is cells with a slip or two at most, rather than words.
    fn is_plausible(&self) -> bool {
        let is_word = |&index: &usize| {
            self.signs[index] == CellText::Bad && !self.text_of(index).bytes().all(is_cell)
        };
        let words = (0..self.width()).filter(is_word).count();
        let cells = self.signs.iter().filter(|sign| !sign.is_empty()).count() - words;
        let starts_with_word =
            matches!(self.line.ascii().trim_ascii_start(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        let is_hexadecimal = self.width() >= 12 && self.places.iter().all(|place| place.len() <= 1);
        match self.spacing {
            Spacing::Fields if self.width() >= 7 => words == 0 || cells > words,
            _ if is_hexadecimal && self.spacing != Spacing::Packed => cells > words,
            Spacing::Packed if self.width() == 16 && words > 0 => {
                cells >= 11 && !self.line.text.trim().contains(' ')
            }
            // `No. 1234567` is a title.
            Spacing::Packed if words > 0 && starts_with_word => false,
            _ => words == 0 && cells > 0 || words <= 2 && cells >= 7,
        }
    }
}
