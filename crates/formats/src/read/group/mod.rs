//! The third stage: which lines belong together. Each goes to the block that is open, or starts one.

mod block;
mod header;
mod list;
mod rows;
mod table;
mod tiling;
mod values;
mod words;

use std::mem;

use crate::read::classify::{Kind, Parts, classify, prose};
use crate::read::notation::{link, variant};
use crate::read::{Finding, Layout, Line, Passage, ReadOptions, limits};
use crate::{ReadError, Result};
pub use block::Block;
pub use header::Header;
use {list::List, rows::Rows, table::Tables, values::Values, words::Words};

#[derive(Default)]
pub struct Grouper {
    /// The blocks that are complete, for the next stage to take.
    pub blocks: Vec<Block>,
    /// Whether the latest line went on with a value, a document or a row that was open.
    pub was_inside: bool,
    open: Open,
    /// A table outlives the remarks between its rows, and any block outlives a comment.
    pub tables: Tables,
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
    pub fn push(&mut self, line: Line, options: &ReadOptions) -> Result<()> {
        self.was_inside = self.tables.open_row.is_some();
        // A stray control character spoils only its own line.
        if !self.has_puzzles && line.iter().filter(|&&byte| byte < b'\t').count() > 2 {
            let cause = "binary data, or UTF-16 without a byte order mark; not a puzzle file";
            return Err(error!("{cause}").hint("if it is text, save it as UTF-8"));
        }
        if self.is_taken_as_it_is(&line)? {
            self.was_inside = true;
            return Ok(());
        }
        let Some(line) = self.after_comments(line) else { return Ok(()) };
        let may_be_table = matches!(options.layout, Layout::Auto | Layout::Csv);
        if may_be_table && self.tables.takes(&line, options)? {
            self.switch_to(Open::Nothing);
            self.tables.push(line, &mut self.blocks);
            self.has_puzzles = true;
            return Ok(());
        }
        let line = prose::untagged(line);
        let mut kind = classify(&line, options.layout);
        if matches!(self.open, Open::List(list) if list.claims(&kind, &line)) {
            kind = Kind::Puzzle(Parts::whole(&line));
        }
        self.push_as(kind, line, options)
    }

    /// Settles all that is open at the end of a text or a sheet.
    pub fn finish(&mut self) {
        self.switch_to(Open::Nothing);
        self.blocks.extend(self.tables.abandon_row());
        self.abandon_comment();
    }

    /// Settles any rows that still wait to become a grid.
    pub fn end_rows(&mut self) {
        if matches!(self.open, Open::Rows(_)) {
            self.switch_to(Open::Nothing);
        }
    }

    fn abandon_comment(&mut self) {
        let Some(line) = self.unclosed_comment.take() else { return };
        let error = error!("this /* is never closed, and hides all that follows it");
        self.blocks.push(line.place(error.hint("end it with */")).into());
    }

    /// Why there were no puzzles, if there were none.
    pub fn why_empty(&self) -> ReadError {
        let hint =
            "a puzzle is 81 cells on one line, or nine rows of nine, with . or 0 for a blank";
        match &self.tables.words {
            None if self.has_comments => error!("no puzzle found, only comments"),
            Some(last) if last.trim_ascii().starts_with(b"</") => {
                error!("no puzzle found in this HTML, whose tables are not read").hint(hint)
            }
            _ => self.unread_link().unwrap_or(error!("no puzzle found").hint(hint)),
        }
    }

    /// Whether a puzzle on one line, or a row under the header, would be a block and no more.
    pub fn is_settled(&self) -> bool {
        let lines = [&self.unclosed_comment, &self.tables.words, &self.tables.open_row];
        lines.into_iter().all(Option::is_none) && matches!(self.open, Open::Nothing | Open::List(_))
    }

    /// Takes note of such lines that have gone past it.
    pub fn note_run(&mut self, has_answer: bool) {
        self.has_puzzles = true;
        if self.tables.header.is_none() {
            self.open = Open::List(List { has_answer, ..List::default() });
        }
    }

    /// Gives `line` to an open block that has its own rules for comments and tables.
    fn is_taken_as_it_is(&mut self, line: &Line) -> Result<bool> {
        match &mut self.open {
            Open::Values(values) => return values.go_on(line, &mut self.blocks),
            Open::Xml(xml) if xml.text.len() + line.len() <= limits::DOCUMENT => xml.extend(line),
            Open::Xml(_) => return Err(limits::too_large()),
            Open::Overlong(_) if !line.is_cut => self.open = Open::Nothing,
            Open::Overlong(len @ ..=limits::SKIPPED_LINE) => *len += line.text.len(),
            Open::Overlong(_) => return Err(error!("line {} seems to have no end", line.number)),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// What is left of `line` after any `/* ... */` at its start.
    fn after_comments(&mut self, line: Line) -> Option<Line> {
        let (mut rest, may_start) = (&*line.text, self.tables.open_row.is_none());
        if rest.trim_start().starts_with("/*") {
            self.abandon_comment();
        }
        while self.unclosed_comment.is_some() || may_start && rest.trim_start().starts_with("/*") {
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

    fn push_as(&mut self, kind: Kind, line: Line, options: &ReadOptions) -> Result<()> {
        self.has_comments |= matches!(kind, Kind::Comment | Kind::Heading(_));
        let is_prose = matches!(kind, Kind::Comment | Kind::Heading(_) | Kind::Words);
        if is_prose && let Some(error) = variant::in_title(&line.text) {
            self.switch_to(Open::Nothing);
            self.blocks.push(Block::Found(Finding::VariantTitle(line.place(error))));
        }
        match (kind, &mut self.open) {
            (Kind::Xml, _) => {
                self.start(Open::Xml(Passage::default()), None);
                return self.push(line, options);
            }
            (Kind::Value, Open::Values(values)) => return values.push(&line, &mut self.blocks),
            (Kind::Value, _) => {
                self.start(Open::Values(Values::new(options.layout == Layout::Json)), None);
                return self.push_as(Kind::Value, line, options);
            }
            _ if line.is_cut => {
                let error = error!("the line is longer than {} MiB", limits::LINE / limits::MIB);
                self.start(Open::Overlong(0), Some(line.place(error).into()));
            }
            (Kind::Gap, Open::Rows(rows)) => rows.push_gap(),
            (Kind::Rule, Open::Rows(rows)) => rows.push_rule(&line),
            (Kind::Gap | Kind::Rule | Kind::Comment, Open::List(_)) => self.open = Open::Nothing,
            (Kind::Gap | Kind::Rule | Kind::Comment, _) => {}
            (Kind::Heading(title), _) => {
                self.switch_to(Open::Nothing);
                self.blocks.push(Block::title(&title));
            }
            // `end` is also a word of code.
            (Kind::End, Open::Words(_) | Open::Values(_)) => self.push_words(line),
            (Kind::End, _) => self.start(Open::Nothing, Some(Block::Found(Finding::End))),
            (Kind::Found(played @ Finding::Move(_)), Open::Rows(_) | Open::Moves) => {
                self.start(Open::Moves, Some(Block::Found(played)));
            }
            (Kind::Words | Kind::Found(Finding::Move(_)), _) => self.push_words(line),
            (Kind::Found(finding), _) => self.start(Open::Nothing, Some(Block::Found(finding))),
            (Kind::Row(row), Open::Rows(rows)) => {
                if !row.may_be_nothing() {
                    self.tables = Tables::default();
                    self.has_puzzles |= !row.may_be_number();
                }
                rows.push(row, &mut self.blocks);
            }
            // Among rows that have lost their leading zeros, some had none to lose.
            (Kind::Row(row), Open::Words(words)) if row.is_labelled() && words.are_like(&line) => {
                self.push_words(line);
            }
            (row @ Kind::Row(_), _) => {
                self.switch_to(Open::Rows(Rows::default()));
                return self.push_as(row, line, options);
            }
            (Kind::Marks, _) => self.push_marks(&line),
            (Kind::Puzzle(parts), _) => self.push_puzzle(line, parts, options.layout),
        }
        Ok(())
    }

    fn push_puzzle(&mut self, line: Line, parts: Parts, layout: Layout) {
        let is_titled = matches!(self.open, Open::Words(_)) && self.has_puzzles;
        let has_answer = matches!(self.open, Open::List(List { has_answer: true, .. }));
        let has_answer = has_answer && layout != Layout::Line;
        // In a list of links, the one above is no title.
        let unread = self.unread_link().filter(|_| link::find(&line.text).is_some());
        self.switch_to(Open::Nothing);
        let is_numbered = matches!(self.blocks.last(),
            Some(Block::Found(Finding::Title(number))) if self.has_puzzles || number == "1");
        let list = List::after(&parts, is_titled || is_numbered, has_answer);
        self.start(Open::List(list), unread.map(Block::from));
        self.blocks.push(if has_answer { Block::AnsweredLine } else { Block::Line }(line, parts));
    }

    fn push_marks(&mut self, line: &Line) {
        let more: String = line.text.split_whitespace().collect();
        let marks = match mem::take(&mut self.open) {
            Open::Marks(marks) => Line::new(marks.number, format!("{}{more}", marks.text)),
            _ => Line::new(line.number, more),
        };
        match marks.len() {
            ..729 => self.open = Open::Marks(marks),
            _ => self.blocks.push(Block::Marks(marks)),
        }
    }

    fn push_words(&mut self, line: Line) {
        if !matches!(&self.open, Open::Words(words) if words.are_like(&line)) {
            self.switch_to(Open::Words(Words::default()));
        }
        if let Open::Words(words) = &mut self.open {
            words.add(&line);
        }
        let is_title = prose::is_title(&line.text, self.has_puzzles);
        self.blocks.push(Block::title(if is_title { &line.text } else { "" }));
        self.tables.note_words(line);
    }

    /// The error with the latest words, if they are nothing but a link.
    fn unread_link(&self) -> Option<ReadError> {
        let line = self.tables.words.as_ref()?;
        Some(line.place(link::unread(link::find(&line.text).filter(|&l| l == line.text.trim())?)))
    }

    /// Ends what was open and any table, as puzzles of another kind follow, perhaps after a `block`.
    fn start(&mut self, next: Open, block: Option<Block>) {
        self.switch_to(next);
        (self.tables, self.has_puzzles) = (Tables::default(), true);
        self.blocks.extend(block);
    }

    fn switch_to(&mut self, next: Open) {
        match mem::replace(&mut self.open, next) {
            Open::Rows(rows) => rows.finish(&mut self.blocks),
            Open::Words(words) => self.blocks.extend(words.finish().map(Block::Found)),
            Open::Marks(marks) => self.blocks.push(Block::Marks(marks)),
            Open::Values(mut values) => self.blocks.extend(values.abandon()),
            Open::Xml(xml) => self.blocks.push(Block::Xml(xml)),
            _ => {}
        }
    }
}
