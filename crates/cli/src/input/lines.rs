//! Turns lines into records: 81 characters, 729 pencil marks, or 81 integers over any lines.

use ninebit_core::Grid;

use super::{Content, Record};

#[derive(Default)]
pub struct LineParser {
    line: u64,
    /// The integers of an unfinished puzzle, as ASCII digits, and the line on which it began.
    integers: Vec<u8>,
    integers_line: u64,
    finished: bool,
}

impl LineParser {
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn push(&mut self, line: &[u8], records: &mut Vec<Record>) {
        self.line += 1;
        let line = line.trim_ascii();
        if self.finished || line.is_empty() {
            return;
        }
        if line.eq_ignore_ascii_case(b"end") {
            return self.finish(records);
        }
        let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let content = match line.try_into().ok().and_then(Grid::from_ascii) {
            Some(grid) => Content::Givens(grid),
            None if words.clone().all(|word| matches!(word, [b'0'..=b'9'])) => {
                return words.for_each(|word| self.push_integer(word[0], records));
            }
            None => parse(&String::from_utf8_lossy(line)),
        };
        self.reject_unfinished(records);
        records.push(Record::new(self.line, content));
    }

    pub fn finish(&mut self, records: &mut Vec<Record>) {
        self.reject_unfinished(records);
        self.finished = true;
    }

    fn push_integer(&mut self, digit: u8, records: &mut Vec<Record>) {
        if self.integers.is_empty() {
            self.integers_line = self.line;
        }
        self.integers.push(digit);
        if let Some(grid) = self.integers.as_slice().try_into().ok().and_then(Grid::from_ascii) {
            records.push(Record::new(self.integers_line, Content::Givens(grid)));
            self.integers.clear();
        }
    }

    fn reject_unfinished(&mut self, records: &mut Vec<Record>) {
        if !self.integers.is_empty() {
            let cause = format!("expected 81 integers, found {}", self.integers.len());
            records.push(Record::new(self.integers_line, invalid(cause)));
            self.integers.clear();
        }
    }
}

fn parse(line: &str) -> Content {
    let parsed = match line.len() {
        729 => line.parse().map(Box::new).map(Content::Marks),
        _ => line.parse().map(Content::Givens),
    };
    parsed.unwrap_or_else(|error| invalid(error.to_string()))
}

fn invalid(cause: String) -> Content {
    Content::Invalid(Box::new(super::Problem { cause }))
}
