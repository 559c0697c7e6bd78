//! Text folded to one ASCII byte per character, so that the readers know one spelling of each
//! sign and an index is a column.

use std::borrow::Cow;
use std::ops::{Deref, Range};

use super::signs::FOREIGN;

/// Some text, which stands in for its ASCII form.
#[derive(Clone, Debug)]
pub struct Folded<'a> {
    pub text: Cow<'a, str>,
    /// Where each character starts, and its ASCII twin, unless the text is ASCII already.
    twins: Option<(Vec<usize>, Vec<u8>)>,
}

impl<'a> Folded<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        let text = text.into();
        let twins = || text.char_indices().map(|(at, character)| (at, twin(character))).unzip();
        Self { twins: (!text.is_ascii()).then(twins), text }
    }

    /// The text behind this part of the ASCII form.
    pub fn slice(&self, range: Range<usize>) -> &str {
        let offset = |index: usize| match &self.twins {
            Some((offsets, _)) => offsets.get(index).copied().unwrap_or(self.text.len()),
            None => index.min(self.text.len()),
        };
        &self.text[offset(range.start)..offset(range.end.max(range.start))]
    }
}

impl Deref for Folded<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.twins.as_ref().map_or(self.text.as_bytes(), |(_, twins)| twins)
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
