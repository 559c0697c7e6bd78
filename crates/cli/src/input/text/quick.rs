//! Short cuts for the lines that come by the million. Each takes only what the general rules would
//! read the same way, and leaves the rest to them.

use ninebit_core::Grid;

use super::{List, TextParser};
use crate::input::batch::BATCH_LEN;
use crate::input::options::Layout;
use crate::input::{Content, Record};

impl TextParser {
    /// Whether a plain line would now be a record and nothing more.
    pub fn takes_plain_lines(&self) -> bool {
        self.is_between_records()
            && self.data_set.is_idle()
            && self.sink.options.from != Layout::Grid
    }

    /// Takes note of `lines` plain lines that were read without the parser, ending in `last`.
    pub fn note_plain_lines(&mut self, lines: usize, last: Option<Grid>) {
        self.lines += lines as u64;
        self.list = Some(List::default());
        self.sink.note_direct(last);
    }

    /// Reads the rows of a data set at the start of `bytes`, and returns their length.
    pub fn push_quick_rows(&mut self, bytes: &[u8]) -> usize {
        let is_quick = !self.sink.options.keep_columns && self.is_between_records();
        let Some(table) = self.data_set.settled_table().filter(|_| is_quick) else { return 0 };
        let mut done = 0;
        while self.sink.records.len() < BATCH_LEN
            && let Some((row, len)) = first_row(&bytes[done..])
            && let Some(grid) = table.quick_puzzle(row)
        {
            self.lines += 1;
            self.sink.records.push(Record::new(self.lines, Content::Givens(grid)));
            done += len;
        }
        done
    }

    /// Reads the line if it is a puzzle with a short remark after it, and says whether it was.
    pub fn push_quick_line(&mut self, line: &[u8]) -> bool {
        let options = &self.sink.options;
        if let Some((cells, rest @ [b' ' | b'\t' | b';' | b',', ..])) = line.split_first_chunk()
            && !options.keep_columns
            && options.column.is_none()
            && is_remark(rest)
            && has_blanks(cells)
            && self.takes_plain_lines()
            && let Some(grid) = Grid::from_ascii(cells)
        {
            self.note_plain_lines(1, Some(grid));
            self.list = Some(List { has_answer: rest.len() == 82, ..List::default() });
            self.sink.records.push(Record::new(self.lines, Content::Givens(grid)));
            return true;
        }
        false
    }

    fn is_between_records(&self) -> bool {
        self.sink.is_direct()
            && self.grids.is_empty()
            && !self.values.is_open()
            && !self.in_block_comment
            && !matches!(self.sink.options.from, Layout::Json | Layout::Sukaku)
    }
}

/// Whether what follows a puzzle is too short to hold another, or is just its solution.
fn is_remark(rest: &[u8]) -> bool {
    let is_plain =
        |byte: &u8| (byte.is_ascii_graphic() || b" \t".contains(byte)) && !b"[{(".contains(byte);
    rest.len() < 40 && rest.iter().all(is_plain)
        || rest.len() == 82
            && rest[1..].iter().fold(true, |all, byte| all & matches!(byte, b'1'..=b'9'))
}

/// The first line and its length with its line end, unless it is a comment or leaves a quote open.
#[inline]
fn first_row(bytes: &[u8]) -> Option<(&[u8], usize)> {
    if !matches!(bytes.first()?, b'0'..=b'9' | b'.' | b'"' | b',' | b'a'..=b'z' | b'A'..=b'Z') {
        return None;
    }
    let mut at = 0;
    loop {
        at += memchr::memchr3(b'\n', b'\r', b'"', &bytes[at..])?;
        match bytes[at..] {
            [b'\n', ..] => return Some((&bytes[..at], at + 1)),
            [b'\r', b'\n', ..] => return Some((&bytes[..at], at + 2)),
            // Only a quotation mark that starts a field, or doubles another, opens anything.
            [b'"', ..] if at == 0 || b",;\t|\"".contains(&bytes[at - 1]) => {
                at += 1 + memchr::memchr3(b'\n', b'\r', b'"', &bytes[at + 1..])?;
                (bytes[at] == b'"').then(|| at += 1)?;
            }
            _ => return None,
        }
    }
}

/// Whether cells that are digits or dots have enough blanks to be no solution.
#[inline]
pub fn has_blanks(cells: &[u8; 81]) -> bool {
    cells[..80].iter().fold(0_u8, |blanks, &byte| blanks + u8::from(byte <= b'0')) >= 4
}
