//! One puzzle as it was read, with all that came with it.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use ninebit_core::{Cell, DigitSet, Grid, Marks, Start};
use serde_json::Value;

use crate::ReadError;

/// One puzzle of the input, or the place where one should have been.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The line on which it starts, from 1. It is 0 if the record is on no line.
    pub line: u64,
    /// The puzzle, or why it could not be read.
    pub puzzle: Result<Clues, ReadError>,
    /// Boxed, because most records have none and millions pass through the cache.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Extras {
    progress: Option<Box<Progress>>,
    columns: Vec<Column>,
}

/// What defines a puzzle. A reference to it is a [`Start`] for any search, and it displays as 81 or
/// 729 characters. Nothing is checked: its givens may clash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clues {
    /// The usual grid.
    Givens(Grid),
    /// Pencil marks.
    Marks(Box<Marks>),
}

/// How far a player has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The givens and the player's digits.
    pub filled: Grid,
    /// A filled cell has its digit alone. A blank in which nothing was written has the digits that
    /// no filled peer holds.
    pub marks: Marks,
}

/// Something that stood beside a puzzle: its name, its id, its answer, or anything else.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub(crate) heading: Arc<str>,
    pub(crate) role: ColumnRole,
    /// A string, unless the input was JSON.
    pub(crate) value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ColumnRole {
    Id,
    Name,
    /// The solution that a data set claims.
    Answer,
    Other,
}

impl Record {
    /// A puzzle with nothing beside it, to be written.
    #[inline]
    pub fn new(clues: impl Into<Clues>) -> Self {
        Self { line: 0, puzzle: Ok(clues.into()), extras: None }
    }

    #[inline]
    pub(crate) fn plain(line: u64, givens: Grid) -> Self {
        Self { line, puzzle: Ok(Clues::Givens(givens)), extras: None }
    }

    /// A record on the line of its error.
    pub(crate) fn invalid(error: ReadError) -> Self {
        let line = error.place.as_ref().map_or(0, |place| place.line);
        Self { line, puzzle: Err(error), extras: None }
    }

    /// Where a search of this puzzle starts, if it could be read.
    #[inline]
    pub fn start(&self) -> Option<Start<'_>> {
        self.puzzle.as_ref().ok().map(Start::from)
    }

    /// The player's entries and marks, if this is a saved game.
    pub fn progress(&self) -> Option<&Progress> {
        self.extras.as_ref()?.progress.as_deref()
    }

    /// The player's progress if there is any, or else the puzzle itself as if it were progress.
    pub fn progress_or_start(&self) -> Option<Progress> {
        self.progress().copied().or_else(|| match self.puzzle.as_ref().ok()? {
            Clues::Givens(grid) => Some(Progress::of(*grid)),
            Clues::Marks(marks) => Some(Progress { filled: marks.singles(), marks: **marks }),
        })
    }

    /// All that stood beside the puzzle, in order, including its id, name and answer.
    pub fn columns(&self) -> &[Column] {
        self.extras.as_ref().map_or(&[], |extras| &extras.columns)
    }

    /// The column that numbers the puzzle.
    pub fn id(&self) -> Option<&Column> {
        self.column(ColumnRole::Id)
    }

    /// Its name, or the title above it.
    pub fn name(&self) -> Option<&Column> {
        self.column(ColumnRole::Name)
    }

    pub(crate) fn column(&self, role: ColumnRole) -> Option<&Column> {
        self.columns().iter().find(|column| column.role == role)
    }

    #[inline]
    pub(crate) fn givens(&self) -> Option<Grid> {
        self.puzzle.as_ref().ok().map(Clues::givens)
    }

    pub(crate) fn error(&self) -> Option<&ReadError> {
        self.puzzle.as_ref().err()
    }

    /// Another puzzle with the same line and columns.
    #[must_use]
    pub fn with_clues(&self, clues: impl Into<Clues>) -> Self {
        Self::new(clues).on_line(self.line).with_columns(self.columns().iter().cloned())
    }

    #[must_use]
    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    #[must_use]
    pub(crate) fn with_columns(mut self, columns: impl IntoIterator<Item = Column>) -> Self {
        for column in columns {
            self.extras.get_or_insert_default().columns.push(column);
        }
        self
    }

    #[must_use]
    pub(crate) fn with_progress(mut self, progress: Progress) -> Self {
        self.extras.get_or_insert_default().progress = Some(Box::new(progress));
        self
    }

    /// Makes the player's progress the puzzle.
    pub(crate) fn start_from_progress(&mut self) {
        if let Some(&Progress { filled, marks }) = self.progress() {
            self.puzzle =
                Ok(if marks == Marks::from(&filled) { filled.into() } else { marks.into() });
        }
    }
}

impl Clues {
    /// The givens. Among marks, they are the cells with one candidate.
    #[inline]
    pub fn givens(&self) -> Grid {
        Start::from(self).givens()
    }

    /// The givens, unless marks that rule out more than they do are part of the puzzle.
    #[inline]
    pub fn only_givens(&self) -> Option<Grid> {
        Start::from(self).is_only_givens().then(|| self.givens())
    }
}

impl From<Grid> for Clues {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self::Givens(givens)
    }
}

impl From<Marks> for Clues {
    fn from(marks: Marks) -> Self {
        Self::Marks(Box::new(marks))
    }
}

impl<'a> From<&'a Clues> for Start<'a> {
    #[inline]
    fn from(clues: &'a Clues) -> Self {
        match clues {
            Clues::Givens(grid) => Self::Givens(grid),
            Clues::Marks(marks) => Self::Marks(marks),
        }
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Givens(grid) => grid.fmt(f),
            Self::Marks(marks) => marks.fmt(f),
        }
    }
}

impl Progress {
    /// These cells are filled, and no marks are written.
    pub(crate) fn of(filled: Grid) -> Self {
        Self { filled, marks: Marks::from(&filled) }
    }

    /// Gives each blank the marks that the player has `written` there, if any.
    #[must_use]
    pub(crate) fn with_marks(mut self, written: impl Fn(Cell) -> Option<DigitSet>) -> Self {
        for cell in !self.filled.filled() {
            self.marks[cell] = written(cell).unwrap_or(self.marks[cell]);
        }
        self
    }
}

impl Column {
    /// Its heading in a table, its key in JSON, or else a word for what it looks like.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Its value. One from JSON that is no string is given as JSON, and `null` as nothing.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.value {
            Value::String(text) => text.into(),
            Value::Null => "".into(),
            other => other.to_string().into(),
        }
    }
}
