//! Sets of signs, and questions about which of them a text has.

use std::ops::{Not, Range};

/// Stands for any character that is not ASCII.
pub const FOREIGN: u8 = 0x7f;

pub const GIVEN: Signs = Signs(0).and("123456789");
pub const DIGIT: Signs = GIVEN.and("0");
pub const BLANK: Signs = Signs(0).and(".0-_*xX");
pub const CELL: Signs = Signs(GIVEN.0 | BLANK.0);
pub const WORD: Signs = DIGIT.and("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
pub const LETTER: Signs = Signs(WORD.0 & !DIGIT.0 | 1 << FOREIGN);
pub const SPACE: Signs = Signs(0).and(" \t\n\x0c\r");
pub const PADDING: Signs = SPACE.and("\"'`");
/// Whatever may stand between the cells of a puzzle.
pub const SEPARATOR: Signs = PADDING.and(",;|/[]{}()");

/// A bit for each ASCII character. Where signs are asked for, a string that lists them will do.
#[derive(Clone, Copy, PartialEq)]
pub struct Signs(u128);

impl Signs {
    #[inline]
    pub const fn and(mut self, more: &str) -> Self {
        let mut more = more.as_bytes();
        while let [sign, rest @ ..] = more {
            (self.0, more) = (self.0 | 1 << *sign, rest);
        }
        self
    }

    #[inline]
    pub fn contains(self, byte: u8) -> bool {
        self.0 >> byte.min(FOREIGN) & 1 == 1
    }
}

impl From<&str> for Signs {
    #[inline]
    fn from(signs: &str) -> Self {
        Self(0).and(signs)
    }
}

impl Not for Signs {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Text that is looked at byte by byte.
pub trait Ascii: AsRef<[u8]> {
    fn count(&self, signs: impl Into<Signs>) -> usize {
        let signs = signs.into();
        self.as_ref().iter().filter(|&&byte| signs.contains(byte)).count()
    }

    /// The offset of the first of these signs.
    fn offset_of(&self, signs: impl Into<Signs>) -> Option<usize> {
        let signs = signs.into();
        self.as_ref().iter().position(|&byte| signs.contains(byte))
    }

    fn has(&self, signs: impl Into<Signs>) -> bool {
        self.offset_of(signs).is_some()
    }

    fn is_all(&self, signs: impl Into<Signs>) -> bool {
        !self.has(!signs.into())
    }

    /// The runs between `gaps`, including the empty ones.
    fn parts(&self, gaps: impl Into<Signs>) -> impl Iterator<Item = Range<usize>> {
        let (gaps, mut start) = (gaps.into(), 0);
        self.as_ref().split(move |&byte| gaps.contains(byte)).map(move |part| {
            start += part.len() + 1;
            start - part.len() - 1..start - 1
        })
    }

    /// The runs between `gaps` that are not empty.
    fn words(&self, gaps: impl Into<Signs>) -> impl Iterator<Item = Range<usize>> {
        self.parts(gaps).filter(|part| !part.is_empty())
    }

    /// `range` without the `padding` at either end.
    fn trimmed(&self, range: Range<usize>, padding: Signs) -> Range<usize> {
        let is_kept = |&at: &usize| !padding.contains(self.as_ref()[at]);
        let start = range.clone().find(is_kept).unwrap_or(range.end);
        start..(start..range.end).rfind(is_kept).map_or(start, |last| last + 1)
    }
}

impl Ascii for [u8] {}
impl Ascii for str {}
