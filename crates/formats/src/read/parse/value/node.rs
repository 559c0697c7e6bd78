//! A value taken apart one level at a time, so that every part still knows its place in the text.

use std::borrow::Cow;
use std::iter;

use serde_json::Value;

use crate::read::notation::Written;
use crate::read::notation::literal::{Class, Token, tokens};

/// A scalar, or a pair of brackets with all that is inside.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    /// Its offset in the whole value.
    pub at: usize,
    pub text: &'a str,
    /// That of its first token.
    class: Class,
}

/// An item of a list, whose key is empty, or a member of an object.
#[derive(Clone, Debug)]
pub struct Member<'a> {
    pub key: Cow<'a, str>,
    pub node: Node<'a>,
    /// How many semicolons come before it. In MATLAB, each ends a row.
    pub row: usize,
}

impl<'a> Node<'a> {
    /// The list or object that is all of `text`.
    pub fn root(text: &'a str) -> Self {
        Self { at: 0, text, class: Class::Open }
    }

    pub fn is_scalar(self) -> bool {
        self.class != Class::Open
    }

    /// Whether it is a list, or an object that is keyed by index.
    pub fn is_series(self) -> bool {
        self.members().all(|member| member.key.is_empty() || member.key.parse::<i64>().is_ok())
    }

    pub fn is_string(self) -> bool {
        matches!(self.class, Class::Quoted(_))
    }

    /// A string without its quotes and escapes, or any other scalar as it is written.
    pub fn scalar(self) -> Option<Cow<'a, str>> {
        let content = self.is_scalar().then(|| self.content().text)?;
        let unescaped =
            || serde_json::from_str(&format!("\"{}\"", content.replace("\\'", "'"))).ok();
        Some(content.contains('\\').then(unescaped).flatten().map_or(content.into(), Cow::Owned))
    }

    /// What is inside its quotation marks.
    pub fn content(self) -> Self {
        let Class::Quoted(len) = self.class else { return self };
        let text = Token { at: 0, text: self.text, class: self.class }.content();
        Self { at: self.at + len, text, class: Class::Word }
    }

    /// The JSON inside it, if it is a string that holds some.
    pub fn embedded(self) -> Option<Self> {
        let content = self.content();
        let is_json =
            self.is_string() && content.text.starts_with(['{', '[']) && content.text.contains('"');
        is_json.then_some(Self { class: Class::Open, ..content })
    }

    /// What is in its brackets. A name before a value is left out, as in `vec![1]` or `Just 5`.
    pub fn members(self) -> impl Iterator<Item = Member<'a>> + Clone {
        let mut tokens = tokens(if self.is_scalar() { "" } else { self.text }, 1).peekable();
        let (mut row, mut follows_value) = (0, false);
        iter::from_fn(move || {
            let mut key = Cow::from("");
            loop {
                let Token { at, text, class } = tokens.next()?;
                let mut node = Self { at: self.at + at, text, class };
                match class {
                    Class::Close | Class::Unclosed(_) => return None,
                    // Two commas in a row have a blank between them.
                    Class::Comma if !std::mem::take(&mut follows_value) => {
                        return Some(Member {
                            key,
                            node: Self { text: "", class: Class::Word, ..node },
                            row,
                        });
                    }
                    Class::Semicolon => row += 1,
                    Class::Comma | Class::Colon => {}
                    _ => {
                        let (mut depth, mut end) =
                            (usize::from(class == Class::Open), at + text.len());
                        while depth > 0
                            && let Some(inner) = tokens.next()
                        {
                            depth = depth + usize::from(inner.class == Class::Open)
                                - usize::from(inner.class == Class::Close);
                            end = inner.end();
                        }
                        node.text = &self.text[at..end];
                        match tokens.peek().map(|next| next.class) {
                            Some(Class::Colon) => key = node.scalar().unwrap_or(node.text.into()),
                            Some(Class::Open | Class::Quoted(_) | Class::Word)
                                if node.is_name() => {}
                            _ => {
                                follows_value = true;
                                return Some(Member { key, node, row });
                            }
                        }
                    }
                }
            }
        })
    }

    fn is_name(self) -> bool {
        let is_word = self.class == Class::Word && self.text.starts_with(char::is_alphabetic);
        self.text == "[]"
            || is_word && self.text.len() < 40 && !Written::new(self.text).cell.is_sound()
    }

    /// The value as compact JSON, with each number as it is written.
    pub fn to_json(self) -> String {
        let Some(text) = self.scalar() else {
            let is_object =
                self.members().any(|member| !member.key.is_empty()) || self.text == "{}";
            let member = |Member { key, node, .. }: Member<'_>| match is_object {
                true => format!("{}:{}", Value::from(key), node.to_json()),
                false => node.to_json(),
            };
            let members = self.members().map(member).collect::<Vec<_>>().join(",");
            return if is_object { format!("{{{members}}}") } else { format!("[{members}]") };
        };
        // Many programs would round a longer whole number.
        let is_long = text.len() > 18 && text.bytes().all(|byte| byte.is_ascii_digit());
        match &*text {
            _ if self.is_string() || is_long => Value::from(text).to_string(),
            "None" | "nil" | "undefined" => "null".into(),
            word if serde_json::from_str::<Value>(word).is_ok() => word.into(),
            word => Value::from(word).to_string(),
        }
    }
}
