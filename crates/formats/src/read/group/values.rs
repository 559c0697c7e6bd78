//! Finds where bracketed values end, over any number of lines, and any number of them on a line.

use std::mem;

use super::block::Block;
use crate::Result;
use crate::read::classify::{Parts, value};
use crate::read::limits::{MIB, NESTING, VALUE, too_deep};
use crate::read::notation::literal::{Class, tokens};
use crate::read::{Line, Passage};

/// How a line of JSON Lines starts.
const OBJECT: &str = "{\"";

#[derive(Default)]
pub struct Values {
    /// Whether the user has said that the input is JSON.
    is_json: bool,
    /// What is not in a block yet. It starts where the open value, or what is left of it, does.
    rest: Passage,
    open: Option<Value>,
    /// Whether the latest value was an object on a line of its own, as in JSON Lines.
    is_line_by_line: bool,
}

#[derive(Default)]
struct Value {
    /// The code before it, such as `board =`. It is `None` once some of its items have left.
    lead: Option<String>,
    /// The offset of the next token.
    next: usize,
    /// The brackets that are open.
    brackets: Vec<char>,
    latest: Option<Class>,
    /// What has to come before a string or a comment of several lines is worth another look.
    awaited: &'static str,
    /// How many cells have come in a row in an item of the outermost list.
    cells: usize,
    /// Once that is a puzzle's worth, the offset of the comma after the latest whole item.
    items_end: Option<usize>,
}

impl Values {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, ..Self::default() }
    }

    /// Takes `line` if it goes on with an open value, and says whether it did.
    pub fn go_on(&mut self, line: &Line, blocks: &mut Vec<Block>) -> Result<bool> {
        let Some(value) = &self.open else { return Ok(false) };
        // No object goes on with another object, so this is JSON Lines with a line cut short.
        let are_objects = line.text.starts_with(OBJECT) && self.rest.text.starts_with(OBJECT);
        let needs_key = value.brackets.last() == Some(&'{') && value.latest != Some(Class::Colon);
        if value.is_bare() && !self.is_json && !value::goes_on(&line.text) {
            *self = Self::new(false);
        } else if are_objects && needs_key && line.indent == 0 {
            blocks.extend(self.abandon());
        } else {
            return self.push(line, blocks).map(|()| true);
        }
        Ok(false)
    }

    /// Takes a line on which a value starts or goes on.
    pub fn push(&mut self, line: &Line, blocks: &mut Vec<Block>) -> Result<()> {
        self.rest.extend(line);
        let (text, mut cursor, mut done) = (&self.rest.text, self.rest.cursor(), 0);
        let is_object = |text: &Passage| text.line == line.number && text.text.starts_with(OBJECT);
        while done < text.len() {
            let Some(value) = &mut self.open else {
                let start = value::start(&text[done..], self.is_json).map(|len| done + len);
                let lead = cursor.passage(done..start.unwrap_or(text.len()));
                done += lead.text.len();
                blocks.extend(puzzle_in(&lead));
                let lead = Some(lead.text.trim_matches([' ', '\t', ',']).to_owned());
                self.open = start.map(|next| Value { lead, next, ..Value::default() });
                continue;
            };
            let Some(end) = value.scan(text, line).map_err(|error| cursor.place(error))? else {
                if let Some(comma) = value.items_end.filter(|&comma| comma > done) {
                    blocks.push(Block::Items(cursor.passage(done..comma)));
                    (done, value.lead) = (comma, None);
                }
                (value.next, value.items_end) = (value.next - done, value.items_end.and(Some(0)));
                break;
            };
            let whole = cursor.passage(done..end);
            self.is_line_by_line = is_object(&whole) && whole.indent == 0;
            blocks.push(match value.lead.take() {
                Some(lead) => Block::Value(lead, whole),
                None => Block::Items(whole),
            });
            (done, self.open) = (end, None);
        }
        cursor.advance_to(done);
        (self.rest.line, self.rest.indent) = (cursor.line, cursor.indent);
        self.rest.text.drain(..done);
        if self.rest.text.len() > VALUE {
            let error = error!("one value is larger than {} MiB", VALUE / MIB);
            let hint = "JSON Lines and a plain list have no limit";
            return Err(self.rest.cursor().place(error.hint(hint)));
        } else if self.is_line_by_line && !line.is_cut && is_object(&self.rest) {
            blocks.extend(self.abandon());
        }
        Ok(())
    }

    /// Gives up on a value that is still open, unless it is only the start of a block of code.
    pub fn abandon(&mut self) -> Option<Block> {
        let (rest, value) = (mem::take(&mut self.rest), self.open.take()?);
        let is_code = value.is_bare() && value.lead.is_some_and(|lead| !lead.is_empty());
        let error = error!("a `{}` is never closed", value.brackets.last().filter(|_| !is_code)?);
        let error = error.hint("was the text cut short?").at(rest.text.trim_end().len());
        Some(rest.cursor().place(error).into())
    }
}

impl Value {
    /// Whether there is nothing yet but its first bracket.
    fn is_bare(&self) -> bool {
        self.brackets.len() == 1 && self.latest == Some(Class::Open) && self.awaited.is_empty()
    }

    /// Follows the tokens that `line` has added to `text`, and returns the value's end if it comes.
    fn scan(&mut self, text: &str, line: &Line) -> Result<Option<usize>> {
        if !line.text.contains(self.awaited) {
            return Ok(None);
        }
        self.awaited = "";
        let mut tokens = tokens(text, self.next).peekable();
        // The last token of a line that is cut may be cut too.
        while let Some(token) = tokens.next().filter(|_| !line.is_cut || tokens.peek().is_some()) {
            let depth = self.brackets.len();
            match token.class {
                Class::Unclosed(end) => {
                    (self.next, self.awaited) = (token.at, end);
                    return Ok(None);
                }
                Class::Open if depth == NESTING => return Err(too_deep().at(token.at)),
                Class::Open => self.brackets.extend(token.text.chars()),
                Class::Close if depth == 1 => return Ok(Some(token.end())),
                Class::Close => _ = self.brackets.pop(),
                Class::Comma if self.brackets == ['['] => {
                    let has_puzzles = mem::take(&mut self.cells) >= 81 || self.items_end.is_some();
                    self.items_end = has_puzzles.then_some(token.at);
                }
                Class::Colon if self.cells < 81 => self.cells = 0,
                Class::Quoted(_) => self.cells += token.quoted_cells(),
                class => self.cells += usize::from(class == Class::Word),
            }
            (self.next, self.latest) = (token.end(), Some(token.class));
        }
        // Comments and white space need no second look.
        self.next = if line.is_cut { self.next } else { text.len() };
        Ok(None)
    }
}

/// The puzzle in text beside a value, if there is one. A link may only repeat that of the value.
fn puzzle_in(beside: &Passage) -> Option<Block> {
    let text = Some(beside.text.trim_end()).filter(|it| it.len() >= 81 && !it.contains("://"))?;
    let line = Line { indent: beside.indent, ..Line::new(beside.line, text) };
    let parts = Parts::with_grid(&line).or_else(|| Parts::with_damage(&line))?;
    Some(Block::Line(line, parts))
}
