//! Short cuts for the lines that come by the million. Each takes only what the general rules would
//! read the same way, and leaves the rest to them.

use ninebit_core::Grid;

use super::table::Table;
use super::{ListStyle, TextParser};
use crate::Record;
use crate::read::options::Layout;
use crate::read::quick_rows::{QuickRows, has_blanks};

impl TextParser {
    /// Whether a plain line would now be a record and nothing more.
    pub fn takes_plain_lines(&self) -> bool {
        self.is_between_records()
            && self.data_set.is_idle()
            && self.sink.options.layout != Layout::Grid
    }

    /// Takes note of `lines` plain lines that were read without the parser, ending in `last`.
    pub fn note_plain_lines(&mut self, lines: usize, last: Option<Grid>) {
        self.lines += lines as u64;
        self.list = Some(ListStyle::default());
        self.sink.note_direct(last);
    }

    /// How to read the next rows without the parser, if they belong to a data set that allows it.
    pub fn quick_rows(&self) -> Option<QuickRows> {
        let is_quick = !self.sink.options.keep_columns && self.is_between_records();
        self.data_set.settled_table().filter(|_| is_quick).map(Table::quick_rows)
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
            self.list = Some(ListStyle { has_answer: rest.len() == 82, ..ListStyle::default() });
            self.sink.records.push(Record::plain(self.lines, grid));
            return true;
        }
        false
    }

    fn is_between_records(&self) -> bool {
        self.sink.is_direct()
            && self.grids.is_empty()
            && !self.values.is_open()
            && !self.in_block_comment
            && !matches!(self.sink.options.layout, Layout::Json | Layout::Sukaku)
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
