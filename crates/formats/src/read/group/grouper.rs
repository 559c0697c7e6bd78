//! Gives each line to the block that is open, or starts another.

use std::mem;

use super::block::Block;
use super::header::Header;
use super::list::List;
use super::rows::Rows;
use super::table::Tables;
use super::values::Values;
use super::words::Words;
use crate::ReadError;
use crate::read::classify::{Kind, classify, is_title, untagged};
use crate::read::notation::link;
use crate::read::{Layout, Line, Note, Passage, ReadOptions, limits};

#[derive(Default)]
pub struct Grouper {
    /// The blocks that are complete, for the next stage to take.
    pub blocks: Vec<Block>,
    /// Whether the text has said that it is over.
    pub has_ended: bool,
    open: Open,
    /// A table outlives the remarks between its rows, and any block outlives a comment.
    tables: Tables,
    unclosed_comment: Option<Line>,
    has_puzzles: bool,
    has_comments: bool,
}

/// What the latest lines were.
#[derive(Default)]
enum Open {
    #[default]
    Nothing,
    List(List),
    Rows(Rows),
    Moves,
    Words(Words),
    /// Pencil marks so far, as one line.
    Marks(Line),
    Values(Values),
    Xml(Passage),
    /// So many bytes of a line that is too long.
    Overlong(usize),
}

impl Grouper {
    /// Takes the next line. An error ends the whole input.
    pub fn push(&mut self, line: Line, options: &ReadOptions) -> Result<(), ReadError> {
        if self.is_taken_as_it_is(&line)? {
            return Ok(());
        }
        let line = if self.tables.is_mid_row() { Some(line) } else { self.after_comments(line) };
        let Some(line) = line else { return Ok(()) };
        if matches!(options.layout, Layout::Auto | Layout::Csv)
            && self.tables.takes(&line, options)?
        {
            self.switch_to(Open::Nothing);
            self.tables.push(line, &mut self.blocks);
            self.has_puzzles = true;
            return Ok(());
        }
        let line = untagged(line);
        let kind = classify(&line, options.layout);
        match &self.open {
            Open::List(list) => self.push_by_kind(list.reconsider(kind, &line), line, options),
            _ => self.push_by_kind(kind, line, options),
        }
    }

    /// Settles all that is open at the end of a text or a sheet.
    pub fn finish(&mut self) {
        self.switch_to(Open::Nothing);
        self.tables.abandon_row(&mut self.blocks);
        if let Some(line) = self.unclosed_comment.take() {
            let error = ReadError::new("this /* is never closed, and hides all that follows it");
            self.blocks.push(Block::unreadable(line.blame(error.hint("end it with */"))));
        }
    }

    /// Why there were no puzzles, if there were none.
    pub fn why_empty(&self) -> ReadError {
        let hint =
            "a puzzle is 81 cells on one line, or nine rows of nine, with . or 0 for a blank";
        match self.tables.latest_words() {
            None if self.has_comments => ReadError::new("no puzzle found, only comments"),
            words => {
                words.and_then(unread_link).unwrap_or(ReadError::new("no puzzle found").hint(hint))
            }
        }
    }

    /// Whether a puzzle on one line would now be a block, and change nothing else.
    pub fn is_in_list(&self) -> bool {
        matches!(self.open, Open::Nothing | Open::List(_))
            && self.unclosed_comment.is_none()
            && self.tables.is_idle()
    }

    /// Takes note of such puzzles, or of rows of the table, that have gone past it.
    pub fn note_run(&mut self, has_answer: bool) {
        self.has_puzzles = true;
        if self.tables.is_idle() {
            self.open = Open::List(List { has_answer, ..List::default() });
        }
    }

    /// The header, if the next line is simply a row of its table.
    pub fn table(&self) -> Option<&Header> {
        self.tables.settled().filter(|_| self.unclosed_comment.is_none())
    }

    /// Gives `line` to an open block that has its own rules for comments and tables.
    fn is_taken_as_it_is(&mut self, line: &Line) -> Result<bool, ReadError> {
        match &mut self.open {
            Open::Values(values) => return values.go_on(line, &mut self.blocks),
            Open::Xml(xml) if xml.text.len() + line.text.len() > limits::DOCUMENT => {
                return Err(limits::too_large());
            }
            Open::Xml(xml) => xml.extend(line),
            Open::Overlong(len) if *len > limits::SKIPPED_LINE => {
                return Err(ReadError::new(format_args!(
                    "line {} seems to have no end",
                    line.number
                )));
            }
            Open::Overlong(len) if line.is_cut => *len += line.text.len(),
            Open::Overlong(_) => self.open = Open::Nothing,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// What is left of `line` after any `/* ... */` at its start.
    fn after_comments(&mut self, line: Line) -> Option<Line> {
        let mut rest = &*line.text;
        while self.unclosed_comment.is_some() || rest.trim_start().starts_with("/*") {
            self.has_comments = true;
            let Some((_, after)) = rest.split_once("*/") else {
                self.unclosed_comment.get_or_insert(line);
                return None;
            };
            (rest, self.unclosed_comment) = (after, None);
        }
        match line.text.len() - rest.len() {
            0 => Some(line),
            start => (!rest.trim().is_empty()).then(|| line.part(start..line.text.len())),
        }
    }

    fn push_by_kind(
        &mut self,
        kind: Kind,
        line: Line,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        self.has_comments |= matches!(kind, Kind::Comment(_));
        match (kind, &mut self.open) {
            (Kind::Xml, _) => {
                self.start(Open::Xml(Passage::default()));
                return self.push(line, options);
            }
            (Kind::Value, Open::Values(values)) => return values.push(&line, &mut self.blocks),
            (Kind::Value, _) => {
                self.start(Open::Values(Values::new(options.layout == Layout::Json)));
                return self.push_by_kind(Kind::Value, line, options);
            }
            _ if line.is_cut => {
                let cause = format!("the line is longer than {} MiB", limits::LINE / limits::MIB);
                let error = line.blame(ReadError::new(cause));
                self.emit(Block::unreadable(error), Open::Overlong(0));
            }
            (Kind::Gap, Open::Rows(rows)) => rows.push_gap(&mut self.blocks),
            (Kind::Rule, Open::Rows(rows)) => rows.push_rule(line.ascii()),
            (Kind::Gap | Kind::Rule | Kind::Comment(None), Open::List(_)) => {
                self.open = Open::Nothing
            }
            (Kind::Gap | Kind::Rule | Kind::Comment(None), _) => {}
            (Kind::Comment(Some(title)), _) => {
                self.switch_to(Open::Nothing);
                self.blocks.push(Block::title(&title));
            }
            // `end` is also a word of code.
            (Kind::End, Open::Words(_) | Open::Values(_)) => return self.push_words(line),
            (Kind::End, _) => self.has_ended = true,
            (Kind::Note(played @ Note::Move { .. }), Open::Rows(_) | Open::Moves) => {
                self.emit(Block::Note(played), Open::Moves)
            }
            (Kind::Words | Kind::Note(Note::Move { .. }), _) => return self.push_words(line),
            (Kind::Note(note), _) => self.emit(Block::Note(note), Open::Nothing),
            (Kind::Row(row), Open::Rows(rows)) => {
                if !row.may_be_nothing() {
                    self.tables = Tables::default();
                    self.has_puzzles |= !row.may_be_number();
                }
                rows.push(row, &mut self.blocks);
            }
            // Among rows that have lost their leading zeros, some had none to lose.
            (Kind::Row(row), Open::Words(words))
                if row.is_labelled() && words.are_like(&Words::new(&line)) =>
            {
                return self.push_words(line);
            }
            (row @ Kind::Row(_), _) => {
                self.switch_to(Open::Rows(Rows::default()));
                return self.push_by_kind(row, line, options);
            }
            (Kind::Marks, open) => {
                let earlier =
                    if let Open::Marks(marks) = open { marks } else { &Line::new(line.number, "") };
                let marks = [&*earlier.text].into_iter().chain(line.text.split_whitespace());
                let marks = Line::new(earlier.number, marks.collect::<String>());
                self.open = Open::Nothing;
                match marks.len() {
                    ..729 => self.open = Open::Marks(marks),
                    _ => self.blocks.push(Block::Marks(marks)),
                }
            }
            (Kind::Puzzle(parts), open) => {
                let is_titled = matches!(open, Open::Words(_)) && self.has_puzzles;
                let expects_answer = matches!(open, Open::List(list) if list.has_answer)
                    && options.layout != Layout::Line;
                // In a list of links, the one above is no title.
                let above = self.tables.latest_words().filter(|_| link::find(&line.text).is_some());
                let unread = above.and_then(unread_link).map(Block::unreadable);
                self.switch_to(Open::Nothing);
                let is_numbered = matches!(self.blocks.last(), Some(Block::Note(Note::Title(number))) if self.has_puzzles || number == "1");
                let list = List::after(&line, &parts, is_titled || is_numbered, expects_answer);
                self.blocks.extend(unread);
                self.emit(Block::Line { line, parts, expects_answer }, Open::List(list));
            }
        }
        Ok(())
    }

    fn push_words(&mut self, line: Line) -> Result<(), ReadError> {
        if !self.has_puzzles && line.ascii().iter().any(|byte| (1..=8).contains(byte)) {
            let error = ReadError::new("binary data, not a puzzle file");
            return Err(error.hint("if it is text, save it as UTF-8"));
        }
        let words = Words::new(&line);
        match &mut self.open {
            Open::Words(earlier) if earlier.are_like(&words) => earlier.add(&words),
            _ => self.switch_to(Open::Words(words)),
        }
        let title = if is_title(&line.text, self.has_puzzles) { &line.text } else { "" };
        self.blocks.push(Block::title(title));
        self.tables.note_words(line);
        Ok(())
    }

    /// Adds `block` after what was open, and opens `next`.
    fn emit(&mut self, block: Block, next: Open) {
        self.start(next);
        self.blocks.push(block);
    }

    /// Ends what was open and any table, as puzzles of another kind follow.
    fn start(&mut self, next: Open) {
        self.switch_to(next);
        (self.tables, self.has_puzzles) = (Tables::default(), true);
    }

    fn switch_to(&mut self, next: Open) {
        match mem::replace(&mut self.open, next) {
            Open::Rows(rows) => rows.finish(&mut self.blocks),
            Open::Words(words) => self.blocks.extend(words.finish()),
            Open::Marks(marks) => self.blocks.push(Block::Marks(marks)),
            Open::Values(mut values) => values.abandon(&mut self.blocks),
            Open::Xml(xml) => self.blocks.push(Block::Xml(xml)),
            _ => {}
        }
    }
}

/// The error with a line that is nothing but a link.
fn unread_link(line: &Line) -> Option<ReadError> {
    let link = link::find(&line.text).filter(|&link| link == line.text.trim())?;
    Some(line.blame(link::unread(link)))
}
