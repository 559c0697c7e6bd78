//! JSON taken apart one level at a time, so that every value still knows its place in the text.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::read::limits;

#[derive(Clone, Copy, Debug)]
pub struct Node<'a>(&'a RawValue);

impl<'a> Node<'a> {
    pub fn parse(text: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(text).map(Self)
    }

    pub fn json(self) -> &'a str {
        self.0.get()
    }

    /// Its offset in `whole`, of which it is a part.
    pub fn offset_in(self, whole: &str) -> usize {
        self.json().as_ptr().addr() - whole.as_ptr().addr()
    }

    pub fn is_list(self) -> bool {
        self.json().starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.json().starts_with('{')
    }

    /// A string without its quotes, or any other scalar as it is written.
    pub fn scalar(self) -> Option<Cow<'a, str>> {
        match self.json().strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(text) if !text.contains('\\') => Some(text.into()),
            Some(text) => Some(serde_json::from_str(self.json()).map_or(text.into(), Cow::Owned)),
            None => (!self.is_list() && !self.is_object()).then(|| self.json().into()),
        }
    }

    /// The members of an object, or the items of a list with empty keys. `None` if too many.
    pub fn children(self) -> Option<Vec<(String, Self)>> {
        serde_json::from_str::<Children<'a>>(self.json()).ok().map(|children| children.0)
    }
}

struct Children<'a>(Vec<(String, Node<'a>)>);

impl<'a> Children<'a> {
    fn add<E: de::Error>(&mut self, key: String, value: &'a RawValue) -> Result<(), E> {
        self.0.push((key, Node(value)));
        if self.0.len() > limits::ITEMS { Err(E::custom("too many items")) } else { Ok(()) }
    }
}

impl<'a> Deserialize<'a> for Children<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Children<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            self.add(String::new(), item)?;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = members.next_entry()? {
            self.add(key, value)?;
        }
        Ok(self)
    }
}
