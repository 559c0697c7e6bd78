//! Where JSON or an array literal starts, whatever code or prose stands before it.

use std::iter;

use crate::read::limits;
use crate::read::notation::literal::Class::{self, Close, Colon, Open, Quoted, Word};
use crate::read::notation::literal::{Token, tokens};
use crate::read::notation::{Ascii, CELL, CellText, FEWEST_CELLS, resembles_puzzle};

/// How many bytes after a bracket decide whether it starts a value.
const LOOKAHEAD: usize = 400;

/// The cells of the smallest Sudoku, which gets a message.
const FEWEST_NESTED_CELLS: usize = 16;

const KEYWORDS: [&str; 5] = ["true", "false", "new", "Just", "Some"];

/// The first byte of the first value in `text`. With `is_json`, any bracket that starts it will do.
pub fn start(text: &str, is_json: bool) -> Option<usize> {
    let indent = text.len() - text.trim_start_matches([' ', '\t', ',']).len();
    let mut brackets = memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes());
    brackets.find(|&at| is_json && at == indent || starts_at(text, at, at == indent))
}

/// Whether a line goes on with data, after a bracket that was last on its line.
pub fn goes_on(text: &str) -> bool {
    match data(text).map(|token| Some(token?.class)).collect::<Option<Vec<_>>>().as_deref() {
        Some([] | [Open, ..]) => true,
        Some([.., Class::Semicolon]) | None => false,
        Some(classes) => classes.iter().any(|class| *class != Word),
    }
}

fn starts_at(text: &str, at: usize, is_first: bool) -> bool {
    let (rest, is_round) = (&text[at..], text[at..].starts_with('('));
    // The lines in a call or in a block of code are better read one by one.
    if rest[1..].trim().is_empty() && (is_round || text[..at].trim_end().ends_with(')')) {
        return false;
    }
    let (mut depth, mut cells, mut has_structure, mut last) = (0, 0, false, Open);
    for token in data(rest) {
        let Some(token) = token else { return false };
        last = token.class;
        match token.class {
            // In a call, the value is one of the arguments.
            Open | Quoted(_) if is_round && token.text != "(" => return false,
            Open if depth == limits::NESTING => return true,
            Open => (has_structure, depth) = (has_structure || depth > 0, depth + 1),
            Close if depth > 1 => depth -= 1,
            // A short flat list is left to be read as a row of a grid.
            Close => {
                let is_alone = is_first && rest[token.end()..].is_all(" \t\n,");
                let fewest = if has_structure { FEWEST_NESTED_CELLS } else { FEWEST_CELLS };
                return cells >= fewest || is_alone && (has_structure || cells == 0);
            }
            Colon => has_structure = true,
            Quoted(_) => cells += token.quoted_cells(),
            Word if !is_round && token.text.is_all(CELL) => cells += token.text.len(),
            _ => cells += usize::from(token.class == Word),
        }
    }
    let is_unfinished = is_first || cells >= 9 || !matches!(last, Word | Quoted(_));
    let mut before = text[..at].split([' ', ',', ';', '\t']).map(str::as_bytes);
    rest.len() > LOOKAHEAD || is_unfinished && !before.any(resembles_puzzle)
}

/// The first tokens of `text`, with `None` for each that belongs to prose or to a statement.
fn data(text: &str) -> impl Iterator<Item = Option<Token<'_>>> {
    let head = (0..=LOOKAHEAD).rev().find_map(|end| text.get(..end.min(text.len())));
    let (mut tokens, mut previous) = (tokens(head.unwrap_or_default(), 0).peekable(), None);
    iter::from_fn(move || {
        let token = tokens.next()?;
        let is_name = token.class == Word && token.text.starts_with(char::is_alphabetic);
        let is_data = match (previous.replace(token.class), tokens.peek().map(|next| next.class)) {
            (_, None) if text.len() > LOOKAHEAD => true,
            // The rows in such a string are better read as lines.
            _ if matches!(token.class, Class::Unclosed(end) if end != "*/") => false,
            _ if !is_name || CellText::of_text(token.text).is_sound() => true,
            _ if text[token.end()..].starts_with("://") => false,
            (Some(Colon), _) | (_, Some(Colon | Open | Quoted(_))) => true,
            _ => KEYWORDS.contains(&token.text) || token.text.is_all(CELL),
        };
        Some(is_data.then_some(token))
    })
}
