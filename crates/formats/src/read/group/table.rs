//! Follows a data set from line to line: its header, its rows, and rows that span lines.

use std::sync::Arc;

use super::block::Block;
use super::header::{Header, is_comment_row, is_empty_row};
use crate::ReadError;
use crate::read::classify::untagged;
use crate::read::notation::{Field, FieldKind, rank, resembles_puzzle};
use crate::read::{Line, ReadOptions, limits};

#[derive(Default)]
pub struct Tables {
    header: Option<Arc<Header>>,
    /// Words since the latest row, which may prove to be another header.
    words: Option<Line>,
    /// The start of a row that ends inside quotation marks.
    open_row: Option<Line>,
}

impl Tables {
    /// Whether `line` is for [`push`](Self::push). It may be the first row under the latest words.
    pub fn takes(&mut self, line: &Line, options: &ReadOptions) -> Result<bool, ReadError> {
        if line.is_cut || self.is_mid_row() || is_empty_row(line) {
            return Ok(!line.is_cut && self.header.is_some() && self.words.is_none());
        }
        if let Some(words) = &self.words
            && let Some(header) = Header::detect(words, &untagged(line.clone()), options)?
        {
            self.header = Some(Arc::new(header));
            return Ok(true);
        }
        let Some(header) = &self.header else { return Ok(false) };
        if is_comment_row(line, header.delimiter, header.headings.len()) {
            return Ok(false);
        }
        Ok(match line.fields(header.delimiter, line.len()).as_deref() {
            // A remark, or after one perhaps a puzzle that has no columns.
            Some([Field { text, .. }]) => {
                let is_remark = text.contains(' ') || text.starts_with(['[', '<', '`', '{']);
                self.words.is_none() && (!is_remark || resembles_puzzle(text.as_bytes()))
            }
            Some(fields) => !is_another_header(header, fields),
            None => true,
        })
    }

    pub fn push(&mut self, line: Line, blocks: &mut Vec<Block>) {
        let Some(header) = self.header.clone() else { return };
        blocks.extend(self.words.take().map(|_| Block::title("")));
        let split = |line: &Line| line.fields(header.delimiter, line.len());
        let has_puzzle = |fields: &Vec<Field>| {
            fields
                .get(header.puzzle)
                .is_some_and(|f| FieldKind::of_text(&f.text) != FieldKind::Other)
        };
        let line = match self.open_row.take() {
            None if is_empty_row(&line) => return,
            None if line.text.ends_with("/code]") || line.text.starts_with("> ") => untagged(line),
            None => line,
            // A row that is whole by itself shows that the one before was cut short.
            Some(start)
                if line.text.matches('"').count().is_multiple_of(2)
                    && split(&line)
                        .filter(has_puzzle)
                        .is_some_and(|f| f.len() == header.headings.len()) =>
            {
                blocks.push(never_closed(&start));
                line
            }
            Some(start)
                if start.len() > limits::LINE || line.number - start.number > limits::ROW_LINES =>
            {
                blocks.push(never_closed(&start));
                line
            }
            Some(start) => Line::new(start.number, format!("{}\n{}", start.text, line.text)),
        };
        match split(&line) {
            Some(fields) => blocks.push(Block::TableRow { header, line, fields }),
            None => self.open_row = Some(line),
        }
    }

    pub fn abandon_row(&mut self, blocks: &mut Vec<Block>) {
        blocks.extend(self.open_row.take().as_ref().map(never_closed));
    }

    pub fn note_words(&mut self, line: Line) {
        self.words = Some(line);
    }

    pub fn latest_words(&self) -> Option<&Line> {
        self.words.as_ref()
    }

    /// The header, if the next line is simply a row under it.
    pub fn settled(&self) -> Option<&Header> {
        self.header.as_deref().filter(|_| self.words.is_none() && !self.is_mid_row())
    }

    pub fn is_idle(&self) -> bool {
        self.header.is_none() && self.words.is_none()
    }

    pub fn is_mid_row(&self) -> bool {
        self.open_row.is_some()
    }
}

fn is_another_header(header: &Header, fields: &[Field]) -> bool {
    let texts = || fields.iter().map(|field| field.text.trim());
    let puzzle = texts().nth(header.puzzle).unwrap_or_default();
    !resembles_puzzle(puzzle.as_bytes())
        && (puzzle.eq_ignore_ascii_case(&header.headings[header.puzzle])
            || texts().any(|text| rank(text) == 2))
        && texts().all(|text| FieldKind::of_text(text) == FieldKind::Other)
}

fn never_closed(row: &Line) -> Block {
    let first_line = row.ascii().split(|&byte| byte == b'\n').next().unwrap_or_default();
    let at = first_line.iter().rposition(|&byte| byte == b'"').unwrap_or(0);
    Block::unreadable(row.place(ReadError::new("a quotation mark is never closed").offset(at)))
}
