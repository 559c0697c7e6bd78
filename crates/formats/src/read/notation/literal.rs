//! The tokens of JSON, and of the array literals of Python, JavaScript, C, MATLAB and the like.
//!
//! One set of rules serves them all, as a puzzle needs only lists, keys, strings and numbers.

use std::iter;

use super::signs::{Ascii, CELL};

/// How a string is quoted. The first three may run over several lines, and the last two are those
/// of JSON that is itself inside a string or an HTML attribute.
const QUOTES: [&str; 7] = ["\"\"\"", "'''", "`", "\"", "'", "\\\"", "&quot;"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Open,
    Close,
    Comma,
    Semicolon,
    /// `:`, `=` or `=>`, after a key.
    Colon,
    /// A string, in quotation marks of this length.
    Quoted(usize),
    /// A number or a name.
    Word,
    /// A string or a comment that goes on past the end of the text, until this comes.
    Unclosed(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Its offset, in bytes.
    pub at: usize,
    pub text: &'a str,
    pub class: Class,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }

    /// What is inside its quotation marks.
    pub fn content(self) -> Self {
        let Class::Quoted(len) = self.class else { return self };
        let (quote, rest) = self.text.split_at(len);
        let text = rest.strip_suffix(quote).unwrap_or(rest);
        Self { at: self.at + len, text, class: Class::Word }
    }

    /// How many cells a string stands for. One without any is a blank.
    pub fn quoted_cells(self) -> usize {
        self.content().text.count(CELL).max(1)
    }
}

/// The tokens of `text` from the offset `at` on, without white space and comments.
pub fn tokens(text: &str, mut at: usize) -> impl Iterator<Item = Token<'_>> + Clone {
    iter::from_fn(move || {
        loop {
            let (class, len) = first_token(text.get(at..)?)?;
            at += len;
            if let Some(class) = class {
                return Some(Token { at: at - len, text: &text[at - len..at], class });
            }
        }
    })
}

/// The class and the length of what starts `text`. White space and comments have no class.
fn first_token(text: &str) -> Option<(Option<Class>, usize)> {
    let starts = |quote: &str| quote.bytes().eq(text.bytes().take(quote.len()));
    let line_len = || text.find('\n').unwrap_or(text.len());
    let until = |start: usize, end: &'static str, class| match text[start..].find(end) {
        Some(len) => (class, start + len + end.len()),
        None => (Some(Class::Unclosed(end)), text.len()),
    };
    Some(match *text.as_bytes() {
        [] => return None,
        [b'[' | b'{' | b'(', ..] => (Some(Class::Open), 1),
        [b']' | b'}' | b')', ..] => (Some(Class::Close), 1),
        [b',', ..] => (Some(Class::Comma), 1),
        [b';', ..] => (Some(Class::Semicolon), 1),
        [b':' | b'=', ..] => (Some(Class::Colon), 1),
        // MATLAB goes on in the next line.
        [b' ', b'.', b'.', b'.', b'\n', ..] => (None, 4),
        [b'\0'..=b' ' | b'|' | b'>', ..] => (None, 1),
        [b'/', b'*', ..] => until(2, "*/", None),
        [b'#', ..] | [b'/', b'/', ..] | [b'%', b' ' | b'%', ..] => (None, line_len()),
        [b'-', b'-', b' ', b'A'..=b'z', ..] => (None, line_len()),
        _ => match QUOTES.iter().enumerate().find(|(_, quote)| starts(quote)) {
            Some((..3, quote)) => until(quote.len(), quote, Some(Class::Quoted(quote.len()))),
            Some((_, quote)) => (Some(Class::Quoted(quote.len())), string_len(text, quote)),
            None => match text.find(ends_word) {
                Some(0) => (None, text.chars().next()?.len_utf8()),
                len => (Some(Class::Word), len.unwrap_or(text.len())),
            },
        },
    })
}

fn ends_word(sign: char) -> bool {
    matches!(sign, '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | ':' | '=' | '"' | '|' | '\\')
        || sign.is_whitespace()
}

/// The length of the string that starts `text`. One that is not closed ends with its line.
fn string_len(text: &str, quote: &str) -> usize {
    let (bytes, mut at) = (text.as_bytes(), quote.len());
    while let Some(skipped) = memchr::memchr3(quote.as_bytes()[0], b'\\', b'\n', &bytes[at..]) {
        at += skipped;
        match bytes[at..] {
            [b'\n', ..] => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            [b'\\', b'!'..=b'~', ..] => at += 2,
            _ => at += 1,
        }
    }
    text.len()
}
