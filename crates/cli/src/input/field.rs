//! A whole puzzle in one piece of text: a word, a CSV field, a JSON string or an XML attribute.

use std::ops::Range;

use ninebit_core::{Digit, DigitSet, Grid, Marks};

use super::problem::{Fault, brief};
use super::shadow::{self, Shadowed, count, is_padding, is_separator};
use super::signs::{self, Sign, is_blank, is_cell};
use super::{Content, Problem, Record};

/// Text with fewer cells than this is not taken for a damaged puzzle, unless its place says so.
pub const FEWEST_CELLS: usize = 40;

/// What a field seems to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Puzzle,
    /// Much like a puzzle, but unreadable.
    Damaged,
    /// A grid with next to no blanks, readable or not.
    Full,
    Other,
}

impl Look {
    pub fn of_text(text: &str) -> Self {
        let text = Shadowed::new(text);
        if !resembles_puzzle(text.shadow()) {
            return Self::Other;
        }
        match parse(&text) {
            Ok(record) => Self::of_record(&record),
            Err(_) if is_scientific(text.shadow()) => Self::Damaged,
            Err(_) if count(text.shadow(), |byte| is_blank(byte) || byte == b' ') < 4 => Self::Full,
            Err(_) => Self::Damaged,
        }
    }

    pub fn of_record(record: &Record) -> Self {
        match &record.content {
            Content::Givens(grid) if count(&grid.to_ascii(), is_blank) < 4 => Self::Full,
            Content::Givens(_) | Content::Marks(_) => Self::Puzzle,
            Content::Invalid(_) => Self::Damaged,
        }
    }
}

/// Whether `shadow` is long and nearly all cells, and is no mere rule.
pub fn resembles_puzzle(shadow: &[u8]) -> bool {
    if shadow.len() < FEWEST_CELLS {
        return is_scientific(shadow);
    }
    if shadow.try_into().is_ok_and(|cells| Grid::from_ascii(cells).is_some()) {
        return true;
    }
    let cells = count(shadow, is_cell);
    let is_dense = cells * 100 >= count(shadow, |byte| !is_separator(byte)) * 85;
    let is_rule = !shadow.iter().any(u8::is_ascii_alphanumeric) && shadow.contains(&b'-')
        || count(shadow, |byte| byte.is_ascii_alphanumeric() || byte == b'.') == 0;
    cells >= FEWEST_CELLS && is_dense && !is_rule || has_space_blanks(shadow)
}

/// Whether `shadow` is about a puzzle's length of digits, with spaces for its blanks.
pub fn has_space_blanks(shadow: &[u8]) -> bool {
    (60..=100).contains(&shadow.len())
        && shadow.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
        && shadow.windows(2).any(|pair| pair == b"  ")
        && !shadow.trim_ascii().is_empty()
}

/// Whether this is what a spreadsheet makes of a number with dozens of digits: `5.296E+80`.
fn is_scientific(shadow: &[u8]) -> bool {
    let mut parts = shadow.trim_ascii().splitn(2, |byte| byte.eq_ignore_ascii_case(&b'e'));
    let (Some(mantissa), Some(exponent)) = (parts.next(), parts.next()) else { return false };
    matches!(mantissa, [b'0'..=b'9'] | [b'0'..=b'9', b'.' | b',', ..])
        && mantissa.iter().skip(2).all(u8::is_ascii_digit)
        && matches!(exponent.strip_prefix(b"+").unwrap_or(exponent), [b'4'..=b'8', b'0'..=b'9'])
}

/// Reads text that is meant to be one puzzle and nothing else. The record has no line yet.
pub fn parse(text: &Shadowed<'_>) -> Result<Record, Fault> {
    let shadow = text.shadow();
    if let Some(grid) = shadow.try_into().ok().and_then(Grid::from_ascii) {
        return Ok(Record::new(0, Content::Givens(grid)));
    }
    let body = shadow::trim(shadow, 0..shadow.len(), is_padding);
    if is_scientific(shadow) {
        let number = brief(text.slice(body.clone()));
        let cause = "is a number in scientific notation; a spreadsheet has dropped the digits";
        let hint = "format the column as text, and enter or import the puzzles again";
        return Err(Problem::new(format_args!("{number} {cause}")).hint(hint).offset(body.start));
    }
    let cells = cells(shadow, body.clone());
    if cells.len() == 729 {
        return sukaku(text, &cells);
    }
    let sign = |cell: &Range<usize>| Sign::of_word(shadow[cell.clone()].trim_ascii());
    let Ok(signs) = <[Sign; 81]>::try_from(cells.iter().take(82).map(sign).collect::<Vec<_>>())
    else {
        return Err(miscounted(text, &cells, body));
    };
    check_groups(&cells)?;
    signs::puzzle(&signs).map_err(|misfit| {
        let cell = cells[misfit.index()].clone();
        misfit.problem(misfit.index() + 1, text.slice(cell.clone())).offset(cell.start)
    })
}

/// Where each cell is written. Past the length of any puzzle, the rest are left out.
fn cells(shadow: &[u8], body: Range<usize>) -> Vec<Range<usize>> {
    const MOST: usize = 10_000;
    // A space is a blank only where no other sign is, so that padding cannot stand in for a cell.
    let is_digit_or_space = |byte: &u8| matches!(byte, b'1'..=b'9' | b' ');
    if body.len() != 81 && has_space_blanks(shadow)
        || shadow.len() == 81 && shadow.iter().all(is_digit_or_space)
    {
        return (0..shadow.len()).map(|at| at..at + 1).collect();
    }
    let is_wrapping = |byte| is_padding(byte) || b"[](){}".contains(&byte);
    for delimiter in [b',', b';', b'\t'] {
        if count(shadow, |byte| byte == delimiter) == 80 {
            let fields = shadow::split(shadow, |byte| byte == delimiter);
            return fields.map(|field| shadow::trim(shadow, field, is_wrapping)).collect();
        }
    }
    let words: Vec<_> = shadow::words(shadow, is_separator).take(MOST).collect();
    if words.len() >= FEWEST_CELLS && words.iter().any(|word| word.len() != 9) {
        return words;
    }
    let mut cells = Vec::with_capacity(81);
    for word in words {
        let mut at = word.start;
        while at < word.end && cells.len() < MOST {
            let len = if shadow[at] == b'+' && at + 1 < word.end { 2 } else { 1 };
            cells.push(at..at + len);
            at += len;
        }
    }
    cells
}

/// Where cells come in groups, a total of 81 is not enough: no group may straddle a row.
fn check_groups(cells: &[Range<usize>]) -> Result<(), Fault> {
    let groups = cells.chunk_by(|left, right| left.end == right.start);
    let Some(size) = groups.clone().next().map(<[_]>::len) else { return Ok(()) };
    match groups.clone().find(|group| group.len() != size) {
        Some(odd) => {
            let odd = if 81 % size == 0 { odd } else { &cells[..size] };
            let cause = format!("a group of {} cells, but the groups differ in size", odd.len());
            Err(Problem::new(cause).hint("each row needs 9 cells").offset(odd[0].start))
        }
        None => Ok(()),
    }
}

fn miscounted(text: &Shadowed<'_>, cells: &[Range<usize>], body: Range<usize>) -> Fault {
    let (shadow, found) = (text.shadow(), cells.len());
    let is_bad =
        |cell: &Range<usize>| Sign::of_word(shadow[cell.clone()].trim_ascii()) == Sign::Bad;
    let written = &shadow[body.clone()];
    if let Some(width) = [4, 6, 12, 16, 25].into_iter().find(|width| width * width == found)
        && written.iter().any(u8::is_ascii_digit)
    {
        let cause = format!("expected 81 cells, found {found}: a {width}x{width} grid");
        return Problem::new(format_args!("{cause}; only 9x9 is supported")).offset(body.start);
    }
    if let Some(index) = cells.iter().position(is_bad) {
        let cell = cells[index].clone();
        return signs::not_a_cell(index + 1, text.slice(cell.clone())).offset(cell.start);
    }
    let expected = if (600..900).contains(&found) { 729 } else { 81 };
    let more = if cells.last().is_some_and(|last| last.end < body.end) { " or more" } else { "" };
    let problem = Problem::new(format_args!("expected {expected} cells, found {found}{more}"));
    let lost_zeros = written.iter().all(u8::is_ascii_digit)
        && written.contains(&b'0')
        && !written.starts_with(b"0");
    let problem = match found {
        60..81 if lost_zeros => problem.hint("leading zeros may have been lost in a spreadsheet"),
        60..81 if has_space_blanks(shadow) => problem.hint("were spaces trimmed from its ends?"),
        162 => problem.hint("if these are two grids, put a separator or a line break between them"),
        _ => problem,
    };
    problem.offset(cells.get(expected).map_or(body.end, |extra| extra.start))
}

/// Reads 729 pencil marks: place *d* of a cell holds the digit *d* or a blank.
fn sukaku(text: &Shadowed<'_>, places: &[Range<usize>]) -> Result<Record, Fault> {
    let mut marks = [DigitSet::EMPTY; 81];
    for (index, place) in places.iter().enumerate() {
        let digit = Digit::ALL[index % 9];
        match Sign::of_word(&text.shadow()[place.clone()]) {
            Sign::Blank(_) => {}
            Sign::Given(found) if found == digit => marks[index / 9].insert(digit),
            _ => {
                let (cell, found) = (index / 9 + 1, brief(text.slice(place.clone())));
                let cause = format!("cell {cell}: '{found}' where only {digit} or a blank may be");
                let hint = "in 729 pencil marks each cell has nine places, one for each digit";
                return Err(Problem::new(cause).hint(hint).offset(place.start));
            }
        }
    }
    Ok(Record::new(0, Content::Marks(Box::new(Marks::from_fn(|cell| marks[cell.index()])))))
}
