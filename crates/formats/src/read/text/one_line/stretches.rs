//! The stretches of a line that may be grids.

use std::ops::Range;

use ninebit_core::Puzzle;

use crate::read::cell::{CellText, is_blank, is_cell};
use crate::read::field::{self, FEWEST_CELLS, has_space_blanks, resembles_puzzle};
use crate::read::folded::{self, Folded, count, is_separator};
use crate::read::limits;
use crate::read::text::line::Line;

pub fn is_outside_word(byte: u8) -> bool {
    !(byte.is_ascii_alphanumeric() || is_blank(byte) || byte == b'+')
}

/// The words before `end` that look like grids.
pub fn long_words(line: &Line<'_>, end: usize, is_outside: fn(u8) -> bool) -> Vec<Range<usize>> {
    let ascii = &line.ascii()[..end];
    let words = folded::words(ascii, is_outside);
    words.filter(|word| resembles_puzzle(&ascii[word.clone()])).take(limits::COLUMNS / 2).collect()
}

/// The stretch before `end` that may be a puzzle with spaces or separators among its cells.
pub fn spread(line: &Line<'_>, end: usize) -> Vec<Range<usize>> {
    let ascii = &line.ascii()[..end];
    let words: Vec<_> = folded::words(ascii, is_separator).take(1000).collect();
    let sign = |word: &Range<usize>| CellText::of_word(&ascii[word.clone()]);
    let is_marks = |word: &Range<usize>| match sign(word) {
        CellText::Marks(_) => ascii[word.clone()].is_sorted(),
        sign => sign != CellText::Bad,
    };
    let is_row_of_marks = words.len() == 9 && words.iter().all(is_marks);
    if let Some((cells, rest)) = ascii.split_at_checked(81)
        && has_space_blanks(cells)
        && (rest.trim_ascii().is_empty()
            || rest[0] == b' ' && rest.iter().any(|b| b.is_ascii_alphabetic() || *b == b'.'))
    {
        // Nine runs of rising digits may be either; only a puzzle is likely to obey the rules.
        let givens = String::from_utf8_lossy(cells).replace(' ', ".");
        let is_puzzle = || givens.parse::<Puzzle>().is_ok_and(|p| p.grid().filled().len() >= 17);
        return Vec::from_iter((!is_row_of_marks || is_puzzle()).then_some(0..81));
    }
    if is_row_of_marks {
        return Vec::new();
    }
    if resembles_puzzle(ascii) && field::parse(&Folded::new(line.slice(0..end))).is_ok()
        || count(ascii, |byte| b",;\t".contains(&byte)) == 80 && words.len() < FEWEST_CELLS
    {
        return Vec::from_iter(Some(0..end));
    }
    // Leave out the words before and after the cells.
    let is_cells = |word: &Range<usize>| {
        let text = &ascii[word.clone()];
        let is_decimal =
            text.len() > 2 && text.len() < 6 && text.len() != words[words.len() / 2].len();
        sign(word) != CellText::Bad || text.iter().all(|&byte| is_cell(byte)) && !is_decimal
    };
    let runs = words.chunk_by(|left, right| is_cells(left) == is_cells(right));
    let longest = runs.filter(|run| is_cells(&run[0])).max_by_key(|run| run.len());
    Vec::from_iter(longest.map(|run| run[0].start..run[run.len() - 1].end))
}
