//! What reading yields.

use std::sync::Arc;

use ninebit_core::{Grid, Marks, Start};

/// Consecutive records of one input.
#[derive(Debug)]
pub struct Batch {
    /// The input's name in messages.
    pub source: Arc<str>,
    pub records: Vec<Record>,
}

/// One puzzle of the input, or the place where one should have been.
#[derive(Debug)]
pub struct Record {
    /// The line on which it starts, from 1.
    pub line: u64,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Givens(Grid),
    Marks(Box<Marks>),
    /// Why it could not be read.
    Invalid(String),
}

impl Record {
    /// Where a search of this puzzle starts, if it could be read.
    pub fn start(&self) -> Option<Start<'_>> {
        match &self.content {
            Content::Givens(grid) => Some(grid.into()),
            Content::Marks(marks) => Some(Start::Marks(marks)),
            Content::Invalid(_) => None,
        }
    }

    /// The filled cells, if the puzzle could be read.
    pub fn givens(&self) -> Option<Grid> {
        match &self.content {
            Content::Givens(grid) => Some(*grid),
            Content::Marks(marks) => Some(marks.singles()),
            Content::Invalid(_) => None,
        }
    }
}
