//! Why something could not be read, and where.

use std::fmt;

/// How many characters an excerpt shows on either side of its place.
const CONTEXT: usize = 90;

/// A [`ReadError`] whose cause is written as for `format!`.
macro_rules! error {
    ($($cause:tt)+) => { $crate::ReadError::new(format_args!($($cause)+)) };
}

/// Why a puzzle or a whole input could not be read.
///
/// It displays as `line 3, column 5: CAUSE`. The cause and the excerpt quote the input as it is, so
/// escape them for wherever they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong, as one clause with no capital.
    pub cause: String,
    /// What might put it right.
    pub hint: Option<&'static str>,
    /// Where it is, unless it is in the input as a whole.
    pub place: Option<Box<Place>>,
    /// Until it has a place, how far it is into the piece of text that was being read.
    pub(crate) offset: usize,
}

/// What the crate's own steps return.
pub(crate) type Result<T> = std::result::Result<T, ReadError>;

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Counted from 1.
    pub line: u64,
    /// Counted in characters from 1.
    pub column: usize,
    /// The text of the line up to that column, and from it on. Both may be cut short.
    pub excerpt: [String; 2],
}

impl ReadError {
    /// An error with no place and no hint.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { cause: cause.to_string(), hint: None, place: None, offset: 0 }
    }

    #[must_use]
    pub(crate) fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// Places the error between `before` and `after`, each of which may run over several lines.
    #[must_use]
    pub(crate) fn placed(self, line: u64, column: usize, before: &str, after: &str) -> Self {
        let on_line = |c: &char| !matches!(c, '\n' | '\r');
        let before: Vec<_> = before.chars().rev().take(CONTEXT).take_while(on_line).collect();
        let after = after.chars().take(CONTEXT).take_while(on_line).collect();
        let excerpt = [before.into_iter().rev().collect(), after];
        Self { place: Some(Box::new(Place { line, column, excerpt })), offset: 0, ..self }
    }

    /// Says which sheet, field, row or key the error is in.
    #[must_use]
    pub(crate) fn within(self, part: impl fmt::Display) -> Self {
        Self { cause: format!("{part}: {}", self.cause), ..self }
    }

    #[must_use]
    pub(crate) fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    /// This error as it lies in a text that has `start` more in front.
    #[must_use]
    pub(crate) fn after(self, start: usize) -> Self {
        Self { offset: self.offset + start, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

/// The start of `text`, short enough to quote in a cause.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
