//! What is wrong with a puzzle, with a player's progress, or with an answer.

mod answer;
mod flaw;
mod mistake;
mod slips;

use std::fmt;

use ninebit_core::{Cancelled, CellSet, Solver};

use crate::{Candidate, Position, Scene};
pub use answer::{AnswerScore, WrongAnswer, check_answer};
pub use flaw::Flaw;
pub use mistake::Mistake;
#[cfg(feature = "serde")]
pub(crate) use slips::Shift;
use slips::Slips;

/// Why a position does not lead to exactly one solution: the puzzle has a [`Flaw`], or else the
/// player has made [`Mistake`]s. It displays as a few sentences for the player.
///
/// ```
/// use ninebit_candidates::Position;
/// use ninebit_core::Grid;
///
/// let clash: Grid = format!("55{}", ".".repeat(79)).parse()?;
/// let diagnosis = Position::from(&clash).diagnose().unwrap();
/// assert_eq!(diagnosis.cells().len(), 2);
/// assert!(diagnosis.to_string().contains("row 1 has 5 twice, at r1c1 and r1c2."));
/// # Ok::<(), ninebit_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    position: Box<Position>,
    flaw: Option<Box<Flaw>>,
    mistakes: Vec<Mistake>,
    pub(crate) slips: Slips,
}

impl Position {
    /// What is wrong, unless the puzzle has one solution and the position still leads to it.
    pub fn diagnose(&self) -> Option<Diagnosis> {
        self.diagnose_by(&Solver::new()).ok()?
    }

    /// What is wrong, as a `solver` that may be cancelled finds it.
    pub(crate) fn diagnose_by(&self, solver: &Solver) -> Result<Option<Diagnosis>, Cancelled> {
        Diagnosis::new(solver, self, Vec::new())
    }
}

impl Diagnosis {
    /// Where mistakes are `known` already, others are not looked for, as they may only follow.
    pub(crate) fn new(
        solver: &Solver,
        position: &Position,
        known: Vec<Mistake>,
    ) -> Result<Option<Self>, Cancelled> {
        let (flaw, mistakes) = match position.solution_by(solver)? {
            Err(flaw) => (Some(flaw), Vec::new()),
            Ok(solution) if known.is_empty() => (None, position.mistakes(&solution)),
            Ok(_) => (None, known),
        };
        let slips = if flaw.is_some() {
            Slips::find(solver, &position.puzzle())?
        } else {
            Slips::default()
        };
        let is_wrong = flaw.is_some() || !mistakes.is_empty();
        Ok(is_wrong.then(|| Self { position: Box::new(*position), flaw, mistakes, slips }))
    }

    /// What is wrong with the puzzle itself, if anything.
    pub fn flaw(&self) -> Option<&Flaw> {
        self.flaw.as_deref()
    }

    /// Each change of one given's digit that would leave the puzzle with one solution, the likeliest
    /// first.
    pub fn typos(&self) -> &[Candidate] {
        &self.slips.typos
    }

    /// The player's mistakes, in row order. A puzzle with a flaw has none.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The cells to check.
    pub fn cells(&self) -> CellSet {
        match self.flaw() {
            Some(Flaw::Conflict(conflict)) => conflict.cells.into_iter().collect(),
            Some(Flaw::NoSolution { givens, .. }) => givens.iter().map(|given| given.0).collect(),
            Some(Flaw::ManySolutions { cells, .. }) => *cells,
            None => self.mistakes.iter().map(|mistake| mistake.cell()).collect(),
        }
    }

    /// A picture that points out those cells.
    pub fn scene(&self) -> Scene {
        let heading = if self.flaw.is_some() { "Check the puzzle" } else { "Check your work" };
        Scene::new(&self.position).with_caption(heading, self).pointing_at(self.cells())
    }

    /// A brief picture of what is wrong, with no candidates. If nothing clashes, and one typo could be the
    /// cause, it points out only the givens that may have that typo.
    pub fn brief_scene(&self) -> Scene {
        let solutions = match self.flaw() {
            _ if self.typos().is_empty() => None,
            Some(Flaw::NoSolution { .. }) => Some("no solution"),
            Some(Flaw::ManySolutions { .. }) => Some("more than one solution"),
            _ => None,
        };
        let Some(solutions) = solutions else { return self.scene().showing_candidates(false) };
        let text = format!("This puzzle has {solutions}.{}", self.slips);
        Scene::new(&self.position)
            .with_caption("Check the puzzle", text)
            .pointing_at(self.typos().iter().map(|typo| typo.cell).collect())
            .showing_candidates(false)
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(flaw) = &self.flaw {
            return write!(f, "{flaw}{}", self.slips);
        }
        self.mistakes.iter().try_for_each(|mistake| writeln!(f, "{mistake}"))?;
        f.write_str("Put that right first.")
    }
}
