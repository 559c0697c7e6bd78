//! Text folded to one ASCII byte per character, so that the readers know one spelling of each
//! sign and an index is a column.

use std::borrow::Cow;
use std::ops::Range;

/// Stands for any character that has no ASCII twin.
pub const FOREIGN: u8 = 0x80;

/// Some text, and its ASCII form.
#[derive(Clone, Debug)]
pub struct Folded<'a> {
    pub text: Cow<'a, str>,
    /// `None` if the text is ASCII already.
    twins: Option<Vec<u8>>,
    /// Where each character starts in the text, unless the text is ASCII already.
    offsets: Vec<usize>,
}

impl<'a> Folded<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        let text = text.into();
        if text.is_ascii() {
            return Self { text, twins: None, offsets: Vec::new() };
        }
        let (offsets, twins) = text.char_indices().map(|(at, c)| (at, twin(c))).unzip();
        Self { text, twins: Some(twins), offsets }
    }

    pub fn ascii(&self) -> &[u8] {
        self.twins.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// The text behind this part of the ASCII form.
    pub fn slice(&self, range: Range<usize>) -> &str {
        let offset = |index: usize| match self.twins {
            Some(_) => self.offsets.get(index).copied().unwrap_or(self.text.len()),
            None => index.min(self.text.len()),
        };
        &self.text[offset(range.start)..offset(range.end.max(range.start))]
    }
}

fn twin(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '□' => b'.',
        '‐'..='―' | '−' => b'-',
        '×' => b'x',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '、' => b',',
        '│' | '┃' | '║' | '¦' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => b'|',
        '─'..='╿' => b'=',
        _ if character.is_whitespace() => b' ',
        _ => FOREIGN,
    }
}

/// The runs of `ascii` between separators, including the empty ones.
pub fn split(
    ascii: &[u8],
    is_separator: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    ascii.split(move |&byte| is_separator(byte)).map(move |part| {
        let range = start..start + part.len();
        start = range.end + 1;
        range
    })
}

/// The runs of `ascii` between separators that are not empty.
pub fn words(
    ascii: &[u8],
    is_separator: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    split(ascii, is_separator).filter(|range| !range.is_empty())
}

/// `range` without the padding at either end.
pub fn trim(ascii: &[u8], range: Range<usize>, is_padding: impl Fn(u8) -> bool) -> Range<usize> {
    let part = &ascii[range.clone()];
    let lead = part.iter().take_while(|&&byte| is_padding(byte)).count();
    let trail = part[lead..].iter().rev().take_while(|&&byte| is_padding(byte)).count();
    range.start + lead..range.end - trail
}

pub fn count(ascii: &[u8], test: impl Fn(u8) -> bool) -> usize {
    ascii.iter().filter(|&&byte| test(byte)).count()
}

pub fn digits(ascii: &[u8]) -> usize {
    count(ascii, |byte| byte.is_ascii_digit())
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == FOREIGN
}

/// White space and quotation marks.
pub fn is_padding(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b'"' | b'\'' | b'`')
}

/// Whatever may stand between the cells of a puzzle.
pub fn is_separator(byte: u8) -> bool {
    is_padding(byte)
        || matches!(byte, b',' | b';' | b'|' | b'/' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}
