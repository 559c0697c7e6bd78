//! A whole puzzle in one piece of text: a word, a CSV field, a JSON string or an XML attribute.

use std::ops::Range;

use ninebit_core::{Digit, DigitSet, Grid, Marks};

use super::cell::{self, CellText, Written, is_blank, is_cell};
use super::folded::{self, Folded, count, is_letter, is_padding, is_separator};
use super::link;
use crate::{Clues, OffsetError, ReadError, Record, brief};

/// Text with fewer cells than this is not taken for a damaged puzzle, unless its place says so.
pub const FEWEST_CELLS: usize = 40;

/// No puzzle with one solution has fewer givens.
pub const FEWEST_GIVENS: usize = 17;

/// A grid with fewer blanks than this is taken for a solution, perhaps a damaged one.
pub const FEWEST_BLANKS: usize = 4;

/// What a field seems to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldKind {
    Puzzle,
    /// Much like a puzzle, but unreadable.
    Damaged,
    /// A grid with next to no blanks, readable or not.
    Full,
    Other,
}

impl FieldKind {
    pub fn of_text(text: &str) -> Self {
        let text = Folded::new(text);
        if !resembles_puzzle(text.ascii()) {
            return Self::Other;
        }
        match parse(&text) {
            Ok(record) => Self::of_record(&record),
            Err(_) if is_scientific(text.ascii()) || link::is_packed(text.ascii()) => Self::Damaged,
            Err(_)
                if count(text.ascii(), |byte| is_blank(byte) || byte == b' ') < FEWEST_BLANKS =>
            {
                Self::Full
            }
            Err(_) => Self::Damaged,
        }
    }

    pub fn of_record(record: &Record) -> Self {
        match &record.puzzle {
            Ok(Clues::Givens(grid)) if count(&grid.to_ascii(), is_blank) < FEWEST_BLANKS => {
                Self::Full
            }
            Ok(_) => Self::Puzzle,
            Err(_) => Self::Damaged,
        }
    }
}

/// Whether `later` has all the givens of `puzzle`, and more.
pub fn keeps_givens(later: &Grid, puzzle: &Grid) -> bool {
    later != puzzle && puzzle.digits().all(|(cell, digit)| later.get(cell) == Some(digit))
}

/// Whether `ascii` is long and nearly all cells, and is no mere rule.
pub fn resembles_puzzle(ascii: &[u8]) -> bool {
    if ascii.len() < FEWEST_CELLS {
        return is_scientific(ascii);
    }
    if ascii.try_into().is_ok_and(|cells| Grid::from_ascii(cells).is_some()) {
        return true;
    }
    let cells = count(ascii, is_cell);
    let is_dense = cells * 100 >= count(ascii, |byte| !is_separator(byte) && byte != b'+') * 85;
    let is_rule = !ascii.iter().any(u8::is_ascii_alphanumeric) && ascii.contains(&b'-')
        || count(ascii, |byte| byte.is_ascii_alphanumeric() || byte == b'.') == 0;
    cells >= FEWEST_CELLS && is_dense && !is_rule
        || has_space_blanks(ascii)
        || link::is_packed(ascii)
}

/// Whether `ascii` is about a puzzle's length of digits, with spaces for its blanks.
pub fn has_space_blanks(ascii: &[u8]) -> bool {
    (60..=100).contains(&ascii.len())
        && ascii.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
        && ascii.windows(2).any(|pair| pair == b"  ")
        && !ascii.trim_ascii().is_empty()
}

/// Whether `word` mixes enough digits and letters to hold a puzzle in some code, and is no hash.
pub fn is_code(word: &[u8]) -> bool {
    let letters = || word.iter().filter(|&&byte| is_letter(byte) && !is_cell(byte));
    word.len() >= FEWEST_CELLS
        && folded::digits(word) >= FEWEST_GIVENS
        && letters().count() >= FEWEST_GIVENS
        && letters().any(|letter| Some(letter) != letters().next())
        && !word.iter().all(u8::is_ascii_hexdigit)
        && !word.iter().any(|&byte| is_separator(byte) || b".-".contains(&byte))
}

/// Whether this is what a spreadsheet makes of a number with dozens of digits: `5.296E+80`.
fn is_scientific(ascii: &[u8]) -> bool {
    let mut parts = ascii.trim_ascii().splitn(2, |byte| byte.eq_ignore_ascii_case(&b'e'));
    let (Some(mantissa), Some(exponent)) = (parts.next(), parts.next()) else { return false };
    matches!(mantissa, [b'0'..=b'9'] | [b'0'..=b'9', b'.' | b',', ..])
        && mantissa.iter().skip(2).all(u8::is_ascii_digit)
        && matches!(exponent.strip_prefix(b"+").unwrap_or(exponent), [b'4'..=b'8', b'0'..=b'9'])
}

/// Reads text that is meant to be one puzzle and nothing else. The record has no line yet.
pub fn parse(text: &Folded<'_>) -> Result<Record, OffsetError> {
    let ascii = text.ascii();
    if let Some(grid) = ascii.try_into().ok().and_then(Grid::from_ascii) {
        return Ok(Record::new(grid));
    }
    let body = folded::trim(ascii, 0..ascii.len(), is_padding);
    if is_scientific(ascii) {
        let number = brief(text.slice(body.clone()));
        let cause = "is a number in scientific notation; a spreadsheet has dropped the digits";
        let hint = "format the column as text, and enter or import the puzzles again";
        return Err(ReadError::new(format_args!("{number} {cause}")).hint(hint).offset(body.start));
    }
    if link::is_packed(&ascii[body.clone()]) {
        return link::unpack(&ascii[body.clone()]).map_err(|error| error.offset(body.start));
    }
    let cells = cells(ascii, body.clone());
    if cells.len() == 729 {
        return sukaku(text, &cells);
    }
    let Ok(places) = <&[Range<usize>; 81]>::try_from(cells.as_slice()) else {
        return Err(miscounted(text, &cells, body));
    };
    check_groups(places)?;
    cell::puzzle(&places.each_ref().map(|place| Written::new(text.slice(place.clone()))), 81)
        .map_err(|error| error.inner.offset(places[error.at].start))
}

/// Where each cell is written. Past the length of any puzzle, the rest are left out.
fn cells(ascii: &[u8], body: Range<usize>) -> Vec<Range<usize>> {
    const MOST: usize = 10_000;
    // A space is a blank only where no other sign is, so that padding cannot stand in for a cell.
    let is_digit_or_space = |byte: &u8| matches!(byte, b'1'..=b'9' | b' ');
    if body.len() != 81 && has_space_blanks(ascii)
        || ascii.len() == 81 && ascii.iter().all(is_digit_or_space)
    {
        return (0..ascii.len()).map(|at| at..at + 1).collect();
    }
    let is_wrapping = |byte| is_padding(byte) || b"[](){}".contains(&byte);
    for delimiter in [b',', b';', b'\t'] {
        if count(ascii, |byte| byte == delimiter) == 80 {
            let fields = folded::split(ascii, |byte| byte == delimiter);
            return fields.map(|field| folded::trim(ascii, field, is_wrapping)).collect();
        }
    }
    let words: Vec<_> = folded::words(ascii, is_separator).take(MOST).collect();
    if words.len() >= FEWEST_CELLS && words.iter().any(|word| word.len() != 9) {
        return words;
    }
    let mut cells = Vec::with_capacity(81);
    for word in words {
        let mut at = word.start;
        while at < word.end && cells.len() < MOST {
            let len = if ascii[at] == b'+' && at + 1 < word.end { 2 } else { 1 };
            cells.push(at..at + len);
            at += len;
        }
    }
    cells
}

/// Where cells come in groups, a total of 81 is not enough: no group may straddle a row.
fn check_groups(cells: &[Range<usize>]) -> Result<(), OffsetError> {
    let groups = cells.chunk_by(|left, right| left.end == right.start);
    let Some(size) = groups.clone().next().map(<[_]>::len) else { return Ok(()) };
    match groups.clone().find(|group| group.len() != size) {
        Some(odd) => {
            let odd = if 81 % size == 0 { odd } else { &cells[..size] };
            let cause = format!("a group of {} cells, but the groups differ in size", odd.len());
            Err(ReadError::new(cause).hint("each row needs 9 cells").offset(odd[0].start))
        }
        None => Ok(()),
    }
}

fn miscounted(text: &Folded<'_>, cells: &[Range<usize>], body: Range<usize>) -> OffsetError {
    let (ascii, found) = (text.ascii(), cells.len());
    let is_bad = |cell: &Range<usize>| !Written::new(text.slice(cell.clone())).cell.is_sound();
    let written = &ascii[body.clone()];
    if is_code(written) {
        let cause = "this seems to be a game's id or a packed puzzle, in a code that is not read";
        return ReadError::new(cause).hint(link::EXPORT).offset(body.start);
    }
    if let Some(width) = [4, 6, 12, 16, 25].into_iter().find(|width| width * width == found)
        && written.iter().any(u8::is_ascii_digit)
    {
        let cause = format!("expected 81 cells, found {found}: a {width}x{width} grid");
        return ReadError::new(format_args!("{cause}; only 9x9 is supported")).offset(body.start);
    }
    if let Some(index) = cells.iter().position(is_bad) {
        let cell = cells[index].clone();
        return cell::not_a_cell(index + 1, text.slice(cell.clone())).offset(cell.start);
    }
    let expected = if (600..900).contains(&found) { 729 } else { 81 };
    let more = if cells.last().is_some_and(|last| last.end < body.end) { " or more" } else { "" };
    let error = ReadError::new(format_args!("expected {expected} cells, found {found}{more}"));
    let lost_zeros = written.iter().all(u8::is_ascii_digit)
        && written.contains(&b'0')
        && !written.starts_with(b"0");
    let error = match found {
        60..81 if lost_zeros => error.hint("leading zeros may have been lost in a spreadsheet"),
        60..81 if has_space_blanks(ascii) => error.hint("were spaces trimmed from its ends?"),
        162 => error.hint("if these are two grids, put a separator or a line break between them"),
        _ => error,
    };
    error.offset(cells.get(expected).map_or(body.end, |extra| extra.start))
}

/// Reads 729 pencil marks: place *d* of a cell holds the digit *d* or a blank.
fn sukaku(text: &Folded<'_>, places: &[Range<usize>]) -> Result<Record, OffsetError> {
    let mut marks = [DigitSet::EMPTY; 81];
    for (index, place) in places.iter().enumerate() {
        let digit = Digit::ALL[index % 9];
        match CellText::of_word(&text.ascii()[place.clone()]) {
            CellText::Blank(_) => {}
            CellText::Given(found) if found == digit => marks[index / 9].insert(digit),
            _ => {
                let (cell, found) = (index / 9 + 1, brief(text.slice(place.clone())));
                let cause = format!("cell {cell}: '{found}' where only {digit} or a blank may be");
                let hint = "in 729 pencil marks each cell has nine places, one for each digit";
                return Err(ReadError::new(cause).hint(hint).offset(place.start));
            }
        }
    }
    Ok(Record::new(Marks::from_fn(|cell| marks[cell.index()])))
}
