//! What the columns beside a puzzle mean, going by their headings and their values.

use std::collections::HashSet;

use ninebit_core::Grid;

use super::notation::{FieldKind, field, resembles_puzzle};
use crate::record::ColumnRole::{self, Answer, Id, Name, Other};
use crate::{Column, Result};

impl ColumnRole {
    /// The role that a heading such as `Title` or `solved_grid` stands for.
    pub fn of(heading: &str) -> Self {
        let heading = heading.trim().to_ascii_lowercase();
        let answers = ["solution", "solutions", "answer", "answers", "solved", "sol", "expected"];
        let mut words = heading.split(|c: char| !c.is_alphabetic());
        match heading.as_str() {
            "id" => Id,
            "name" | "title" => Name,
            _ if words.any(|word| answers.contains(&word)) => Answer,
            _ => Other,
        }
    }
}

impl Column {
    /// A column whose role follows from its heading.
    pub(crate) fn new(heading: &str, text: impl Into<String>) -> Self {
        let role = ColumnRole::of(heading);
        Self { heading: heading.into(), role, text: text.into(), is_json: false }
    }

    /// The value as a grid, or why it is none.
    pub(crate) fn grid(&self) -> Result<Grid> {
        Ok(field::parse(&self.text())?.givens().unwrap_or_default())
    }

    /// Gives each of one record's columns a heading of its own, and each role to one column.
    pub(super) fn settle(mut columns: Vec<Self>) -> Vec<Self> {
        let first = |role| columns.iter().position(|column| column.role == role);
        // The grid is the answer, whatever it is called, and not a count called `solutions`.
        let is_named = |it: &Self| it.role == Answer && resembles_puzzle(it.text.as_bytes());
        let is_full = |it: &Self| FieldKind::of_text(&it.text) == FieldKind::Full;
        let grid = columns.iter().position(is_named).or_else(|| columns.iter().position(is_full));
        let holders = [(grid.or(first(Answer)), Answer), (first(Id), Id), (first(Name), Name)];
        let mut taken = HashSet::new();
        for (index, column) in columns.iter_mut().enumerate() {
            let held = holders.iter().find(|(holder, _)| *holder == Some(index));
            column.role = held.map_or(Other, |(_, role)| *role);
            while !taken.insert(column.heading.clone()) {
                column.heading = format!("{}_{}", column.heading, index + 1).into();
            }
        }
        columns
    }
}
