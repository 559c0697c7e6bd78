//! What the columns beside a puzzle mean, going by their headings and their values.

use std::collections::HashSet;

use ninebit_core::Grid;

use super::notation::{Folded, field};
use crate::record::ColumnRole;
use crate::{Column, ReadError};

impl ColumnRole {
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
    pub(crate) fn new(heading: &str, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            role: ColumnRole::of(heading),
            text: text.into(),
            is_json: false,
        }
    }

    /// The value as a grid, or why it is none.
    pub(crate) fn grid(&self) -> Result<Grid, ReadError> {
        let record = field::parse(&Folded::new(self.text())).map_err(|error| error.inner)?;
        Ok(record.givens().unwrap_or_default())
    }

    /// Gives each of one record's columns a heading of its own, and each role to one column.
    pub(super) fn settle(mut columns: Vec<Self>) -> Vec<Self> {
        let is_grid = |column: &Self| field::resembles_puzzle(column.text().as_bytes());
        let first = |role| columns.iter().position(|column| column.role == role);
        // The grid is the answer, whatever it is called, and not a count called `solutions`.
        let named =
            columns.iter().position(|column| column.role == ColumnRole::Answer && is_grid(column));
        let is_full =
            |column: &Self| field::FieldKind::of_text(&column.text()) == field::FieldKind::Full;
        let answer =
            named.or_else(|| columns.iter().position(is_full)).or(first(ColumnRole::Answer));
        let holders = [
            (answer, ColumnRole::Answer),
            (first(ColumnRole::Id), ColumnRole::Id),
            (first(ColumnRole::Name), ColumnRole::Name),
        ];
        let mut taken = HashSet::new();
        for (index, column) in columns.iter_mut().enumerate() {
            let held = holders.iter().find(|(holder, _)| *holder == Some(index));
            column.role = held.map_or(ColumnRole::Other, |(_, role)| *role);
            while !taken.insert(column.heading.clone()) {
                column.heading = format!("{}_{}", column.heading, index + 1).into();
            }
        }
        columns
    }
}
