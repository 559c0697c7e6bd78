//! What stands beside a puzzle: its name, its id, its answer, and anything else.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use ninebit_core::Grid;
use serde_json::Value;

use super::shadow::Shadowed;
use super::{Problem, field};

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: Arc<str>,
    pub role: Role,
    /// A string, unless the input was JSON.
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Id,
    Name,
    /// The solution that a data set claims.
    Answer,
    Other,
}

impl Role {
    /// The role that a heading such as `Title` or `solved_grid` stands for.
    pub fn of(heading: &str) -> Self {
        const ANSWER: [&str; 7] =
            ["solution", "solutions", "answer", "answers", "solved", "sol", "expected"];
        let heading = heading.trim().to_ascii_lowercase();
        let mut words = heading.split(|c: char| !c.is_alphabetic());
        match heading.as_str() {
            "id" => Self::Id,
            "name" | "title" => Self::Name,
            _ if words.any(|word| ANSWER.contains(&word)) => Self::Answer,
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
        self.read_grid().ok()
    }

    /// The value as a grid, or why it is none.
    pub fn read_grid(&self) -> Result<Grid, Problem> {
        let record = field::parse(&Shadowed::new(self.text())).map_err(|fault| *fault.problem)?;
        Ok(record.givens().unwrap_or_default())
    }

    /// Gives each of one record's columns a heading of its own, and each role to one column.
    pub(super) fn settle(columns: &mut [Self]) {
        let is_grid = |column: &Self| field::resembles_puzzle(column.text().as_bytes());
        let first = |role| columns.iter().position(|column| column.role == role);
        // The grid is the answer, whatever it is called, and not a count called `solutions`.
        let named =
            columns.iter().position(|column| column.role == Role::Answer && is_grid(column));
        let is_full = |column: &Self| field::Look::of_text(&column.text()) == field::Look::Full;
        let answer = named.or_else(|| columns.iter().position(is_full)).or(first(Role::Answer));
        let holders = [(first(Role::Id), Role::Id), (first(Role::Name), Role::Name)];
        let holders = [(answer, Role::Answer), holders[0], holders[1]];
        let mut taken = HashSet::new();
        for (index, column) in columns.iter_mut().enumerate() {
            let held = holders.iter().find(|(holder, _)| *holder == Some(index));
            column.role = held.map_or(Role::Other, |(_, role)| *role);
            while !taken.insert(column.heading.clone()) {
                column.heading = format!("{}_{}", column.heading, index + 1).into();
            }
        }
    }
}
