//! A value taken apart one level at a time, so that every part still knows its place in the text.

use std::borrow::Cow;
use std::{iter, mem};

use serde_json::Value;

use crate::read::notation::literal::Class::{self, Close, Colon, Comma, Open, Quoted, Word};
use crate::read::notation::literal::{Token, tokens};
use crate::read::notation::{Ascii, CellText, DIGIT};

/// A scalar, or a pair of brackets with all that is inside. Its offset is in the whole value.
pub type Node<'a> = Token<'a>;

/// An item of a list, whose key is empty, or a member of an object.
#[derive(Clone, Debug)]
pub struct Member<'a> {
    pub key: Cow<'a, str>,
    pub node: Node<'a>,
    /// How many semicolons come before it. In MATLAB, each ends a row.
    pub row: usize,
}

impl Member<'_> {
    pub fn is_item(&self) -> bool {
        self.key.is_empty() || self.key.parse::<i64>().is_ok()
    }
}

impl<'a> Node<'a> {
    /// The list or object that is all of `text`.
    pub fn root(text: &'a str) -> Self {
        Self { at: 0, text, class: Open }
    }

    pub fn is_scalar(self) -> bool {
        self.class != Open
    }

    pub fn is_string(self) -> bool {
        matches!(self.class, Quoted(_))
    }

    /// Whether it is a list, or an object that is keyed by index.
    pub fn is_series(self) -> bool {
        self.members().all(|member| member.is_item())
    }

    /// A string without its quotes and escapes, or any other scalar as it is written.
    pub fn scalar(self) -> Option<Cow<'a, str>> {
        let text = self.is_scalar().then(|| self.content().text)?;
        let unescaped = || serde_json::from_str(&format!("\"{}\"", text.replace("\\'", "'"))).ok();
        Some(text.contains('\\').then(unescaped).flatten().map_or(text.into(), Cow::Owned))
    }

    /// The JSON inside it if it is a string that holds some, or else itself.
    pub fn unwrapped(self) -> Self {
        let inside = Self { class: Open, ..self.content() };
        if inside.text.starts_with(['{', '[']) && inside.text.contains('"') { inside } else { self }
    }

    /// What is in its brackets. A name before a value is left out, as in `vec![1]` or `Just 5`.
    pub fn members(self) -> impl Iterator<Item = Member<'a>> + Clone {
        let mut tokens = tokens(if self.is_scalar() { "" } else { self.text }, 1).peekable();
        let (mut row, mut follows_value) = (0, false);
        iter::from_fn(move || {
            let mut key = Cow::from("");
            let node = loop {
                let mut node = tokens.next()?;
                let mut depth = i32::from(node.class == Open);
                while depth > 0
                    && let Some(inner) = tokens.next()
                {
                    depth += i32::from(inner.class == Open) - i32::from(inner.class == Close);
                    node.text = &self.text[node.at..inner.end()];
                }
                node.at += self.at;
                match (node.class, tokens.peek().map(|next| next.class)) {
                    (Close | Class::Unclosed(_), _) => return None,
                    (Class::Semicolon, _) => row += 1,
                    // Two commas in a row have a blank between them.
                    (Comma, _) if !mem::take(&mut follows_value) => {
                        break Self { text: "", ..node };
                    }
                    (Comma | Colon, _) => {}
                    (_, Some(Colon)) => key = node.scalar().unwrap_or(node.text.into()),
                    (_, Some(Open | Quoted(_) | Word)) if node.is_name() => {}
                    _ => break node,
                }
            };
            follows_value = node.class != Comma;
            Some(Member { key, node, row })
        })
    }

    fn is_name(self) -> bool {
        let is_word = self.class == Word && self.text.starts_with(char::is_alphabetic);
        is_word && self.text.len() < 40 && !CellText::of_text(self.text).is_sound()
            || self.text == "[]"
    }

    /// The value as compact JSON, with each number as it is written.
    pub fn to_json(self) -> String {
        let Some(text) = self.scalar() else {
            let items = self.members().map(|item| (Value::from(item.key), item.node.to_json()));
            if self.members().all(|item| item.key.is_empty()) && self.text != "{}" {
                return format!("[{}]", Vec::from_iter(items.map(|(_, json)| json)).join(","));
            }
            let pairs: Vec<_> = items.map(|(key, json)| format!("{key}:{json}")).collect();
            return format!("{{{}}}", pairs.join(","));
        };
        // Many programs would round a longer whole number.
        let is_long = text.len() > 18 && text.is_all(DIGIT);
        match &*text {
            word if self.is_string() || is_long => Value::from(word).to_string(),
            "None" | "nil" | "undefined" => "null".into(),
            word if serde_json::from_str::<Value>(word).is_ok() => word.into(),
            word => Value::from(word).to_string(),
        }
    }
}
