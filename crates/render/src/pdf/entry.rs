//! What a booklet needs to know about each puzzle.

use ninebit_candidates::rating::{Effort, Grade, Minutes, Unrated};
use ninebit_candidates::{Explainer, Position, Step};
use ninebit_core::{Grid, Marks, Solution, Start, Verdict};

use super::design::Title;

/// A puzzle that is fit to print, with its solution and its grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) clues: Grid,
    /// Those that define the puzzle, if its givens do not.
    pub(super) marks: Option<Box<Marks>>,
    pub(super) solution: Solution,
    pub(super) grade: Grade,
    pub(super) minutes: Minutes,
    /// The section of a book that it belongs to, if that is not its grade's.
    pub(super) section: Option<Title>,
    pub(super) name: Option<Title>,
    /// If it is a drill: its position, and the step to find there.
    pub(super) drill: Option<Box<(Position, Step)>>,
}

impl Entry {
    /// Solves and grades a puzzle, which must have exactly one solution.
    ///
    /// # Errors
    ///
    /// If the puzzle does not have exactly one solution.
    pub fn new<'a>(puzzle: impl Into<Start<'a>>) -> Result<Self, Unrated> {
        let puzzle = puzzle.into();
        let solution = match ninebit_core::check(puzzle) {
            Verdict::Unique(solution) => solution,
            Verdict::Multiple(_) => return Err(Unrated::MultipleSolutions),
            Verdict::None => return Err(Unrated::NoSolution),
        };
        let Effort { grade, minutes, .. } = Effort::of(puzzle);
        let marks = (!puzzle.is_only_givens()).then(|| Marks::from_fn(|cell| puzzle.allowed(cell)));
        Ok(Self {
            clues: puzzle.givens(),
            marks: marks.map(Box::new),
            solution,
            grade,
            minutes,
            section: None,
            name: None,
            drill: None,
        })
    }

    /// Has `name` above its grid.
    #[must_use]
    pub fn with_name(self, name: Title) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Stands in the section `name` of a book, and not in that of its grade. Such sections come last,
    /// in the order of their first entries.
    #[must_use]
    pub fn in_section(self, name: Title) -> Self {
        Self { section: Some(name), ..self }
    }

    /// This puzzle as a drill, unless `explainer` has no step in it. The task names the technique of
    /// that step, and the answer shows it.
    pub fn into_drill(self, explainer: &Explainer) -> Option<Self> {
        let position = self.marks.as_deref().map_or(Position::from(&self.clues), Position::from);
        let step = explainer.next_step(&position)?;
        Some(Self { drill: Some(Box::new((position, step))), ..self })
    }
}
