//! One puzzle as it was read, with all that came with it.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use ninebit_core::{Grid, Marks, Progress, Start};

use crate::{Picture, ReadError};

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
    sheet: Option<Arc<str>>,
    clipping: Option<Box<Clipping>>,
    picture: Option<Box<Picture>>,
}

/// The whole lines that a record came in, in the input's own encoding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clipping {
    /// What stands above it and belongs to no record, such as a header or comments.
    pub before: Vec<u8>,
    /// Its own lines, with its title and its answer.
    pub own: Vec<u8>,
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

/// Something that stood beside a puzzle: its name, its id, its answer, or anything else.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub(crate) heading: Arc<str>,
    pub(crate) role: ColumnRole,
    /// As it was written, so that a number keeps its every digit.
    pub(crate) text: String,
    /// Whether the text is a JSON value other than a string.
    pub(crate) is_json: bool,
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

    /// The place of a puzzle that could not be read, on the line of its error.
    pub fn invalid(error: ReadError) -> Self {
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

    /// The player's progress if there is any, or else the puzzle's givens as if they were that.
    pub(crate) fn progress_or_start(&self) -> Option<Progress> {
        self.progress().copied().or_else(|| self.givens().map(Progress::new))
    }

    /// All that stood beside the puzzle, in order, including its id, name and answer.
    pub fn columns(&self) -> &[Column] {
        self.extras.as_ref().map_or(&[], |extras| &extras.columns)
    }

    pub(crate) fn columns_mut(&mut self) -> &mut Vec<Column> {
        &mut self.extras.get_or_insert_default().columns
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

    /// Its lines, if they were [asked for](crate::ReadOptions::keep_text). It has none of its own in
    /// a workbook, in XML, in one list of JSON with other records, or where answers stand
    /// apart from their puzzles.
    pub fn clipping(&self) -> Option<&Clipping> {
        self.extras.as_ref()?.clipping.as_deref()
    }

    #[must_use]
    pub(crate) fn with_clipping(mut self, clipping: Clipping) -> Self {
        self.extras.get_or_insert_default().clipping = Some(Box::new(clipping));
        self
    }

    /// What its picture showed, if it was read from one. Some of that may be in doubt.
    #[inline]
    pub fn picture(&self) -> Option<&Picture> {
        self.extras.as_ref()?.picture.as_deref()
    }

    #[must_use]
    pub(crate) fn with_picture(mut self, picture: Picture) -> Self {
        self.extras.get_or_insert_default().picture = Some(Box::new(picture));
        self
    }

    /// The name of the sheet that it is on.
    pub(crate) fn sheet(&self) -> Option<&Arc<str>> {
        self.extras.as_ref()?.sheet.as_ref()
    }

    #[must_use]
    pub(crate) fn on_sheet(mut self, name: Arc<str>) -> Self {
        self.extras.get_or_insert_default().sheet = Some(name);
        self
    }

    /// Another puzzle with the same line, columns and picture.
    #[must_use]
    pub fn with_clues(&self, clues: impl Into<Clues>) -> Self {
        let record =
            Self::new(clues).on_line(self.line).with_columns(self.columns().iter().cloned());
        match self.picture() {
            Some(picture) => record.with_picture(picture.clone()),
            None => record,
        }
    }

    #[must_use]
    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    #[must_use]
    pub(crate) fn with_columns(mut self, columns: impl IntoIterator<Item = Column>) -> Self {
        columns.into_iter().for_each(|column| self.columns_mut().push(column));
        self
    }

    /// This record with one more column, whose heading may be taken.
    #[must_use]
    pub(crate) fn with_column(mut self, mut column: Column) -> Self {
        while self.columns().iter().any(|other| other.heading == column.heading) {
            column.heading = format!("{}_{}", column.heading, self.columns().len() + 1).into();
        }
        self.extras.get_or_insert_default().columns.push(column);
        self
    }

    /// This record as a saved game, in which the player has made `progress`.
    #[must_use]
    pub fn with_progress(mut self, progress: Progress) -> Self {
        self.extras.get_or_insert_default().progress = Some(Box::new(progress));
        self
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

    /// The givens, for a job that cannot work on pencil marks.
    ///
    /// # Errors
    ///
    /// If marks that rule out more than the givens do are part of the puzzle.
    #[inline]
    pub fn needed_givens(&self) -> Result<Grid, ReadError> {
        let why = || error!("pencil marks define this puzzle, and the command needs clues");
        self.only_givens().ok_or_else(why)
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

impl Column {
    /// Its heading in a table, its key in JSON, or else a word for what it looks like.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Its value. One from JSON that is no string is given as JSON, and `null` as nothing.
    pub fn text(&self) -> Cow<'_, str> {
        if self.is_json && self.text == "null" { "" } else { &self.text }.into()
    }
}
