//! Finds where bracketed values end, over any number of lines, and any number of them on a line.

use super::block::Block;
use crate::ReadError;
use crate::read::classify::{Parts, continues_value, value_start};
use crate::read::notation::literal::{Class, tokens};
use crate::read::notation::{count, is_cell};
use crate::read::{Line, Passage, limits};

#[derive(Default)]
pub struct Values {
    /// Whether the user has said that the input is JSON.
    is_json: bool,
    /// What is not in a block yet. It starts where the open value, or what is left of it, does.
    text: Passage,
    open: Option<Value>,
    /// Whether the latest value was an object on a line of its own, as in JSON Lines.
    is_line_by_line: bool,
}

#[derive(Default)]
struct Value {
    /// The code before it, such as `board =`.
    lead: String,
    /// The offset of the next token.
    next: usize,
    /// The brackets that are open.
    brackets: Vec<char>,
    latest: Option<Class>,
    /// What has to come before a string or a comment of several lines is worth another look.
    awaited: Option<&'static str>,
    /// How many cells have come in a row in an item of the outermost list.
    cells: usize,
    /// Once that is a puzzle's worth, the offset of the comma after the latest whole item.
    items_end: Option<usize>,
    /// Whether items have left already.
    is_streaming: bool,
}

impl Values {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, ..Self::default() }
    }

    /// Takes `line` if it goes on with an open value, and says whether it did.
    pub fn go_on(&mut self, line: &Line, blocks: &mut Vec<Block>) -> Result<bool, ReadError> {
        let Some(value) = &self.open else { return Ok(false) };
        let is_bare = value.brackets.len() == 1 && value.latest == Some(Class::Open);
        let is_object = |text: &str| text.starts_with("{\"");
        // No object goes on with another object, so this is JSON Lines with a line cut short.
        let is_next_object = is_object(&line.text)
            && is_object(&self.text.text)
            && value.brackets.last() == Some(&'{')
            && value.latest != Some(Class::Colon);
        if is_bare && !self.is_json && !continues_value(&line.text) {
            *self = Self::new(false);
        } else if is_next_object && line.indent == 0 {
            self.abandon(blocks);
        } else {
            return self.push(line, blocks).map(|()| true);
        }
        Ok(false)
    }

    /// Takes a line on which a value starts or goes on.
    pub fn push(&mut self, line: &Line, blocks: &mut Vec<Block>) -> Result<(), ReadError> {
        self.text.extend(line);
        let (text, mut cursor, mut done) = (&self.text.text, self.text.cursor(), 0);
        while done < text.len() {
            let Some(value) = &mut self.open else {
                let start = value_start(&text[done..], self.is_json).map(|len| done + len);
                let lead = cursor.passage(done..start.unwrap_or(text.len()));
                done += lead.text.len();
                blocks.extend(puzzle_in(&lead));
                let lead = lead.text.trim_matches([' ', '\t', ',']).to_owned();
                self.open = start.map(|next| Value { lead, next, ..Value::default() });
                continue;
            };
            let end =
                value.scan(text, line).map_err(|error| cursor.place(error.offset(value.next)))?;
            let Some(end) = end else {
                if let Some(comma) = value.items_end.filter(|&comma| comma > done) {
                    blocks.push(Block::Items(cursor.passage(done..comma)));
                    (done, value.is_streaming) = (comma, true);
                }
                value.items_end = value.items_end.and(Some(0));
                value.next -= done;
                break;
            };
            let (whole, lead) = (cursor.passage(done..end), std::mem::take(&mut value.lead));
            self.is_line_by_line =
                whole.line == line.number && whole.indent == 0 && whole.text.starts_with("{\"");
            blocks.push(if value.is_streaming {
                Block::Items(whole)
            } else {
                Block::Value { text: whole, lead }
            });
            (done, self.open) = (end, None);
        }
        cursor.advance_to(done);
        (self.text.line, self.text.indent) = (cursor.line, cursor.indent);
        self.text.text.drain(..done);
        if self.text.text.len() > limits::VALUE {
            let cause = format!("one value is larger than {} MiB", limits::VALUE / limits::MIB);
            let error = ReadError::new(cause).hint("JSON Lines and a plain list have no limit");
            return Err(self.text.cursor().place(error.offset(0)));
        }
        if self.is_line_by_line
            && !line.is_cut
            && self.text.line == line.number
            && self.text.text.starts_with("{\"")
        {
            self.abandon(blocks);
        }
        Ok(())
    }

    /// Gives up on a value that is still open.
    pub fn abandon(&mut self, blocks: &mut Vec<Block>) {
        let text = std::mem::take(&mut self.text);
        let Some(Value { lead, brackets, latest, .. }) = self.open.take() else { return };
        if let Some(bracket) =
            brackets.last().filter(|_| lead.is_empty() || latest != Some(Class::Open))
        {
            let error = ReadError::new(format_args!("a `{bracket}` is never closed"));
            let error = error.hint("was the text cut short?").offset(text.text.trim_end().len());
            blocks.push(Block::unreadable(text.cursor().place(error)));
        }
    }
}

impl Value {
    /// Follows the tokens that `line` has added to `text`, and returns the value's end if it comes.
    fn scan(&mut self, text: &str, line: &Line) -> Result<Option<usize>, ReadError> {
        if self.awaited.is_some_and(|end| !line.text.contains(end)) {
            return Ok(None);
        }
        self.awaited = None;
        let mut tokens = tokens(text, self.next).peekable();
        // The last token of a line that is cut may be cut too.
        while let Some(token) = tokens.next().filter(|_| !line.is_cut || tokens.peek().is_some()) {
            match token.class {
                Class::Unclosed(end) => {
                    (self.next, self.awaited) = (token.at, Some(end));
                    return Ok(None);
                }
                Class::Open if self.brackets.len() == limits::NESTING => {
                    return Err(limits::too_deep());
                }
                Class::Open => self.brackets.extend(token.text.chars()),
                Class::Close if self.brackets.len() == 1 => return Ok(Some(token.end())),
                Class::Close => drop(self.brackets.pop()),
                Class::Comma if self.brackets == ['['] => {
                    let has_puzzles =
                        std::mem::take(&mut self.cells) >= 81 || self.items_end.is_some();
                    self.items_end = has_puzzles.then_some(token.at);
                }
                Class::Colon if self.cells < 81 => self.cells = 0,
                Class::Quoted(_) => self.cells += count(token.content().as_bytes(), is_cell).max(1),
                Class::Word => self.cells += 1,
                _ => {}
            }
            (self.next, self.latest) = (token.end(), Some(token.class));
        }
        // Comments and white space need no second look.
        if !line.is_cut {
            self.next = text.len();
        }
        Ok(None)
    }
}

/// The puzzle in text beside a value, if there is one. A link may only repeat that of the value.
fn puzzle_in(beside: &Passage) -> Option<Block> {
    let text =
        Some(beside.text.trim_end()).filter(|text| text.len() >= 81 && !text.contains("://"))?;
    let mut line = Line::new(beside.line, text);
    line.indent = beside.indent;
    let parts = Parts::with_grid(&line).or_else(|| Parts::with_damage(&line))?;
    Some(Block::Line { line, parts, expects_answer: false })
}
