//! What stands beside a puzzle: its name, its id, its answer, and anything else.

use std::borrow::Cow;
use std::sync::Arc;

use ninebit_core::Grid;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: Arc<str>,
    pub role: Role,
    /// A string, unless the input was JSON.
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Id,
    Name,
    /// The solution that a data set claims.
    Answer,
    Other,
}

impl Role {
    /// The role that a heading such as `Title` or `solutions` stands for.
    pub fn of(heading: &str) -> Self {
        match heading.to_ascii_lowercase().as_str() {
            "id" => Self::Id,
            "name" | "title" => Self::Name,
            "solution" | "solutions" | "answer" | "answers" => Self::Answer,
            _ => Self::Other,
        }
    }
}

impl Column {
    /// A column whose role follows from its heading.
    pub fn new(heading: &str, value: impl Into<Value>) -> Self {
        Self { heading: heading.into(), role: Role::of(heading), value: value.into() }
    }

    pub fn text(&self) -> Cow<'_, str> {
        match &self.value {
            Value::String(text) => text.into(),
            Value::Null => "".into(),
            other => other.to_string().into(),
        }
    }

    /// The value as a grid, if it is one.
    pub fn grid(&self) -> Option<Grid> {
        Grid::from_ascii(self.value.as_str()?.as_bytes().try_into().ok()?)
    }
}
