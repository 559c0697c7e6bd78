//! Lines of words are skipped, unless they are so many, so alike and so full of digits that they may
//! spell a puzzle in some way that we do not read.

use crate::read::notation::signs::{Ascii, DIGIT, GIVEN, LETTER, SEPARATOR};
use crate::read::notation::{FEWEST_GIVENS, cell, field, variant};
use crate::read::{Finding, Line};

/// A line that has more digits is no row, and one with more different signs is a sentence.
const MOST_DIGITS: usize = 11;
const MOST_SIGNS: u32 = 16;

/// A row that has lost its leading zeros keeps at least this many digits, in some row of a grid.
const LONG_NUMBER: usize = 6;

const LOST_ZEROS: &str = "a number loses its leading zeros; write nine cells in each row";
const WRITE_ROWS: &str = "write nine cells in each row, with . or 0 for a blank";

/// Consecutive lines that are alike.
#[derive(Default)]
pub struct Words {
    first: Option<Line>,
    /// A bit for each sign of a line, other than digits and spaces. The rows of a map have none.
    signs: u128,
    /// Up to nine such rows.
    map: String,
    lines: usize,
    /// The lines that would be rows if we knew the sign of their blanks.
    rows: usize,
    givens: usize,
    longest_number: usize,
}

impl Words {
    pub fn are_like(&self, line: &Line) -> bool {
        self.signs == signs(line) && (self.signs != 0 || self.lines < 9)
    }

    pub fn add(&mut self, line: &Line) {
        if self.first.is_none() {
            (self.first, self.signs) = (Some(line.clone()), signs(line));
        }
        self.map.extend((self.signs == 0).then(|| format!("{} ", line.text)));
        self.lines += 1;
        self.rows += usize::from((8..=MOST_DIGITS).contains(&field::cells_with_any_blank(line)));
        self.givens += if line.count(DIGIT) <= MOST_DIGITS { line.count(GIVEN) } else { 0 };
        let numbers = line.words(!DIGIT).map(|number| number.len());
        self.longest_number = numbers.fold(self.longest_number, usize::max);
    }

    /// What has to be said of the lines, if anything.
    pub fn finish(self) -> Option<Finding> {
        let (first, lines, signs) = (self.first?, self.lines, self.signs.count_ones());
        if let Some(map) = variant::Map::in_text(&self.map) {
            return Some(Finding::Variant(first.place(map.error()?)));
        }
        let seem = |what: &str, hint| error!("these {lines} lines seem to be {what}").hint(hint);
        let error = match self.longest_number {
            _ if lines < 7 || self.givens < FEWEST_GIVENS || signs > MOST_SIGNS => return None,
            LONG_NUMBER..=9 if signs > 2 => seem("the rows of a grid as numbers", LOST_ZEROS),
            1 if self.givens >= 2 * lines && lines >= FEWEST_GIVENS => cell::listed_by_place(),
            2.. if signs > 2 && self.rows < 7 => return None,
            _ => seem("a grid, with signs that are not read", WRITE_ROWS),
        };
        Some(first.place(error).into())
    }
}

fn signs(line: &Line) -> u128 {
    let is_map = line.count(!SEPARATOR) == 9 && line.count(LETTER) == 9;
    let signs = line.iter().filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
    if is_map { 0 } else { signs.fold(0, |bits, sign| bits | 1 << sign) }
}
