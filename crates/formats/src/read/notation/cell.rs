//! What a cell can be written as, and what 81 of them amount to.

use std::ops::Range;

use ninebit_core::{Digit, DigitSet, Grid, Marks, Progress};

use super::folded::Folded;
use super::signs::{Ascii, BLANK, DIGIT, FOREIGN, LETTER};
use crate::{ReadError, Record, brief};

/// The sign of a blank that is written as nothing at all, or as a space.
pub const NOTHING: u8 = b' ';
/// The sign of a blank that is written as a word.
const NULL: u8 = b'n';
const NULL_WORDS: [&[u8]; 7] = [b"null", b"none", b"nil", b"nothing", b"undefined", b"nan", b"-1"];

/// Among blanks, fewer runs of digits than this are far likelier slips than pencil marks.
const FEWEST_MARKED_CELLS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellText {
    /// With the character that stood for it.
    Blank(u8),
    Given(Digit),
    /// A player's digit: `u5` or `+5`.
    Entry(Digit),
    /// A player's marks in a cell that is known to be empty.
    Notes(DigitSet),
    /// Two or more candidates, as digits.
    Digits(DigitSet),
    /// Candidates as nine bits, with digit 9 leftmost.
    Bits(DigitSet),
    /// Candidates with the signs by which a forum points at them: `*14`, `a67` or `12-3`.
    Signed(DigitSet),
    Bad,
}
use CellText::{Bad, Bits, Blank, Digits, Entry, Given, Notes, Signed};

/// A cell, and where and how it was written.
#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    pub cell: CellText,
    pub at: usize,
    pub text: &'a str,
}

impl<'a> Written<'a> {
    pub fn at(text: &'a Folded<'_>, place: Range<usize>) -> Self {
        Self { cell: CellText::of(&text[place.clone()]), at: place.start, text: text.slice(place) }
    }
}

pub fn digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}

impl CellText {
    pub fn of_text(text: &str) -> Self {
        Self::of(&Folded::new(text))
    }

    /// Reads a cell that has a word or a field to itself.
    pub fn of(word: &[u8]) -> Self {
        let word = word.trim_ascii();
        match *word {
            [] => Blank(NOTHING),
            [byte] if BLANK.contains(byte) => Blank(byte),
            [byte] => digit(byte).map_or(Bad, Given),
            [b'*', b'*', byte, b'*', b'*'] => Self::of(&[byte]),
            [byte @ b'0'..=b'9', ref rest @ ..] if is_zero_fraction(rest) => Self::of(&[byte]),
            [b'u' | b'U' | b'+', byte] => digit(byte).map_or(Bad, Entry),
            _ if NULL_WORDS.iter().any(|null| word.eq_ignore_ascii_case(null)) => Blank(NULL),
            _ if word.len() == 9 && word.is_all("01") => {
                let bits = word.iter().fold(0, |bits, bit| bits << 1 | u16::from(bit - b'0'));
                Bits(DigitSet::from_bits_truncate(bits))
            }
            _ => Self::of_marks(word),
        }
    }

    fn of_marks(word: &[u8]) -> Self {
        let marks: DigitSet = word.iter().copied().filter_map(digit).collect();
        let (signs, letters) = (word.count("*#@^%&~<>+-"), word.count(LETTER));
        let is_split = word[word.trimmed(0..word.len(), !DIGIT)].has(LETTER);
        match signs + letters {
            others if marks.is_empty() || marks.len() + others != word.len() => Bad,
            0 => Digits(marks),
            ..=3 if letters <= 2 && !is_split && !word.contains(&FOREIGN) => Signed(marks),
            _ => Bad,
        }
    }

    /// Whether it is a cell in any grid, and not only among candidates.
    pub fn is_sound(self) -> bool {
        !matches!(self, Bad | Signed(_))
    }

    pub fn is_empty(self) -> bool {
        self == Blank(NOTHING)
    }

    /// The digits that are written in the cell.
    pub fn digits(self) -> DigitSet {
        match self {
            Given(digit) | Entry(digit) => DigitSet::only(digit),
            Notes(marks) | Digits(marks) | Bits(marks) | Signed(marks) => marks,
            Blank(_) | Bad => DigitSet::EMPTY,
        }
    }
}

/// Whether this leaves the digit before it as it is: `.0`, or NumPy's `.000e+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    let fraction = text.strip_suffix(b"e+00").or(text.strip_suffix(b"E+00"));
    let is_short = fraction.is_some() || (2..=3).contains(&text.len());
    match fraction.unwrap_or(text) {
        [b'.' | b',', zeros @ ..] => is_short && zeros.is_all("0"),
        other => other.is_empty() && is_short,
    }
}

pub fn not_a_cell(number: usize, text: &str) -> ReadError {
    let text = brief(text);
    let error = match text.parse().is_ok_and(char::is_alphabetic) {
        true => error!("cell {number}: letter '{text}' is not a digit or a blank"),
        false => error!("cell {number}: '{text}' is not a digit from 1 to 9 or a blank"),
    };
    match text.as_str() {
        "O" | "o" => error.hint("was a zero (0) meant?"),
        "l" | "I" => error.hint("was a one (1) meant?"),
        "?" => error.hint("write a blank as . or 0"),
        _ if !text.is_ascii() => error.hint("if it looks garbled, save the file as UTF-8"),
        _ => error,
    }
}

pub fn other_size(width: usize) -> ReadError {
    error!("rows of {width} cells, a {width}x{width} grid; only 9x9 is supported")
}

/// Whether a row or a column comes first, and whether they count from 0, could only be guessed.
pub fn listed_by_place() -> ReadError {
    error!("this seems to list cells by row, column and digit, which is not read")
        .hint("write the puzzle as 81 cells, or as nine rows of nine")
}

/// The puzzle that 81 cells in rows of `width` stand for. An error comes with its cell's index.
pub fn puzzle(written: &[Written<'_>; 81], width: usize) -> Result<Record, (usize, ReadError)> {
    let (cells, number) = (written.map(|written| written.cell), |index| index % width + 1);
    let count = |test: fn(CellText) -> bool| cells.into_iter().filter(|&cell| test(cell)).count();
    let marked = count(|cell| matches!(cell, Digits(_) | Bits(_)));
    let has_blanks = count(|cell| matches!(cell, Blank(_))) > 0;
    // Marks among blanks are a part of the puzzle only if its digits cannot do without them. In a
    // grid with no solution, one run of digits may well be the slip that has spoiled it.
    let are_marks_spare = marked > 0
        && has_blanks
        && match ninebit_core::count(&givens(&cells), 2) {
            0 => marked > 1,
            solutions => solutions == 1,
        };
    let is_game = are_marks_spare || count(|cell| matches!(cell, Entry(_) | Notes(_))) > 0;
    let is_slip = |cell: &CellText| match cell {
        Signed(_) => marked < FEWEST_MARKED_CELLS || has_blanks,
        Digits(_) | Bits(_) => marked < FEWEST_MARKED_CELLS && has_blanks && !is_game,
        _ => *cell == Bad,
    };
    if let Some(index) = cells.iter().position(is_slip) {
        let Written { at, text, .. } = written[index];
        return Err((index, not_a_cell(number(index), text).at(at)));
    } else if let Some(index) = cells.iter().position(|cell| *cell == Blank(b'0'))
        && count(|cell| matches!(cell, Blank(NULL | NOTHING))) > 0
        && count(|cell| cell.digits().contains(Digit::ALL[8])) == 0
    {
        let facts = "both 0 and null (or empty cells) appear and 9 never does";
        let error = error!("cell {}: {facts}; the digits seem to run from 0 to 8", number(index));
        return Err((index, error.hint("add 1 to every digit").at(written[index].at)));
    } else if is_game || marked == 0 {
        return Ok(if is_game { game(&cells) } else { Record::new(givens(&cells)) });
    }
    let marks = Marks::from_fn(|cell| match cells[cell.index()] {
        Blank(_) => DigitSet::ALL,
        cell => cell.digits(),
    });
    // The nine-bit table tells a given from a lone candidate, so it can be read back exactly.
    let is_table = count(|cell| matches!(cell, Bits(_))) > 0 && marks == (&givens(&cells)).into();
    Ok(if is_table { Record::new(givens(&cells)) } else { Record::new(marks) })
}

/// The saved game that 81 cells stand for.
pub fn game(cells: &[CellText; 81]) -> Record {
    let filled = cells.map(|cell| if let Entry(digit) = cell { Given(digit) } else { cell });
    let marks = Marks::from_fn(|cell| cells[cell.index()].digits());
    let progress = Progress::new(givens(&filled)).with_marks(&marks);
    Record::new(givens(cells)).with_progress(progress)
}

fn givens(cells: &[CellText; 81]) -> Grid {
    Grid::from_fn(|cell| if let Given(digit) = cells[cell.index()] { Some(digit) } else { None })
}
