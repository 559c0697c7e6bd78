//! Where JSON or an array literal starts, whatever code or prose stands before it.

use std::iter;

use crate::read::limits;
use crate::read::notation::literal::{Class, Token, tokens};
use crate::read::notation::{FEWEST_CELLS, Written, count, is_cell, resembles_puzzle};

/// How many bytes after a bracket decide whether it starts a value.
const LOOKAHEAD: usize = 400;

/// The cells of the smallest Sudoku, which gets a message.
const FEWEST_NESTED_CELLS: usize = 16;

const KEYWORDS: [&str; 5] = ["true", "false", "new", "Just", "Some"];

/// The first byte of the first value in `text`. With `is_json`, any bracket that starts it will do.
pub fn value_start(text: &str, is_json: bool) -> Option<usize> {
    let indent = text.len() - text.trim_start_matches([' ', '\t', ',']).len();
    let mut brackets = memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes());
    brackets.find(|&at| is_json && at == indent || starts_value(text, at, at == indent))
}

/// Whether a line goes on with data, after a bracket that was last on its line.
pub fn continues_value(text: &str) -> bool {
    let Some(classes) = data(text).map(|token| Some(token?.class)).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    match classes.as_slice() {
        [] | [Class::Open, ..] => true,
        [.., Class::Semicolon] => false,
        _ => classes.iter().any(|class| *class != Class::Word),
    }
}

fn starts_value(text: &str, at: usize, is_first: bool) -> bool {
    let (rest, is_round) = (&text[at..], text[at..].starts_with('('));
    let (mut depth, mut cells, mut has_structure, mut last) = (0, 0, false, Class::Open);
    for token in data(rest) {
        let Some(token) = token else { return false };
        last = token.class;
        match token.class {
            // In a call, the value is one of the arguments.
            Class::Open | Class::Quoted(_) if is_round && token.text != "(" => return false,
            Class::Open if depth == limits::NESTING => return true,
            Class::Open => (has_structure, depth) = (has_structure || depth > 0, depth + 1),
            Class::Close if depth > 1 => depth -= 1,
            // A short flat list is left to be read as a row of a grid.
            Class::Close => {
                let is_alone =
                    is_first && rest[token.end()..].trim_matches([' ', '\t', '\n', ',']).is_empty();
                let fewest = if has_structure { FEWEST_NESTED_CELLS } else { FEWEST_CELLS };
                return cells >= fewest || is_alone && (has_structure || cells == 0);
            }
            Class::Colon => has_structure = true,
            Class::Quoted(_) => cells += count(token.content().as_bytes(), is_cell).max(1),
            Class::Word if !is_round && token.text.bytes().all(is_cell) => {
                cells += token.text.len()
            }
            Class::Word => cells += 1,
            _ => {}
        }
    }
    let is_unfinished = is_first || cells >= 9 || !matches!(last, Class::Word | Class::Quoted(_));
    let follows_puzzle =
        || text[..at].split([' ', ',', ';', '\t']).any(|w| resembles_puzzle(w.as_bytes()));
    rest.len() > LOOKAHEAD || is_unfinished && !follows_puzzle()
}

/// The first tokens of `text`, with `None` for each that belongs to prose or to a statement.
fn data(text: &str) -> impl Iterator<Item = Option<Token<'_>>> {
    let head = (0..=LOOKAHEAD).rev().find_map(|end| text.get(..end.min(text.len())));
    let (mut tokens, mut previous) = (tokens(head.unwrap_or_default(), 0).peekable(), None);
    iter::from_fn(move || {
        let token = tokens.next()?;
        let is_name = token.class == Class::Word && token.text.starts_with(char::is_alphabetic);
        let is_data = match (previous.replace(token.class), tokens.peek().map(|next| next.class)) {
            (_, None) if text.len() > LOOKAHEAD => true,
            // The rows in such a string are better read as lines.
            _ if matches!(token.class, Class::Unclosed(end) if end != "*/") => false,
            _ if !is_name || Written::new(token.text).cell.is_sound() => true,
            _ if text[token.end()..].starts_with("://") => false,
            (Some(Class::Colon), _) | (_, Some(Class::Colon | Class::Open | Class::Quoted(_))) => {
                true
            }
            _ => KEYWORDS.contains(&token.text) || token.text.bytes().all(is_cell),
        };
        Some(is_data.then_some(token))
    })
}
