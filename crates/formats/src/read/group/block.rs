//! What lines are grouped into.

use std::sync::Arc;

use super::header::Header;
use crate::ReadError;
use crate::read::classify::{Parts, Row};
use crate::read::notation::Field;
use crate::read::{Finding, Line, Passage};

/// Lines that can be read with no regard to any others.
pub enum Block {
    Found(Finding),
    /// A puzzle on one line.
    Line(Line, Parts),
    /// A puzzle on one line, under a line that had an answer too.
    AnsweredLine(Line, Parts),
    /// The rows of a grid. There are fewer than nine if it is broken.
    Grid(Vec<Row>),
    /// Nine rows, where other nine would do as well.
    DoubtfulGrid(Vec<Row>),
    /// Cells in rows that are nowhere near nine wide.
    Cells(Vec<Row>),
    /// The lines of 729 marks, as one.
    Marks(Line),
    TableRow(Arc<Header>, Line, Vec<Field>),
    /// The code before JSON or an array literal, and that value.
    Value(String, Passage),
    /// Some items of a list of puzzles, after its opening bracket or a comma.
    Items(Passage),
    Xml(Passage),
}

impl Block {
    pub fn title(title: &str) -> Self {
        Self::Found(Finding::Title(title.into()))
    }
}

impl From<ReadError> for Block {
    fn from(error: ReadError) -> Self {
        Self::Found(error.into())
    }
}
