//! Lines of words are skipped, unless they are so many, so alike and so full of digits that they may
//! spell a puzzle in some way that we do not read.

use std::collections::BTreeSet;

use crate::read::notation::signs::{Ascii, DIGIT, GIVEN, LETTER, SEPARATOR};
use crate::read::notation::{FEWEST_GIVENS, cell, field, variant};
use crate::read::{Finding, Line};

/// A line that has more digits is no row, and one with more different signs is a sentence.
const MOST_DIGITS: usize = 11;
const MOST_SIGNS: usize = 16;

/// A row that has lost its leading zeros keeps at least this many digits, in some row of a grid.
const LONG_NUMBER: usize = 6;

/// Consecutive lines that are alike.
pub struct Words {
    first: Line,
    /// The signs of each line, other than digits and spaces. The rows of a map have none.
    signs: BTreeSet<u8>,
    /// The first nine lines, in case they are a map of regions.
    map: String,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    lines: usize,
    /// The lines that would be rows if we knew the sign of their blanks.
    rows: usize,
    givens: usize,
    longest_number: usize,
}

impl Words {
    pub fn new(line: &Line) -> Self {
        let first = line.part(0..line.slice(0..100).len());
        let mut words =
            Self { first, signs: signs(line), map: String::new(), tally: Tally::default() };
        words.add(line);
        words
    }

    pub fn are_like(&self, line: &Line) -> bool {
        self.signs == signs(line) && (!self.signs.is_empty() || self.tally.lines < 9)
    }

    pub fn add(&mut self, line: &Line) {
        let Tally { lines, rows, givens, longest_number } = &mut self.tally;
        self.map.extend(self.signs.is_empty().then(|| format!("{} ", line.text)));
        *lines += 1;
        *rows += usize::from((8..=MOST_DIGITS).contains(&field::cells_with_any_blank(line)));
        *givens += if line.count(DIGIT) <= MOST_DIGITS { line.count(GIVEN) } else { 0 };
        *longest_number =
            line.words(!DIGIT).fold(*longest_number, |most, word| most.max(word.len()));
    }

    /// What has to be said of the lines, if anything.
    pub fn finish(&self) -> Option<Finding> {
        if let Some(map) = variant::Map::in_text(&self.map) {
            return Some(Finding::Variant(self.first.place(map.error()?)));
        }
        let (Tally { lines, rows, givens, longest_number }, signs) =
            (&self.tally, self.signs.len());
        let error = match longest_number {
            _ if *lines < 7 || *givens < FEWEST_GIVENS || signs > MOST_SIGNS => return None,
            LONG_NUMBER..=9 if signs > 2 => {
                error!("these {lines} lines seem to be the rows of a grid as numbers")
                    .hint("a number loses its leading zeros; write nine cells in each row")
            }
            1 if *givens >= 2 * lines && *lines >= FEWEST_GIVENS => cell::listed_by_place(),
            2.. if signs > 2 && *rows < 7 => return None,
            _ => error!("these {lines} lines seem to be a grid, with signs that are not read")
                .hint("write nine cells in each row, with . or 0 for a blank"),
        };
        Some(self.first.place(error).into())
    }
}

fn signs(line: &Line) -> BTreeSet<u8> {
    let is_map = line.count(!SEPARATOR) == 9 && line.count(LETTER) == 9;
    let signs = line.iter().filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
    signs.copied().filter(|_| !is_map).collect()
}
