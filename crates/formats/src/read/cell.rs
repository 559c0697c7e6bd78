//! What a cell can be written as, and what 81 of them amount to.

use ninebit_core::{Digit, DigitSet, Grid, Marks};

use crate::{Progress, ReadError, Record};

/// The sign of a blank that is written as nothing at all, or as a space.
pub const NOTHING: u8 = b' ';
/// The sign of a blank that is written as `null`, `None` or `-1`.
const NULL: u8 = b'n';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellText {
    /// With the character that stood for it.
    Blank(u8),
    Given(Digit),
    /// A player's digit: `u5` or `+5`.
    Entry(Digit),
    /// Two or more candidates, as digits.
    Marks(DigitSet),
    /// Candidates as nine bits, with digit 9 leftmost.
    Bits(DigitSet),
    Bad,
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
            _ if ["null", "none", "nil", "-1"].iter().any(is_null) => Self::Blank(NULL),
            _ if word.len() == 9 && word.iter().all(|bit| b"01".contains(bit)) => {
                let bits = word.iter().fold(0, |bits, bit| bits << 1 | u16::from(bit - b'0'));
                Self::Bits(DigitSet::from_bits_truncate(bits))
            }
            _ => match word.iter().map(|&byte| digit(byte)).collect::<Option<DigitSet>>() {
                Some(marks) if marks.len() == word.len() => Self::Marks(marks),
                _ => Self::Bad,
            },
        }
    }

    pub fn is_empty(self) -> bool {
        self == Self::Blank(NOTHING)
    }

    /// The digits that are written in the cell.
    pub fn written(self) -> DigitSet {
        match self {
            Self::Given(digit) | Self::Entry(digit) => DigitSet::only(digit),
            Self::Marks(marks) | Self::Bits(marks) => marks,
            Self::Blank(_) | Self::Bad => DigitSet::EMPTY,
        }
    }
}

/// Why 81 signs are no puzzle. The caller knows how each was written, and where.
#[derive(Clone, Copy, Debug)]
pub enum BadCell {
    NotADigit(usize),
    ZeroBased(usize),
}

impl BadCell {
    pub fn index(self) -> usize {
        let (Self::NotADigit(index) | Self::ZeroBased(index)) = self;
        index
    }

    /// The error, given the `text` of the cell and its `number` in its row or line.
    pub fn error(self, number: usize, text: &str) -> ReadError {
        match self {
            Self::NotADigit(_) => not_a_cell(number, text),
            Self::ZeroBased(_) => ReadError::new(format_args!(
                "cell {number}: both 0 and null (or empty cells) appear and 9 never does; \
                 the digits seem to run from 0 to 8"
            ))
            .hint("add 1 to every digit"),
        }
    }
}

pub fn not_a_cell(number: usize, text: &str) -> ReadError {
    let text = crate::error::brief(text);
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
        _ => error,
    }
}

/// The error with a grid of another size.
pub fn other_size(width: usize) -> ReadError {
    ReadError::new(format_args!(
        "rows of {width} cells, a {width}x{width} grid; only 9x9 is supported"
    ))
}

/// The puzzle that these signs stand for, as a record that has no line yet.
pub fn puzzle(signs: &[CellText; 81]) -> Result<Record, BadCell> {
    let find = |test: fn(&CellText) -> bool| signs.iter().position(test);
    if let Some(index) = find(|sign| *sign == CellText::Bad) {
        return Err(BadCell::NotADigit(index));
    }
    if let Some(index) = find(|sign| *sign == CellText::Blank(b'0'))
        && find(|sign| matches!(sign, CellText::Blank(NULL | NOTHING))).is_some()
        && find(|sign| sign.written().contains(Digit::ALL[8])).is_none()
    {
        return Err(BadCell::ZeroBased(index));
    }
    let givens = Grid::from_fn(|cell| match signs[cell.index()] {
        CellText::Given(digit) => Some(digit),
        _ => None,
    });
    let record = Record::new(givens);
    if find(|sign| matches!(sign, CellText::Entry(_))).is_some() {
        return Ok(record.with_progress(progress(signs)));
    }
    let Some(first_marks) = find(|sign| matches!(sign, CellText::Marks(_) | CellText::Bits(_)))
    else {
        return Ok(record);
    };
    // Among blanks, a `12` or two are far likelier slips than pencil marks.
    let marked =
        signs.iter().filter(|sign| matches!(sign, CellText::Marks(_) | CellText::Bits(_))).count();
    if marked < 5 && find(|sign| matches!(sign, CellText::Blank(_))).is_some() {
        return Err(BadCell::NotADigit(first_marks));
    }
    let marks = Marks::from_fn(|cell| match signs[cell.index()] {
        CellText::Blank(_) => DigitSet::ALL,
        sign => sign.written(),
    });
    // The nine-bit table tells a given from a lone candidate, so it can be read back exactly.
    let is_plain_table =
        matches!(signs[first_marks], CellText::Bits(_)) && marks == (&givens).into();
    Ok(if is_plain_table { record } else { Record::new(marks) })
}

/// A saved game. A cell with no marks written gets the digits that no filled peer holds.
fn progress(signs: &[CellText; 81]) -> Progress {
    let filled = Grid::from_fn(|cell| match signs[cell.index()] {
        CellText::Given(digit) | CellText::Entry(digit) => Some(digit),
        _ => None,
    });
    Progress::of(filled).with_marks(|cell| match signs[cell.index()] {
        CellText::Marks(marks) | CellText::Bits(marks) => Some(marks),
        _ => None,
    })
}
