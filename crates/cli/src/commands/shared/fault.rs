//! What keeps a record from being reasoned about, in the words that explain, hint and steps share.

use ninebit_candidates::{Flaw, Mistake, Position};
use ninebit_core::{CellSet, Solution};
use serde::Serialize;

use super::outcome::Outcome;
use crate::chunk::Chunk;
use crate::input::Record;
use crate::output::Answers;
use crate::pictures::Scene;
use crate::status::Status;

pub enum Fault {
    /// The record could not be read.
    Invalid,
    /// The puzzle has no solution, or many.
    Flawed(Box<(Position, Flaw)>),
    /// The player has gone wrong.
    Mistaken(Box<Position>, Vec<Mistake>),
}

/// The fields that a JSON result has about its puzzle.
#[derive(Default, Serialize)]
pub struct JsonStatus<'a> {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'a [Solution; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<&'a [Mistake]>,
}

impl Fault {
    /// Passes a position of a puzzle with one solution, if it still leads there.
    pub fn check(position: Option<Position>) -> Result<Position, Self> {
        let position = position.ok_or(Self::Invalid)?;
        let solution =
            position.solution().map_err(|flaw| Self::Flawed(Box::new((position, *flaw))))?;
        match position.mistakes(&solution) {
            mistakes if mistakes.is_empty() => Ok(position),
            mistakes => Err(Self::Mistaken(Box::new(position), mistakes)),
        }
    }

    pub fn flaw(&self) -> Option<&Flaw> {
        match self {
            Self::Flawed(flawed) => Some(&flawed.1),
            _ => None,
        }
    }

    /// Raises the exit code, and puts on standard error what every command does.
    pub fn report(&self, chunk: &Chunk, record: &Record, answers: &mut Answers) {
        match (self, self.flaw()) {
            (Self::Invalid, _) => Outcome::unsolved(record).report(chunk, record, answers),
            (_, Some(&Flaw::Conflict(conflict))) => {
                Outcome::Conflict(conflict).report(chunk, record, answers)
            }
            _ => answers.raise(Status::Negative),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Invalid => "invalid".to_owned(),
            Self::Flawed(flawed) => flawed.1.to_string(),
            Self::Mistaken(_, mistakes) => {
                mistakes.iter().map(|mistake| format!("{mistake}\n")).collect::<String>()
                    + "Put that right first."
            }
        }
    }

    pub fn scene(&self) -> Option<Scene> {
        let (position, heading) = match self {
            Self::Invalid => return None,
            Self::Flawed(flawed) => (&flawed.0, "Check the puzzle"),
            Self::Mistaken(position, _) => (&**position, "Check your work"),
        };
        Some(Scene::plain(position, heading, self.text()).pointing_at(self.cells()))
    }

    fn cells(&self) -> CellSet {
        match (self, self.flaw()) {
            (Self::Mistaken(_, mistakes), _) => {
                mistakes.iter().map(|mistake| mistake.cell()).collect()
            }
            (_, Some(Flaw::Conflict(conflict))) => conflict.cells.into_iter().collect(),
            (_, Some(Flaw::NoSolution { givens, .. })) => {
                givens.iter().map(|given| given.0).collect()
            }
            (_, Some(Flaw::ManySolutions { cells, .. })) => *cells,
            _ => CellSet::EMPTY,
        }
    }
}

impl<'a> JsonStatus<'a> {
    pub fn new(record: &Record, fault: Option<&'a Fault>) -> Self {
        let Some(fault) = fault else { return Self { status: "unique", ..Self::default() } };
        let common =
            Self { error: Some(fault.text()), cells: Some(fault.cells()), ..Self::default() };
        match (fault, fault.flaw()) {
            (Fault::Invalid, _) => Self {
                status: "invalid",
                error: Outcome::unsolved(record).cause(),
                ..Self::default()
            },
            (Fault::Mistaken(_, mistakes), _) => {
                Self { status: "mistake", mistakes: Some(mistakes), ..common }
            }
            (_, Some(Flaw::ManySolutions { solutions, .. })) => {
                Self { status: "multiple", solutions: Some(solutions), ..common }
            }
            (_, Some(Flaw::NoSolution { suspects, .. })) => {
                Self { status: "none", suspects: Some(*suspects), ..common }
            }
            _ => Self { status: "conflict", ..common },
        }
    }
}
