//! Turns lines of text into records.
//!
//! There is no reader per file type. Each line is tried, in this order, as part of an open value or
//! row, a comment, a row of a data set, the start of a bracketed value, a whole puzzle, a row of a
//! grid, a damaged puzzle, and at last as words.

mod cells;
mod cutting;
mod data_set;
mod fields;
mod grids;
mod hodoku;
mod line;
mod list_style;
mod nine_rows;
mod odd_rows;
mod one_line;
mod prose;
mod quick;
mod row;
mod sink;
mod table;
mod tiling;
mod wrapped_marks;

use super::field;
use super::json::ValueScanner;
use super::options::{Layout, ReadOptions};
use crate::{ReadError, Record};
use data_set::DataSet;
use fields::Splitter;
use grids::Grids;
use line::Line;
use list_style::{ListStyle, is_blank_cells};
use sink::{Section, Sink};
use wrapped_marks::WrappedMarks;

pub struct TextParser {
    pub sink: Sink,
    /// The number of lines so far.
    pub lines: u64,
    /// Whether the text has said that it is over.
    pub has_ended: bool,
    /// The latest comment, cut short.
    comment: Option<String>,
    in_block_comment: bool,
    /// What the line before was, if it was a puzzle.
    list: Option<ListStyle>,
    marks: WrappedMarks,
    splitter: Splitter,
    data_set: DataSet,
    grids: Grids,
    values: ValueScanner,
}

impl TextParser {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            sink: Sink::new(options),
            lines: 0,
            has_ended: false,
            comment: None,
            in_block_comment: false,
            list: None,
            marks: WrappedMarks::default(),
            splitter: Splitter::default(),
            data_set: DataSet::default(),
            grids: Grids::default(),
            values: ValueScanner::default(),
        }
    }

    /// Reads the next line, without its line end. An error ends the whole input.
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        self.lines += 1;
        let text = line::decode(bytes);
        // DOS ends a file with Ctrl-Z.
        let text = text.trim_matches('\x1a');
        if self.values.is_open() && self.push_value(text, true)? {
            return Ok(());
        }
        let line = match self.data_set.is_mid_row() {
            true => Line::new(self.lines, text),
            false => Line::untagged(self.lines, text),
        };
        let list = self.list.take();
        if !self.data_set.is_mid_row() && self.skip(&line, list)? {
            return Ok(());
        }
        let from = self.sink.options.layout;
        if from == Layout::Sukaku {
            self.push_marks(&line);
            return Ok(());
        }
        let may_be_table = !matches!(from, Layout::Line | Layout::Grid | Layout::Json);
        if may_be_table && self.data_set.push(&line, &mut self.splitter, &mut self.sink)? {
            return Ok(());
        }
        if from != Layout::Line && self.push_value(&line.text, true)? {
            return Ok(());
        }
        if from == Layout::Json {
            let error = ReadError::new("expected JSON: a line that starts with { or [");
            self.sink.push(Record::invalid(line.place(error.offset(0))));
        } else {
            self.push_cells(&line, list);
        }
        Ok(())
    }

    /// Reads the start of a line that is too long to hold, if it is JSON, and says whether it was.
    pub fn push_part(&mut self, bytes: &[u8]) -> Result<bool, ReadError> {
        self.lines += 1;
        let is_value = self.push_value(&line::decode(bytes), false);
        self.lines -= 1;
        is_value
    }

    /// Counts a line that could not be read at all.
    pub fn push_unreadable(&mut self, error: ReadError) {
        self.lines += 1;
        self.flush();
        self.sink.push(Record::invalid(error));
    }

    /// Settles all that is still open at the end of the text.
    pub fn finish(&mut self) {
        self.flush();
        self.sink.release();
    }

    /// Why there were no records.
    pub fn why_empty(&self) -> ReadError {
        match (self.lines, &self.comment) {
            (0, _) => ReadError::new("no puzzle found: the input is empty"),
            (_, Some(_)) if self.data_set.is_idle() => {
                ReadError::new("no puzzle found, only comments")
            }
            _ => ReadError::new("no puzzle found").hint(
                "a puzzle is 81 cells on one line, or nine rows of nine, with . or 0 for a blank",
            ),
        }
    }

    fn flush(&mut self) {
        self.grids.flush(&mut self.sink);
        self.data_set.flush(&mut self.sink);
        self.marks.flush(&mut self.sink);
        if let Some(error) = self.values.abandon() {
            self.sink.push(Record::invalid(error));
        }
    }

    /// Deals with a line that holds no cells whatever the format, and says whether it was one.
    fn skip(&mut self, line: &Line<'_>, list: Option<ListStyle>) -> Result<bool, ReadError> {
        let (ascii, text) = (line.ascii(), line.text.trim());
        if self.in_block_comment || text.starts_with("/*") {
            self.in_block_comment = !text.contains("*/");
        } else if prose::is_comment(ascii) && !self.data_set.claims(line, &mut self.splitter) {
            let previous = self.comment.replace(text.chars().take(2).collect()).unwrap_or_default();
            if let Some(title) = prose::title_in_comment(text, &previous) {
                self.grids.flush(&mut self.sink);
                self.sink.set_title(title);
            }
        } else if text.eq_ignore_ascii_case("end") {
            self.has_ended = true;
        } else if let Some(section) = prose::section(ascii)
            && (section == Section::Puzzle || self.sink.section().is_some())
        {
            self.flush();
            self.sink.enter(section);
        } else if text.is_empty() && !is_blank_cells(ascii, list)
            || text.starts_with("```") && text.len() < 20
        {
            self.grids.push_gap(&mut self.sink);
        } else if !self.sink.found && ascii.contains(&0) && !field::resembles_puzzle(ascii) {
            return Err(ReadError::new("binary data, not a puzzle file"));
        } else {
            return Ok(self.sink.section() == Some(Section::Other));
        }
        Ok(true)
    }

    /// Passes `text` to the reader of bracketed values, and says whether it was part of one.
    fn push_value(&mut self, text: &str, ends_line: bool) -> Result<bool, ReadError> {
        let (sink, grids) = (&mut self.sink, &mut self.grids);
        let options = sink.options.clone();
        let is_value =
            self.values.push(self.lines, text, ends_line, &options, &mut |name, record| {
                grids.flush(sink);
                if let Some(name) = name {
                    sink.set_title(name);
                }
                sink.push(record);
            })?;
        if is_value {
            self.data_set.forget_header();
        }
        Ok(is_value)
    }
}
