//! Follows a data set from line to line: its header, its rows, and rows that span lines.

use std::sync::Arc;

use super::block::Block;
use super::header::{Header, is_comment_row};
use crate::Result;
use crate::read::classify::prose::untagged;
use crate::read::notation::{Ascii, Field, Folded, rank, resembles_puzzle};
use crate::read::{Line, ReadOptions, limits};

/// An empty row, or the rule under a Markdown header, has no other signs.
const EMPTY_ROW: &str = ",;\t|\" -:";

#[derive(Default)]
pub struct Tables {
    pub header: Option<Arc<Header>>,
    /// Words since the latest row, which may prove to be another header.
    pub words: Option<Line>,
    /// The start of a row that ends inside quotation marks.
    pub open_row: Option<Line>,
}

impl Tables {
    /// Whether `line` is for [`push`](Self::push). It may be the first row under the latest words.
    pub fn takes(&mut self, line: &Line, options: &ReadOptions) -> Result<bool> {
        if line.is_cut || self.open_row.is_some() || line.is_all(EMPTY_ROW) {
            return Ok(!line.is_cut && self.header.is_some() && self.words.is_none());
        } else if let Some(words) = &self.words
            && let Some(header) = Header::detect(words, &untagged(line.clone()), options)
        {
            self.header = Some(Arc::new(header.map_err(|error| words.place(error))?));
            return Ok(true);
        }
        let Some(header) = &self.header else { return Ok(false) };
        let is_heading = |(index, Field { text, .. }): (usize, &Field)| {
            let puzzle = &header.headings[header.puzzle];
            rank(text) == 2 || index == header.puzzle && text.trim().eq_ignore_ascii_case(puzzle)
        };
        let is_remark = |text: &str| text.contains(' ') || text.starts_with(['[', '<', '`', '{']);
        Ok(match line.fields(header.delimiter).as_deref() {
            _ if is_comment_row(line, header.delimiter, header.headings.len()) => false,
            // A remark, or after one perhaps a puzzle that has no columns.
            Some([only]) => self.words.is_none() && (!is_remark(&only.text) || is_grid(only)),
            Some(all) => all.iter().any(is_grid) || !all.iter().enumerate().any(is_heading),
            None => true,
        })
    }

    /// Keeps `line` in case it is a header. A heading in quotation marks may have a line break.
    pub fn note_words(&mut self, line: Line) {
        let is_open = |words: &Line| {
            line.number - words.number < limits::ROW_LINES
                && b",;\t".iter().any(|&delimiter| words.fields(delimiter).is_none())
        };
        self.words = Some(match self.words.take().filter(is_open) {
            Some(start) => Line::new(start.number, format!("{}\n{}", start.text, line.text)),
            None => line,
        });
    }

    pub fn push(&mut self, mut line: Line, blocks: &mut Vec<Block>) {
        let Some(header) = self.header.clone() else { return };
        blocks.extend(self.words.take().map(|_| Block::title("")));
        let (delimiter, width) = (header.delimiter, header.headings.len());
        if let Some(start) = &self.open_row {
            // A row that is whole by itself shows that the one before was cut short.
            let row = line.fields(delimiter).filter(|_| line.count("\"").is_multiple_of(2));
            let is_whole = row.is_some_and(|it| it.len() == width && is_grid(&it[header.puzzle]));
            let lines = line.number - start.number;
            if is_whole || start.len() > limits::LINE || lines > limits::ROW_LINES {
                blocks.extend(self.abandon_row());
            } else {
                line = Line::new(start.number, format!("{}\n{}", start.text, line.text));
            }
        } else if line.is_all(EMPTY_ROW) {
            return;
        } else if line.ends_with(b"/code]") || line.starts_with(b"> ") {
            line = untagged(line);
        }
        self.open_row = None;
        match line.fields(delimiter) {
            Some(fields) => blocks.push(Block::TableRow(header, line, fields)),
            None => self.open_row = Some(line),
        }
    }

    pub fn abandon_row(&mut self) -> Option<Block> {
        let row = self.open_row.take()?;
        let at = memchr::memrchr(b'"', &row[..row.offset_of("\n").unwrap_or(row.len())]);
        Some(row.place(error!("a quotation mark is never closed").at(at.unwrap_or(0))).into())
    }
}

fn is_grid(field: &Field) -> bool {
    resembles_puzzle(&Folded::new(&*field.text))
}
