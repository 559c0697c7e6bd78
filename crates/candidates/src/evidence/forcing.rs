use std::sync::Arc;

use ninebit_core::{Cell, Digit, Unit};

use crate::{Candidate, Step};

/// Assumptions, and what each of them forces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Forcing {
    /// Why the branches prove the effect.
    pub cases: Cases,
    /// Each branch starts with its assumption and ends with its conclusion, and holds only what
    /// that needs. Parents come before the inferences that use them.
    pub branches: Vec<Vec<Inference>>,
}

/// The assumptions of a [`Forcing`] argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cases {
    /// One branch, whose last inference is the opposite of an earlier one.
    Contradiction,
    /// Two branches, in which one candidate is true and false, reach the same conclusion.
    BothWays,
    /// A branch for each candidate of a cell reaches the same conclusion.
    #[non_exhaustive]
    Cell {
        /// The cell.
        cell: Cell,
    },
    /// A branch for each place of a digit in a unit reaches the same conclusion.
    #[non_exhaustive]
    Unit {
        /// The unit.
        unit: Unit,
        /// The digit.
        digit: Digit,
    },
}

/// One candidate found true or false within a branch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Inference {
    /// The candidate.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub candidate: Candidate,
    /// Whether it is true.
    pub holds: bool,
    /// The rule that gives it.
    pub cause: Cause,
    /// The inferences that it rests on, as indexes into its branch.
    pub parents: Vec<usize>,
}

/// The rule behind an [`Inference`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", content = "of", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cause {
    /// It is the assumption.
    Assumed,
    /// A cell holds exactly one digit.
    Cell,
    /// This unit holds the digit exactly once.
    Unit(Unit),
    /// This step, which may be a forcing argument itself, applies under the assumption.
    Step(#[cfg_attr(feature = "serde", serde(serialize_with = "Step::serialize_inner"))] Arc<Step>),
}
