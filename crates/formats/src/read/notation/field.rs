//! A whole puzzle in one piece of text: a word, a CSV field, a JSON string or an XML attribute.

use std::ops::Range;

use ninebit_core::{Digit, DigitSet, Grid, Marks};

use super::cell::{self, CellText, Written};
use super::folded::Folded;
use super::link;
use super::signs::{Ascii, BLANK, CELL, DIGIT, GIVEN, LETTER, PADDING, SEPARATOR, WORD};
use crate::{Clues, ReadError, Record, Result, brief};

/// Text with fewer cells than this is not taken for a damaged puzzle, unless its place says so.
pub const FEWEST_CELLS: usize = 40;

/// Text with this many cells may hide most of a puzzle.
pub const MOST_OF_A_PUZZLE: usize = 70;

/// No puzzle with one solution has fewer givens.
pub const FEWEST_GIVENS: usize = 17;

/// A grid with fewer blanks than this is taken for a solution, perhaps a damaged one.
pub const FEWEST_BLANKS: usize = 4;

/// A record that has no line yet, or an error that has an offset but no place yet.
pub type Parsed = Result<Record>;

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
        let ascii = Folded::new(text);
        let is_coded = || is_scientific(&ascii) || link::is_packed(&ascii);
        let is_full = || ascii.count(BLANK.and(" ?")) < FEWEST_BLANKS && !is_coded();
        match resembles_puzzle(&ascii).then(|| parse(text)) {
            Some(Err(_)) if is_full() => Self::Full,
            parsed => Self::of(parsed.as_ref()),
        }
    }

    pub fn of(parsed: Option<&Parsed>) -> Self {
        let is_full = |grid: &Grid| (!grid.filled()).len() < FEWEST_BLANKS;
        match parsed {
            Some(Ok(Record { puzzle: Ok(Clues::Givens(grid)), .. })) if is_full(grid) => Self::Full,
            Some(Ok(_)) => Self::Puzzle,
            Some(Err(_)) => Self::Damaged,
            None => Self::Other,
        }
    }
}

/// Whether `later` has all the givens of `puzzle`, and more.
pub fn keeps_givens(later: &Grid, puzzle: &Grid) -> bool {
    later != puzzle && puzzle.digits().all(|(cell, digit)| later.get(cell) == Some(digit))
}

pub fn solves(answer: &Record, puzzle: &Record) -> bool {
    answer.givens().zip(puzzle.givens()).is_some_and(|(full, start)| keeps_givens(&full, &start))
}

/// Whether `ascii` is long and nearly all cells, and is no mere rule.
pub fn resembles_puzzle(ascii: &[u8]) -> bool {
    if ascii.len() < FEWEST_CELLS || plain(ascii).is_some() {
        return ascii.len() == 81 || is_scientific(ascii);
    }
    let is_dense = |cells: usize| cells * 100 >= ascii.count(!SEPARATOR.and("+")) * 85;
    let is_rule = !ascii.has(WORD) && (ascii.has("-") || !ascii.has("."));
    let is_about_81 = |cells| (MOST_OF_A_PUZZLE..=100).contains(&cells) && is_dense(cells);
    let cells = ascii.count(CELL);
    cells >= FEWEST_CELLS && is_dense(cells) && !is_rule
        || ascii.count(GIVEN) >= FEWEST_GIVENS && is_about_81(cells_with_any_blank(ascii))
        || has_space_blanks(ascii)
        || link::is_packed(ascii)
}

/// How many cells `ascii` would have if its commonest other sign were a blank.
pub fn cells_with_any_blank(ascii: &[u8]) -> usize {
    let (mut counts, others) = ([0_u32; 256], ascii.words(SEPARATOR.and("0123456789")));
    others.flatten().for_each(|at| counts[usize::from(ascii[at])] += 1);
    ascii.count(DIGIT) + counts.into_iter().fold(0, u32::max) as usize
}

/// Whether `ascii` is about a puzzle's length of digits, with spaces for its blanks.
pub fn has_space_blanks(ascii: &[u8]) -> bool {
    let has_run = || ascii.windows(2).any(|pair| pair == b"  ") && ascii.has(GIVEN);
    (60..=100).contains(&ascii.len()) && ascii.is_all(GIVEN.and(" ")) && has_run()
}

/// Whether `word` mixes enough digits and letters to hold a puzzle in some code, and is no hash.
pub fn is_code(word: &[u8]) -> bool {
    word.len() >= FEWEST_CELLS
        && word.count(DIGIT).min(word.count(LETTER)) >= FEWEST_GIVENS
        && cells_with_any_blank(word) + FEWEST_BLANKS < word.len()
        && !word.iter().all(u8::is_ascii_hexdigit)
        && !word.has(SEPARATOR.and(".-"))
}

/// Whether this is what a spreadsheet makes of a number with dozens of digits: `5.296E+80`.
fn is_scientific(ascii: &[u8]) -> bool {
    let [number @ .., b'4'..=b'8', b'0'..=b'9'] = ascii.trim_ascii() else { return false };
    matches!(number.strip_suffix(b"+").unwrap_or(number),
        [b'0'..=b'9', fraction @ .., b'e' | b'E'] if fraction.is_all(DIGIT.and(".,")))
}

fn plain(ascii: &[u8]) -> Option<Grid> {
    Grid::from_ascii(ascii.try_into().ok()?)
}

/// Reads text that is meant to be one puzzle and nothing else.
pub fn parse(text: &str) -> Parsed {
    if let Some(grid) = plain(text.as_bytes()) {
        return Ok(Record::new(grid));
    } else if let Ok(marks) = text.parse::<Marks>() {
        return Ok(Record::new(marks));
    }
    let text = Folded::new(text);
    let body = text.trimmed(0..text.len(), PADDING);
    if is_scientific(&text) {
        let cause = "is a number in scientific notation; a spreadsheet has dropped the digits";
        let hint = "format the column as text, and enter or import the puzzles again";
        return Err(error!("{} {cause}", brief(text.text.trim())).hint(hint).at(body.start));
    } else if link::is_packed(&text[body.clone()]) {
        return link::unpack(&text[body.clone()]).map_err(|error| error.at(body.start));
    }
    let places = places(&text, body.len());
    let cells = Vec::from_iter(places.iter().map(|place| Written::at(&text, place.clone())));
    match (cells.as_slice().try_into(), cells.len()) {
        (Ok(cells), _) => check_groups(&places).and(cell::puzzle(cells, 81).map_err(|(_, e)| e)),
        (_, 729) => sukaku(&cells),
        _ => Err(miscounted(&text, &cells, body)),
    }
}

/// Past the length of any puzzle, cells are not counted.
const MOST_CELLS: usize = 10_000;

/// Where each cell is written.
fn places(ascii: &[u8], trimmed_len: usize) -> Vec<Range<usize>> {
    // A space is a blank only where no other sign is, so that padding cannot stand in for a cell.
    let is_spaced = ascii.len() == 81 && ascii.is_all(GIVEN.and(" "));
    if is_spaced || trimmed_len != 81 && has_space_blanks(ascii) {
        return (0..ascii.len()).map(|at| at..at + 1).collect();
    } else if let Some(comma) = [",", ";", "\t"].into_iter().find(|&sign| ascii.count(sign) == 80) {
        let unwrapped = |field| ascii.trimmed(field, PADDING.and("[](){}"));
        return ascii.parts(comma).map(unwrapped).collect();
    }
    let words: Vec<_> = ascii.words(SEPARATOR).take(MOST_CELLS).collect();
    if words.len() >= FEWEST_CELLS && words.iter().any(|word| word.len() != 9) {
        return words;
    }
    let cells = |word: Range<usize>| {
        let cells = ascii[word.clone()].chunk_by(|&sign, &next| sign == b'+' && next != b'+');
        cells.scan(word.start, |at, cell| Some(std::mem::replace(at, *at + cell.len())..*at))
    };
    words.into_iter().flat_map(cells).take(MOST_CELLS).collect()
}

/// Where cells come in groups, a total of 81 is not enough: no group may straddle a row.
fn check_groups(places: &[Range<usize>]) -> Result<()> {
    let groups: Vec<_> = places.chunk_by(|left, right| left.end == right.start).collect();
    let is_odd = |group: &&&[_]| 81 % group.len() != 0 || group.len() != groups[0].len();
    let Some(odd) = groups.iter().find(is_odd) else { return Ok(()) };
    let error = error!("a group of {} cells, but the groups differ in size", odd.len());
    Err(error.hint("each row needs 9 cells").at(odd[0].start))
}

fn miscounted(ascii: &[u8], cells: &[Written<'_>], body: Range<usize>) -> ReadError {
    let (text, found, width) = (&ascii[body.clone()], cells.len(), cells.len().isqrt());
    if is_code(text) {
        let what = "a game's id or a packed puzzle, in a code that is not read";
        return error!("this seems to be {what}").hint(link::EXPORT).at(body.start);
    } else if [16, 36, 144, 256, 625].contains(&found) && text.has(DIGIT) {
        let size = format!("a {width}x{width} grid; only 9x9 is supported");
        return error!("expected 81 cells, found {found}: {size}").at(body.start);
    } else if let Some(index) = cells.iter().position(|written| !written.cell.is_sound()) {
        return cell::not_a_cell(index + 1, cells[index].text).at(cells[index].at);
    }
    let expected = if (600..900).contains(&found) { 729 } else { 81 };
    let more = if found == MOST_CELLS { " or more" } else { "" };
    let end = cells.get(expected).map_or(body.end, |extra| extra.at);
    let error = error!("expected {expected} cells, found {found}{more}").at(end);
    let lost_zeros = text.is_all(DIGIT) && text.offset_of("0") > Some(0);
    match found {
        60..81 if lost_zeros => error.hint("leading zeros may have been lost in a spreadsheet"),
        60..81 if has_space_blanks(ascii) => error.hint("were spaces trimmed from its ends?"),
        162 => error.hint("if these are two grids, put a separator or a line break between them"),
        _ => error,
    }
}

/// Reads 729 pencil marks: place *d* of a cell holds the digit *d* or a blank.
fn sukaku(places: &[Written<'_>]) -> Parsed {
    let mut marks = [DigitSet::EMPTY; 81];
    for (index, Written { cell, at, text }) in places.iter().enumerate() {
        let digit = Digit::ALL[index % 9];
        if *cell == CellText::Given(digit) {
            marks[index / 9].insert(digit);
        } else if !matches!(cell, CellText::Blank(_)) {
            let (number, found) = (index / 9 + 1, brief(text));
            let hint = "in 729 pencil marks each cell has nine places, one for each digit";
            let error = error!("cell {number}: '{found}' where only {digit} or a blank may be");
            return Err(error.hint(hint).at(*at));
        }
    }
    Ok(Record::new(Marks::from_fn(|cell| marks[cell.index()])))
}
