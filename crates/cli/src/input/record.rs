//! One puzzle as it was read, with all that came with it.

use ninebit_core::{Cell, DigitSet, Grid, Marks, Start};

use super::{Column, Problem, Role};

/// One puzzle of the input, or the place where one should have been.
#[derive(Clone, Debug)]
pub struct Record {
    /// The line on which it starts, from 1.
    pub line: u64,
    pub content: Content,
    /// Boxed, because most records have none and millions pass through the cache.
    extras: Option<Box<Extras>>,
}

/// The puzzle itself.
#[derive(Clone, Debug)]
pub enum Content {
    Givens(Grid),
    /// Pencil marks that define the puzzle.
    Marks(Box<Marks>),
    Invalid(Box<Problem>),
}

/// How far a player has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    /// The givens and the player's digits.
    pub filled: Grid,
    /// A filled cell has its digit alone.
    pub marks: Marks,
}

impl Position {
    /// Gives each blank the marks that the player has `written` there, if any.
    #[must_use]
    pub(super) fn with_marks(mut self, written: impl Fn(Cell) -> Option<DigitSet>) -> Self {
        for cell in !self.filled.filled() {
            self.marks[cell] = written(cell).unwrap_or(self.marks[cell]);
        }
        self
    }
}

impl From<Grid> for Position {
    fn from(filled: Grid) -> Self {
        Self { filled, marks: Marks::from(&filled) }
    }
}

#[derive(Clone, Debug, Default)]
struct Extras {
    progress: Option<Box<Position>>,
    columns: Vec<Column>,
}

impl Record {
    #[inline]
    pub fn new(line: u64, content: Content) -> Self {
        Self { line, content, extras: None }
    }

    /// A record on the line of its problem.
    pub(super) fn invalid(problem: Problem) -> Self {
        let line = problem.place.as_ref().map_or(0, |place| place.line);
        Self::new(line, Content::Invalid(Box::new(problem)))
    }

    #[must_use]
    pub(super) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// Where a search of this puzzle starts, if it could be read.
    #[inline]
    pub fn start(&self) -> Option<Start<'_>> {
        match &self.content {
            Content::Givens(grid) => Some(grid.into()),
            Content::Marks(marks) => Some(Start::Marks(marks)),
            Content::Invalid(_) => None,
        }
    }

    /// The givens, if the puzzle could be read. Among marks, they are the cells with one candidate.
    #[inline]
    pub fn givens(&self) -> Option<Grid> {
        match &self.content {
            Content::Givens(grid) => Some(*grid),
            Content::Marks(marks) => Some(marks.singles()),
            Content::Invalid(_) => None,
        }
    }

    /// Why the puzzle could not be read.
    pub fn problem(&self) -> Option<&Problem> {
        match &self.content {
            Content::Invalid(problem) => Some(problem),
            _ => None,
        }
    }

    /// The player's entries and marks, if this is a saved game.
    pub fn progress(&self) -> Option<&Position> {
        self.extras.as_ref()?.progress.as_deref()
    }

    /// Where a hint starts: the player's progress if there is any, else the puzzle itself.
    pub fn position(&self) -> Option<Position> {
        self.progress().copied().or_else(|| match &self.content {
            Content::Givens(grid) => Some((*grid).into()),
            Content::Marks(marks) => Some(Position { filled: marks.singles(), marks: **marks }),
            Content::Invalid(_) => None,
        })
    }

    /// All that stood beside the puzzle, in order, including its name, id and answer.
    pub fn columns(&self) -> &[Column] {
        self.extras.as_ref().map_or(&[], |extras| &extras.columns)
    }

    /// The column with this role.
    pub fn column(&self, role: Role) -> Option<&Column> {
        self.columns().iter().find(|column| column.role == role)
    }

    #[must_use]
    pub fn with_columns(mut self, columns: impl IntoIterator<Item = Column>) -> Self {
        for column in columns {
            self.extras.get_or_insert_default().columns.push(column);
        }
        self
    }

    #[must_use]
    pub fn with_progress(mut self, progress: Position) -> Self {
        self.extras.get_or_insert_default().progress = Some(Box::new(progress));
        self
    }

    /// The same record under a change of symmetry: its puzzle, progress and answer all move.
    #[must_use]
    pub fn moved(&self, grid: impl Fn(&Grid) -> Grid, marks: impl Fn(&Marks) -> Marks) -> Self {
        let mut moved = self.clone();
        match &mut moved.content {
            Content::Givens(givens) => *givens = grid(givens),
            Content::Marks(own) => **own = marks(own),
            Content::Invalid(_) => return moved,
        }
        if let Some(extras) = &mut moved.extras {
            if let Some(progress) = &mut extras.progress {
                **progress =
                    Position { filled: grid(&progress.filled), marks: marks(&progress.marks) };
            }
            for column in extras.columns.iter_mut().filter(|column| column.role == Role::Answer) {
                if let Some(answer) = column.grid() {
                    column.value = grid(&answer).to_string().into();
                }
            }
        }
        moved
    }

    /// Makes the player's progress the puzzle, for `--position`.
    pub(super) fn start_from_progress(&mut self) {
        if let Some(progress) = self.progress().copied() {
            self.content = if progress == progress.filled.into() {
                Content::Givens(progress.filled)
            } else {
                Content::Marks(Box::new(progress.marks))
            };
        }
    }
}
