//! Bracketed values: JSON, JSON Lines, and array literals from Python, JavaScript or C.
//!
//! `scan` finds where a value starts and ends, `literal` rewrites it as JSON if it is not, and
//! `walk` has `serde_json` take it apart and looks for puzzles.

mod grid;
mod literal;
mod node;
mod scan;
mod walk;

pub use scan::ValueScanner;

use super::cursor::Cursor;
use super::options::ReadOptions;
use crate::{ReadError, Record};

/// The text of one value, and where it starts.
#[derive(Debug, Default)]
struct Excerpt {
    text: String,
    line: u64,
    /// How many characters of its first line come before it.
    column: usize,
}

impl Excerpt {
    fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.text, self.line, self.column)
    }

    /// The puzzles in the value. If there are none and `must_hold_one`, that is an error.
    fn records(&self, options: &ReadOptions, must_hold_one: bool) -> Vec<Record> {
        let mut found = walk::puzzles(&self.text, options).unwrap_or_else(|_| {
            let json = literal::Translation::of(&self.text);
            let found = walk::puzzles(&json.text, options).unwrap_or_else(|error| {
                let has_cells = self.text.bytes().filter(u8::is_ascii_digit).count() >= 17;
                Vec::from_iter((must_hold_one || has_cells).then(|| walk::Found::error(error)))
            });
            found.into_iter().map(|found| found.moved(|at| json.origin(at))).collect()
        });
        if found.is_empty() && must_hold_one {
            let error = ReadError::new("no puzzle in this value")
                .hint("a puzzle is 81 cells or nine rows of nine; --column NAME picks its key");
            let start = self.text.len() - self.text.trim_start().len();
            found.push(walk::Found::error(error.offset(start)));
        }
        let mut cursor = self.cursor();
        let record = |found: walk::Found| {
            let line = cursor.line_of(found.at);
            let record = found.puzzle.unwrap_or_else(|error| Record::invalid(cursor.place(error)));
            record.on_line(line).with_columns(found.columns)
        };
        found.into_iter().map(record).collect()
    }
}
