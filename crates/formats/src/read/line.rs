//! A piece of text that knows where it stands in the input.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::notation::{Field, Folded, Parsed, csv};
use crate::{ReadError, Record, Result};

/// Starts the text of a sheet's cell whose formula has no saved value. The cell's name follows.
pub const UNSAVED_FORMULA: &str = "#UNSAVED:";

/// A line of text or a row of a sheet, or a part of one. Offsets into it count characters.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    /// How many characters of the line come before this part.
    pub indent: usize,
    /// Whether the line is too long to hold, and goes on in the next part.
    pub is_cut: bool,
    /// The sheet that it is a row of. It then has a tab between its cells, and no quoting to undo.
    pub sheet: Option<Arc<Sheet>>,
    pub body: Folded<'static>,
}

#[derive(Debug, PartialEq)]
pub struct Sheet {
    pub name: Arc<str>,
    pub is_hidden: bool,
}

impl Deref for Line {
    type Target = Folded<'static>;

    fn deref(&self) -> &Self::Target {
        &self.body
    }
}

impl Line {
    pub fn new(number: u64, text: impl Into<String>) -> Self {
        Self { number, indent: 0, is_cut: false, sheet: None, body: Folded::new(text.into()) }
    }

    /// The part of it in a range of bytes.
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let indent = self.indent + self.text[..bytes.start].chars().count();
        let body = Folded::new(self.text[bytes].to_owned());
        Self { indent, body, sheet: self.sheet.clone(), ..*self }
    }

    /// The signs in it that may part fields, in the order in which they are tried.
    pub fn delimiters(&self) -> impl Iterator<Item = u8> {
        let used = (*b"\t;,|").into_iter().filter(|sign| self.text.as_bytes().contains(sign));
        used.take(if self.sheet.is_some() { 1 } else { 4 })
    }

    /// Its fields, or `None` if it ends inside quotation marks.
    pub fn fields(&self, delimiter: u8) -> Option<Vec<Field>> {
        match self.sheet.is_some() && delimiter == b'\t' || !self.text.contains('"') {
            true => Some(csv::split_bare(&self.text, delimiter)),
            false => csv::split(&self.text, delimiter),
        }
    }

    /// Turns the offset of `error` into a place.
    pub fn place(&self, error: ReadError) -> ReadError {
        let (at, len) = (error.offset, self.len());
        error.placed(self.number, self.indent + at + 1, self.slice(0..at), self.slice(at..len))
    }

    /// Gives a puzzle that starts here its line, or the error in its stead its place.
    pub fn record(&self, parsed: Parsed) -> Record {
        parsed.unwrap_or_else(|error| Record::invalid(self.place(error))).on_line(self.number)
    }

    /// Fails if this row of a sheet has a formula whose value was never worked out.
    pub fn check_formulas(&self) -> Result<()> {
        let found = self.sheet.as_ref().and_then(|_| self.text.split_once(UNSAVED_FORMULA));
        let Some((before, after)) = found else { return Ok(()) };
        let cell = after.split('\t').next().unwrap_or_default();
        let error = error!("cell {cell} is a formula with no saved value");
        Err(error.hint("open the workbook and save it again").at(before.chars().count()))
    }
}

/// Text of any number of lines. Offsets into it count bytes.
#[derive(Debug, Default)]
pub struct Passage {
    pub text: String,
    pub line: u64,
    /// How many characters of its first line come before it.
    pub indent: usize,
}

impl Passage {
    /// Adds `line`, with its line end.
    pub fn extend(&mut self, line: &Line) {
        if self.text.is_empty() {
            (self.line, self.indent) = (line.number, line.indent);
        }
        self.text.push_str(&line.text);
        self.text.extend((!line.is_cut).then_some('\n'));
    }

    pub fn cursor(&self) -> Cursor<'_> {
        Cursor { text: &self.text, at: 0, line: self.line, indent: self.indent }
    }
}

/// Turns offsets into lines and columns. It only moves forward, so the time is linear.
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    pub line: u64,
    pub indent: usize,
}

impl Cursor<'_> {
    pub fn advance_to(&mut self, offset: usize) -> &Self {
        let end = (offset.max(self.at)..self.text.len()).find(|&at| self.text.is_char_boundary(at));
        let passed = &self.text[self.at..end.unwrap_or(self.text.len())];
        let (lines, last) = passed.split('\n').enumerate().last().unwrap_or_default();
        self.indent = last.chars().count() + if lines > 0 { 0 } else { self.indent };
        (self.at, self.line) = (self.at + passed.len(), self.line + lines as u64);
        self
    }

    /// A part of the text, which must not start before the cursor.
    pub fn passage(&mut self, bytes: Range<usize>) -> Passage {
        self.advance_to(bytes.start);
        Passage { text: self.text[bytes].to_owned(), line: self.line, indent: self.indent }
    }

    /// Turns the offset of `error` into a place.
    pub fn place(&mut self, error: ReadError) -> ReadError {
        let (before, after) = self.text.split_at(self.advance_to(error.offset).at);
        error.placed(self.line, self.indent + 1, before, after)
    }
}
