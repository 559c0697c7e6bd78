//! What a cell can be written as, and what 81 of them amount to.

use ninebit_core::{Digit, DigitSet, Grid, Marks};

use super::folded::{Folded, count};
use crate::{OffsetError, Progress, ReadError, Record, brief};

/// The sign of a blank that is written as nothing at all, or as a space.
pub const NOTHING: u8 = b' ';
/// The sign of a blank that is written as a word.
const NULL: u8 = b'n';
const NULL_WORDS: [&str; 7] = ["null", "none", "nil", "nothing", "undefined", "nan", "-1"];

/// Among blanks, fewer runs of digits than this are far likelier slips than pencil marks.
const FEWEST_MARKED_CELLS: usize = 5;

/// Starts the text of a sheet's cell whose formula has no saved value. The cell's name follows.
pub const UNSAVED_FORMULA: &str = "#UNSAVED:";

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
    Marks(DigitSet),
    /// Candidates as nine bits, with digit 9 leftmost.
    Bits(DigitSet),
    /// Candidates with the signs by which a forum points at them: `*14`, `a67` or `12-3`.
    Signed(DigitSet),
    Bad,
}

/// A cell, and how it was written.
#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    pub cell: CellText,
    pub text: &'a str,
}

impl<'a> Written<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { cell: CellText::of_word(Folded::new(text).ascii().trim_ascii()), text }
    }
}

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'-' | b'_' | b'*' | b'x' | b'X')
}

pub fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

pub fn digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}

/// Whether this leaves the digit before it as it is: `.0`, or NumPy's `.000e+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    let fraction = text.strip_suffix(b"e+00").or(text.strip_suffix(b"E+00"));
    match fraction.unwrap_or(text) {
        [] => fraction.is_some(),
        [b'.' | b',', zeros @ ..] => {
            let is_short = (1..=2).contains(&zeros.len());
            (is_short || fraction.is_some()) && zeros.iter().all(|&zero| zero == b'0')
        }
        _ => false,
    }
}

impl CellText {
    pub fn of_char(byte: u8) -> Self {
        match digit(byte) {
            Some(digit) => Self::Given(digit),
            None if is_blank(byte) || byte == NOTHING => Self::Blank(byte),
            None => Self::Bad,
        }
    }

    /// Reads a cell that has a word or a field to itself.
    pub fn of_word(word: &[u8]) -> Self {
        let is_null = |null: &&str| word.eq_ignore_ascii_case(null.as_bytes());
        match *word {
            [] => Self::Blank(NOTHING),
            [byte] | [b'*', b'*', byte, b'*', b'*'] => Self::of_char(byte),
            [byte @ b'0'..=b'9', ref rest @ ..] if is_zero_fraction(rest) => Self::of_char(byte),
            [b'u' | b'U' | b'+', byte] => digit(byte).map_or(Self::Bad, Self::Entry),
            _ if NULL_WORDS.iter().any(is_null) => Self::Blank(NULL),
            _ if word.len() == 9 && word.iter().all(|bit| b"01".contains(bit)) => {
                let bits = word.iter().fold(0, |bits, bit| bits << 1 | u16::from(bit - b'0'));
                Self::Bits(DigitSet::from_bits_truncate(bits))
            }
            _ => Self::of_marks(word).unwrap_or(Self::Bad),
        }
    }

    fn of_marks(word: &[u8]) -> Option<Self> {
        let is_sign = |byte: u8| b"*#@^%&~<>+-".contains(&byte);
        let signs = count(word, |byte| !byte.is_ascii_digit());
        let first = word.iter().position(u8::is_ascii_digit)?;
        let last = word.iter().rposition(u8::is_ascii_digit)?;
        let inside = word[first..=last].iter().filter(|&&byte| !is_sign(byte));
        let marks: DigitSet = inside.map(|&byte| digit(byte)).collect::<Option<_>>()?;
        let letters = count(word, |byte| byte.is_ascii_alphabetic());
        let is_signed = signs <= 3 && letters <= 2 && letters + count(word, is_sign) == signs;
        match signs {
            _ if marks.len() + signs != word.len() => None,
            0 => Some(Self::Marks(marks)),
            _ => is_signed.then_some(Self::Signed(marks)),
        }
    }

    /// Whether it is a cell in any grid, and not only among candidates.
    pub fn is_sound(self) -> bool {
        !matches!(self, Self::Bad | Self::Signed(_))
    }

    pub fn is_empty(self) -> bool {
        self == Self::Blank(NOTHING)
    }

    /// The digits that are written in the cell.
    pub fn digits(self) -> DigitSet {
        match self {
            Self::Given(digit) | Self::Entry(digit) => DigitSet::only(digit),
            Self::Notes(marks) | Self::Marks(marks) | Self::Bits(marks) | Self::Signed(marks) => {
                marks
            }
            Self::Blank(_) | Self::Bad => DigitSet::EMPTY,
        }
    }
}

pub fn not_a_cell(number: usize, text: &str) -> ReadError {
    let text = brief(text);
    let is_letter = text.chars().count() == 1 && text.chars().all(char::is_alphabetic);
    let error = ReadError::new(if is_letter {
        format!("cell {number}: letter '{text}' is not a digit or a blank")
    } else {
        format!("cell {number}: '{text}' is not a digit from 1 to 9 or a blank")
    });
    match text.as_str() {
        "O" | "o" => error.hint("was a zero (0) meant?"),
        "l" | "I" => error.hint("was a one (1) meant?"),
        "?" => error.hint("write a blank as . or 0"),
        _ if !text.is_ascii() => error.hint("if it looks garbled, save the file as UTF-8"),
        _ => error,
    }
}

/// The error with a grid of another size.
pub fn other_size(width: usize) -> ReadError {
    ReadError::new(format_args!(
        "rows of {width} cells, a {width}x{width} grid; only 9x9 is supported"
    ))
}

/// The error with givens that are listed by their places. Whether a row or a column comes first, and
/// whether they count from 0 or 1, could only be guessed.
pub fn listed_by_place() -> ReadError {
    ReadError::new("this seems to list cells by row, column and digit, which is not read")
        .hint("write the puzzle as 81 cells, or as nine rows of nine")
}

/// The puzzle that 81 cells stand for, as a record that has no line yet.
///
/// An error has the index of its cell for an offset, and numbers that cell within a row of `width`.
pub fn puzzle(written: &[Written<'_>; 81], width: usize) -> Result<Record, OffsetError> {
    let cells = written.map(|written| written.cell);
    let find = |test: fn(&CellText) -> bool| cells.iter().position(test);
    let is_marks = |cell: &CellText| matches!(cell, CellText::Marks(_) | CellText::Bits(_));
    let has_few_marks = cells.iter().filter(|cell| is_marks(cell)).count() < FEWEST_MARKED_CELLS;
    let has_blanks = find(|cell| matches!(cell, CellText::Blank(_))).is_some();
    let has_entries =
        find(|cell| matches!(cell, CellText::Entry(_) | CellText::Notes(_))).is_some();
    let is_slip = |cell: &CellText| match cell {
        CellText::Signed(_) => has_few_marks || has_blanks,
        _ => {
            *cell == CellText::Bad || is_marks(cell) && has_few_marks && has_blanks && !has_entries
        }
    };
    if let Some(index) = cells.iter().position(is_slip) {
        return Err(not_a_cell(index % width + 1, written[index].text).offset(index));
    }
    if let Some(index) = find(|cell| *cell == CellText::Blank(b'0'))
        && find(|cell| matches!(cell, CellText::Blank(NULL | NOTHING))).is_some()
        && find(|cell| cell.digits().contains(Digit::ALL[8])).is_none()
    {
        let cause = format!(
            "cell {}: both 0 and null (or empty cells) appear and 9 never does; \
             the digits seem to run from 0 to 8",
            index % width + 1
        );
        return Err(ReadError::new(cause).hint("add 1 to every digit").offset(index));
    }
    if has_entries {
        return Ok(game(&cells));
    }
    let givens = givens(&cells);
    if find(is_marks).is_none() {
        return Ok(Record::new(givens));
    }
    let marks = Marks::from_fn(|cell| match cells[cell.index()] {
        CellText::Blank(_) => DigitSet::ALL,
        cell => cell.digits(),
    });
    // The nine-bit table tells a given from a lone candidate, so it can be read back exactly.
    let is_table = find(|cell| matches!(cell, CellText::Bits(_))).is_some();
    Ok(if is_table && marks == (&givens).into() { Record::new(givens) } else { Record::new(marks) })
}

/// A saved game. A cell with no marks written gets the digits that no filled peer holds.
pub fn game(cells: &[CellText; 81]) -> Record {
    let filled = Grid::from_fn(|cell| match cells[cell.index()] {
        CellText::Given(digit) | CellText::Entry(digit) => Some(digit),
        _ => None,
    });
    let progress = Progress::of(filled).with_marks(|cell| cells[cell.index()].digits());
    Record::new(givens(cells)).with_progress(progress)
}

fn givens(cells: &[CellText; 81]) -> Grid {
    Grid::from_fn(|cell| match cells[cell.index()] {
        CellText::Given(digit) => Some(digit),
        _ => None,
    })
}
