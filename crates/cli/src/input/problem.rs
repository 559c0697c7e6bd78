//! Why something could not be read, and where.

use std::fmt;

/// How many characters an excerpt shows on either side of its caret.
const CONTEXT: usize = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub cause: String,
    pub hint: Option<&'static str>,
    pub place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Counted from 1.
    pub line: u64,
    /// Counted in characters from 1.
    pub column: usize,
    /// The text of the line up to that column, and from it on. Both may be cut short.
    pub excerpt: [String; 2],
}

impl Problem {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { cause: cause.to_string(), hint: None, place: None }
    }

    #[must_use]
    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// Places the problem between `before` and `after`, each of which may run over several lines.
    #[must_use]
    pub fn at(self, line: u64, column: usize, before: &str, after: &str) -> Self {
        let on_line = |c: &char| !matches!(c, '\n' | '\r');
        let before: Vec<_> = before.chars().rev().take(CONTEXT).take_while(on_line).collect();
        let after = after.chars().take(CONTEXT).take_while(on_line).collect();
        let excerpt = [before.into_iter().rev().collect(), after];
        Self { place: Some(Place { line, column, excerpt }), ..self }
    }

    /// The problem, `at` characters into a text whose own place is not known yet.
    pub fn offset(self, at: usize) -> Fault {
        Fault { at, problem: Box::new(self) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

/// A problem at some offset into a piece of text.
#[derive(Clone, Debug)]
pub struct Fault {
    pub at: usize,
    pub problem: Box<Problem>,
}

impl Fault {
    /// The same fault in a text that has `start` more characters in front.
    #[must_use]
    pub fn after(self, start: usize) -> Self {
        Self { at: self.at + start, ..self }
    }

    /// Says which field, row or key the fault is in.
    #[must_use]
    pub fn within(mut self, part: impl fmt::Display) -> Self {
        self.problem.cause = format!("{part}: {}", self.problem.cause);
        self
    }
}

/// The start of `text`, short enough to quote in a cause.
pub fn brief(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
