//! Finds where a bracketed value starts and ends, over any number of lines.

use std::mem;

use super::Excerpt;
use crate::read::limits;
use crate::read::options::{Layout, ReadOptions};
use crate::{ReadError, Record};

/// Takes a record, and the name of the variable that it was assigned to.
type Emit<'a> = &'a mut dyn FnMut(Option<&str>, Record);

#[derive(Default)]
pub struct ValueScanner {
    value: Excerpt,
    /// The brackets that are open.
    open: Vec<char>,
    within: Within,
    previous: char,
    /// How many characters of the current line have been read.
    column: usize,
    /// The code before the value, such as `board =`.
    lead: String,
    /// How much the outermost list's first item has held, until its end.
    first_item: Option<usize>,
    /// Whether the outermost list is one of puzzles, whose items are read one by one.
    is_streaming: bool,
    /// Whether the latest value was an object on a line of its own, as in JSON Lines.
    is_line_by_line: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Within {
    #[default]
    Code,
    Text(char),
    Escape(char),
    LineComment,
    BlockComment,
}

impl ValueScanner {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads a line, or the start of one, and says whether it was part of a value.
    pub fn push(
        &mut self,
        line: u64,
        text: &str,
        ends_line: bool,
        options: &ReadOptions,
        emit: Emit<'_>,
    ) -> Result<bool, ReadError> {
        // No object goes on with another object, so this is JSON Lines with a line cut short.
        if self.column == 0
            && text.starts_with("{\"")
            && self.open.last() == Some(&'{')
            && self.previous != ':'
            && self.value.text.starts_with("{\"")
            && let Some(error) = self.abandon()
        {
            emit(None, Record::invalid(error));
        }
        let (mut rest, mut is_value) = (text, self.is_open());
        loop {
            if !self.is_open() {
                let Some(start) = value_start(rest, options.layout == Layout::Json) else { break };
                self.column += rest[..start].chars().count();
                self.lead = rest[..start].trim_matches([' ', '\t', ',']).to_owned();
                self.value = Excerpt { text: String::new(), line, column: self.column };
                (self.first_item, self.is_streaming, is_value) = (Some(0), false, true);
                rest = &rest[start..];
            }
            rest = &rest[self.scan(line, rest, options, emit)?..];
            if rest.is_empty() {
                break;
            }
        }
        if ends_line {
            self.end_line(line, emit);
        }
        Ok(is_value)
    }

    /// Gives up on a value that is still open, and says why.
    pub fn abandon(&mut self) -> Option<ReadError> {
        let bracket = self.open.pop()?;
        (self.open, self.within) = (Vec::new(), Within::Code);
        let error = ReadError::new(format_args!("a `{bracket}` is never closed"));
        Some(self.place_at_end(error.hint("was the text cut short?")))
    }

    /// Reads `text` until the value closes, and returns how much that took.
    fn scan(
        &mut self,
        line: u64,
        text: &str,
        options: &ReadOptions,
        emit: Emit<'_>,
    ) -> Result<usize, ReadError> {
        let mut copied = 0;
        for (at, character) in text.char_indices() {
            self.column += 1;
            if !self.is_code(character, &text[at..]) {
                continue;
            }
            match character {
                '[' | '{' | '(' => self.open.push(character),
                ']' | '}' | ')' => drop(self.open.pop()),
                ':' => self.first_item = self.first_item.map(|_| usize::MAX),
                _ => {}
            }
            if self.open.len() > limits::NESTING {
                self.value.text.push_str(&text[copied..at]);
                let cause = format!("brackets nest more than {} deep", limits::NESTING);
                return Err(self.place_at_end(ReadError::new(cause)));
            }
            let ends_item = character == ',' && self.open == ['['];
            if ends_item && self.first_item.take().is_some_and(|len| len > 81) {
                self.is_streaming = true;
                self.value.text.push_str(&text[copied..at]);
                self.value.text.replace_range(..1, " ");
                copied = at;
            }
            if self.open.is_empty() || ends_item && self.is_streaming {
                let end = if self.is_streaming { at } else { at + 1 };
                self.value.text.push_str(&text[copied..end]);
                copied = at + 1;
                self.finish_value(line, options, emit);
                if self.open.is_empty() {
                    return Ok(copied);
                }
            }
        }
        self.value.text.push_str(&text[copied..]);
        if self.value.text.len() > limits::VALUE {
            let cause = format!("one value is larger than {} MiB", limits::VALUE / limits::MIB);
            let error = ReadError::new(cause).hint("JSON Lines and a plain list have no limit");
            return Err(self.value.cursor().place(error.offset(0)));
        }
        Ok(text.len())
    }

    /// Follows strings and comments, and says whether `character`, which starts `rest`, is in none.
    fn is_code(&mut self, character: char, rest: &str) -> bool {
        let was = self.within;
        self.within = match (was, character) {
            (Within::Code, '"' | '\'') => Within::Text(character),
            (Within::Code, '#') => Within::LineComment,
            (Within::Code, '/') if rest.starts_with("//") => Within::LineComment,
            (Within::Code, '/') if rest.starts_with("/*") => Within::BlockComment,
            (Within::Text(quote), '\\') => Within::Escape(quote),
            (Within::Text(quote), _) if quote == character => Within::Code,
            (Within::Escape(quote), _) => Within::Text(quote),
            (Within::BlockComment, '/') if self.previous == '*' => Within::Code,
            (within, _) => within,
        };
        let is_comment = |within| matches!(within, Within::LineComment | Within::BlockComment);
        let counts =
            !is_comment(self.within) && (was != Within::Code || !character.is_whitespace());
        if counts || was == Within::BlockComment {
            self.previous = character;
        }
        self.first_item = self.first_item.map(|len| len.saturating_add(counts.into()));
        was == Within::Code && self.within == Within::Code
    }

    fn finish_value(&mut self, line: u64, options: &ReadOptions, emit: Emit<'_>) {
        let next = Excerpt { text: String::new(), line, column: self.column };
        let value = mem::replace(&mut self.value, next);
        self.is_line_by_line =
            value.line == line && value.column == 0 && value.text.starts_with("{\"");
        // After a trailing comma there is no item.
        if self.is_streaming && super::literal::is_void(&value.text) {
            return;
        }
        let records = value.records(options, self.lead.is_empty() || self.is_streaming);
        let name = variable(&self.lead).filter(|_| records.len() == 1 && !self.is_streaming);
        records.into_iter().for_each(|record| emit(name, record));
    }

    fn end_line(&mut self, line: u64, emit: Emit<'_>) {
        self.column = 0;
        if self.within != Within::BlockComment {
            self.within = Within::Code;
        }
        let is_cut_short = self.is_line_by_line
            && self.value.line == line
            && self.value.text.starts_with("{\"")
            && !self.is_streaming;
        if is_cut_short && let Some(error) = self.abandon() {
            emit(None, Record::invalid(error));
        } else if self.is_open() {
            self.value.text.push('\n');
        }
    }

    fn place_at_end(&self, error: ReadError) -> ReadError {
        self.value.cursor().place(error.offset(self.value.text.trim_end().len()))
    }
}

/// Where a value starts in `text`. A short flat list is left to be read as a row of a grid.
fn value_start(text: &str, is_json: bool) -> Option<usize> {
    let brackets = text.match_indices(['[', '{', '(']).take(8);
    brackets.map(|(at, _)| at).find(|&at| {
        let (lead, value) = (text[..at].trim_matches([' ', '\t', ',']), &text[at..]);
        let inside = value[1..].trim_start();
        let is_assigned = lead.ends_with(['=', '(', '!', ':']) || lead.ends_with("return");
        let is_typed = value.starts_with('{') && (lead.ends_with(']') || lead.ends_with("]int"));
        let is_word = |word: &&str| inside.starts_with(word);
        let holds_values = match value.as_bytes()[0] {
            b'(' => inside.starts_with('(') || inside.is_empty() && lead.ends_with('='),
            _ => {
                inside.is_empty()
                    || inside.starts_with(['[', '{', '(', '"', '\'', '#', '/'])
                    || inside.starts_with(|c: char| c.is_ascii_digit())
                    || ["null", "None", "-1", "vec!"].iter().any(is_word)
                    || value.starts_with('{') && inside.contains(':')
            }
        };
        let close = value.bytes().take(80).position(|byte| b"]})".contains(&byte));
        let is_row = close.is_some_and(|close| !value[1..close].contains(['[', '{', '(', ':']));
        // What stands before it must not be a puzzle, or a line of CSV.
        let is_code = lead.len() < 70 && !lead.contains(['\t', '"', '#']) && !lead.contains("//");
        let is_wording = lead.ends_with([':', '!'])
            && !inside.starts_with(['[', '{', '"'])
            && !lead.ends_with("vec!");
        lead.is_empty() && is_json
            || (lead.is_empty() || is_code && !is_wording && (is_assigned || is_typed))
                && holds_values
                && !is_row
    })
}

/// The variable in code such as `int grid[9][9] =`.
fn variable(lead: &str) -> Option<&str> {
    let declared = lead.split_once('=').map_or(lead, |(declared, _)| declared);
    let declared = declared.split_once(':').map_or(declared, |(declared, _)| declared);
    let mut words = declared.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| word.starts_with(char::is_alphabetic))
}
