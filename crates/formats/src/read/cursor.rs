//! Places in a text that is held whole.

use crate::ReadError;
use crate::error::OffsetError;

/// Turns byte offsets into lines and columns. It only moves forward, so the time is linear.
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    line: u64,
    column: usize,
}

impl<'a> Cursor<'a> {
    /// For a `text` that starts on `line`, after `column` other characters.
    pub fn new(text: &'a str, line: u64, column: usize) -> Self {
        Self { text, at: 0, line, column }
    }

    pub fn line_of(&mut self, offset: usize) -> u64 {
        for character in self.text[self.at..].chars() {
            if self.at >= offset {
                break;
            }
            self.at += character.len_utf8();
            (self.line, self.column) = match character {
                '\n' => (self.line + 1, 0),
                _ => (self.line, self.column + 1),
            };
        }
        self.line
    }

    /// Gives `error`, whose offset is in bytes, its place.
    pub fn place(&mut self, error: OffsetError) -> ReadError {
        let line = self.line_of(error.at);
        let (before, after) = self.text.split_at(self.at);
        error.inner.at(line, self.column + 1, before, after)
    }
}
