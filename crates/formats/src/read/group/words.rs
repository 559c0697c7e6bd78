//! Lines of words are skipped, unless they are so many, so alike and so full of digits that they may
//! spell a puzzle in some way that we do not read.

use std::collections::BTreeSet;

use super::block::Block;
use crate::ReadError;
use crate::read::notation::{FEWEST_GIVENS, count, folded, listed_by_place, variant};
use crate::read::{Line, Note};

/// A line that has more digits is no row, and one with more different signs is a sentence.
const MOST_DIGITS: usize = 11;
const MOST_SIGNS: usize = 16;

/// A row that has lost its leading zeros keeps at least this many digits, in some row of a grid.
const LONG_NUMBER: usize = 6;

/// Consecutive lines that are alike.
pub struct Words {
    first: Line,
    /// The characters of a line, other than digits and spaces. It is `None` for a row of a map.
    signs: Option<BTreeSet<u8>>,
    /// The rows of that map so far.
    map: String,
    lines: usize,
    givens: usize,
    longest_number: usize,
}

impl Words {
    pub fn new(line: &Line) -> Self {
        let ascii = line.ascii();
        let signs =
            ascii.iter().filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
        let symbols: Vec<_> =
            folded::words(ascii, folded::is_separator).flatten().take(10).collect();
        let is_map =
            symbols.len() == 9 && symbols.iter().all(|&at| ascii[at].is_ascii_alphabetic());
        let numbers =
            folded::words(ascii, |byte| !byte.is_ascii_digit()).map(|number| number.len());
        let givens = count(ascii, |byte| matches!(byte, b'1'..=b'9'));
        Self {
            first: line.part(0..line.slice(0..100).len()),
            signs: (!is_map).then(|| signs.copied().collect()),
            map: if is_map { format!("{} ", line.text) } else { String::new() },
            lines: 1,
            givens: if folded::digits(ascii) <= MOST_DIGITS { givens } else { 0 },
            longest_number: numbers.max().unwrap_or(0),
        }
    }

    pub fn are_like(&self, next: &Self) -> bool {
        self.signs == next.signs && (self.signs.is_some() || self.lines < 9)
    }

    pub fn add(&mut self, next: &Self) {
        self.map.push_str(&next.map);
        (self.lines, self.givens) = (self.lines + 1, self.givens + next.givens);
        self.longest_number = self.longest_number.max(next.longest_number);
    }

    /// What has to be said of the lines, if anything.
    pub fn finish(&self) -> Option<Block> {
        if let Some(map) = variant::map_in(&self.map) {
            return Some(Block::Note(Note::Variant(self.first.blame(map.error()?))));
        }
        let signs = self.signs.as_ref().map(BTreeSet::len).filter(|&signs| signs <= MOST_SIGNS)?;
        let unread = |what: &str| {
            ReadError::new(format_args!("these {} lines seem to be {what}", self.lines))
        };
        let error = match self.longest_number {
            _ if self.lines < 7 || self.givens < FEWEST_GIVENS => return None,
            LONG_NUMBER..=9 if signs > 2 => unread("the rows of a grid as numbers")
                .hint("a number loses its leading zeros; write nine cells in each row"),
            1 if self.givens >= 2 * self.lines && self.lines >= FEWEST_GIVENS => listed_by_place(),
            longest if longest == 1 || signs <= 2 => unread("a grid, with signs that are not read")
                .hint("write nine cells in each row, with . or 0 for a blank"),
            _ => return None,
        };
        Some(Block::unreadable(self.first.blame(error)))
    }
}
