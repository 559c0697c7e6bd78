//! What a player has written into a puzzle.

use crate::{Cell, Grid, Marks};

/// What a player means by the small digits in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum MarkKind {
    /// Reminders, such as the two places of a digit in a box. They rule nothing out.
    Notes,
    /// The whole list of the digits that the cell may still take.
    Candidates,
}

/// How far a player has come: the filled cells, and the two kinds of marks in the blanks.
///
/// ```
/// use ninebit_core::{Cell, DigitSet, Grid, Marks, Progress};
///
/// let mut marks = Marks::EMPTY;
/// marks[Cell::ALL[0]] = DigitSet::from_bits_truncate(0b11);
/// let progress = Progress::new(Grid::EMPTY).with_marks(&marks);
/// assert_eq!((progress.notes, progress.candidates), (marks, Marks::EMPTY));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The givens and the player's digits.
    pub filled: Grid,
    /// The notes in each blank.
    pub notes: Marks,
    /// The candidates of each blank. A blank that has none is not yet marked.
    pub candidates: Marks,
}

impl Progress {
    /// These cells are filled, and no marks are written.
    pub const fn new(filled: Grid) -> Self {
        Self { filled, notes: Marks::EMPTY, candidates: Marks::EMPTY }
    }

    /// Replaces the marks with ones of an unknown kind. They are candidates if every blank has
    /// some, and otherwise notes.
    #[must_use]
    pub fn with_marks(self, marks: &Marks) -> Self {
        let blanks = !self.filled.filled();
        let is_every_blank_marked = blanks.iter().all(|cell| !marks[cell].is_empty());
        let kind = if is_every_blank_marked { MarkKind::Candidates } else { MarkKind::Notes };
        self.with_marks_of_kind(marks, kind)
    }

    /// Replaces the marks with ones that are all of this `kind`. Those in filled cells are left out.
    #[must_use]
    pub fn with_marks_of_kind(self, marks: &Marks, kind: MarkKind) -> Self {
        let mut progress = Self::new(self.filled);
        let written = match kind {
            MarkKind::Notes => &mut progress.notes,
            MarkKind::Candidates => &mut progress.candidates,
        };
        for cell in !self.filled.filled() {
            written[cell] = marks[cell];
        }
        progress
    }

    /// The marks as they are written: in each cell its candidates, or if it has none, its notes.
    pub fn marks(&self) -> Marks {
        let written = |cell: Cell| {
            if self.candidates[cell].is_empty() { self.notes[cell] } else { self.candidates[cell] }
        };
        Marks::from_fn(written)
    }
}
