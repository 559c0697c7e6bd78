//! What lines are grouped into.

use std::sync::Arc;

use super::header::Header;
use crate::ReadError;
use crate::read::classify::{Parts, Row};
use crate::read::notation::Field;
use crate::read::{Line, Note, Passage};

/// Lines that can be read with no regard to any others.
pub enum Block {
    Note(Note),
    /// A puzzle on one line. If the line above had an answer too, this one is expected to.
    Line {
        line: Line,
        parts: Parts,
        expects_answer: bool,
    },
    /// The rows of a grid. There are fewer than nine if it is broken.
    Grid {
        rows: Vec<Row>,
        is_certain: bool,
    },
    /// Cells in rows that are nowhere near nine wide.
    Cells(Vec<Row>),
    /// The lines of 729 marks, as one.
    Marks(Line),
    TableRow {
        header: Arc<Header>,
        line: Line,
        fields: Vec<Field>,
    },
    /// JSON or an array literal, after the code in `lead`.
    Value {
        text: Passage,
        lead: String,
    },
    /// Some items of a list of puzzles, after its opening bracket or a comma.
    Items(Passage),
    Xml(Passage),
}

impl Block {
    pub fn title(title: &str) -> Self {
        Self::Note(Note::Title(title.into()))
    }

    pub fn unreadable(error: ReadError) -> Self {
        Self::Note(Note::Unreadable(error))
    }
}
