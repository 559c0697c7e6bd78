//! Rewrites an array literal from Python, JavaScript, C or the like as JSON.

use std::iter;

use serde_json::Value;

pub struct Translation {
    pub text: String,
    /// Where tokens start in the JSON and in the literal, for each change in their distance.
    offsets: Vec<(usize, usize)>,
}

impl Translation {
    pub fn of(literal: &str) -> Self {
        let mut json = Self { text: String::with_capacity(literal.len()), offsets: Vec::new() };
        let mut closers = Vec::new();
        let mut tokens = tokens(literal);
        let mut previous = "[";
        while let Some((at, token)) = tokens.next() {
            let is_closing = matches!(token, "]" | "}" | ")");
            if token == "vec!" || token == "," && !matches!(previous, "[" | ",") {
                previous = if token == "," { token } else { previous };
                continue;
            }
            // Commas are written afresh, as there may be one too many or, from NumPy, none.
            if !is_closing && token != ":" && !matches!(previous, "[" | ":") {
                json.text.push(',');
            }
            json.note(at);
            let mut ahead = tokens.clone().map(|(_, token)| token);
            match token {
                "{" if ahead.nth(1) == Some(":") => json.open('{', '}', &mut closers),
                "[" | "{" | "(" => json.open('[', ']', &mut closers),
                _ if is_closing => json.text.extend(closers.pop()),
                ":" | "," => json.text.push_str(token),
                _ => json.text.push_str(&scalar(token, ahead.next() == Some(":"))),
            }
            previous = if matches!(token, "{" | "(") { "[" } else { token };
        }
        json
    }

    /// The offset in the literal that this one in the JSON comes from.
    pub fn origin(&self, at: usize) -> usize {
        let after = self.offsets.partition_point(|&(json, _)| json <= at);
        self.offsets[..after].last().map_or(0, |(json, literal)| literal + (at - json))
    }

    fn note(&mut self, at: usize) {
        if self.offsets.is_empty() || self.origin(self.text.len()) != at {
            self.offsets.push((self.text.len(), at));
        }
    }

    fn open(&mut self, opener: char, closer: char, closers: &mut Vec<char>) {
        self.text.push(opener);
        closers.push(closer);
    }
}

/// Whether there is nothing but white space and comments.
pub fn is_void(literal: &str) -> bool {
    tokens(literal).next().is_none()
}

fn scalar(token: &str, is_key: bool) -> String {
    let quoted = |quote| token.strip_prefix(quote)?.strip_suffix(quote);
    let number = token.strip_suffix('.').unwrap_or(token);
    match token {
        _ if token.starts_with('"') => token.to_owned(),
        _ if is_key => Value::from(quoted('\'').unwrap_or(token)).to_string(),
        "null" | "None" | "nil" | "undefined" => "null".to_owned(),
        _ if number.parse::<serde_json::Number>().is_ok() => number.to_owned(),
        _ => Value::from(quoted('\'').unwrap_or(token).replace("\\'", "'")).to_string(),
    }
}

/// The punctuation, strings and words of `text`, each with its offset.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut rest = text;
    iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let comment_end = match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => "\n",
                [b'/', b'*', ..] => "*/",
                _ => break,
            };
            rest = rest.split_once(comment_end).map_or("", |(_, after)| after);
        }
        let is_punctuation = |c| "[]{}(),:".contains(c);
        let len = match rest.chars().next()? {
            quote @ ('"' | '\'') => string_len(rest, quote),
            first if is_punctuation(first) => 1,
            _ => rest.find(|c: char| c.is_whitespace() || is_punctuation(c)).unwrap_or(rest.len()),
        };
        let token = (text.len() - rest.len(), &rest[..len]);
        rest = &rest[len..];
        Some(token)
    })
}

/// The length of the string that starts `text`. One that is not closed ends with its line.
fn string_len(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, character) in text.char_indices().skip(1) {
        match character {
            '\n' => return at,
            _ if character == quote && !is_escaped => return at + 1,
            _ => is_escaped = character == '\\' && !is_escaped,
        }
    }
    text.len()
}
