//! The small pieces that several kinds of evidence are made of.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit};

use crate::Candidate;

/// Cells and digits of one unit that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Subset {
    /// A unit that holds all the cells.
    pub unit: Unit,
    /// The cells.
    pub cells: CellSet,
    /// The digits.
    pub digits: DigitSet,
}

/// Cells of one unit with one candidate to spare, which the stem of a blossom can take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Petal {
    /// The digit of the stem that the cells would lose.
    pub key: Digit,
    /// The cells.
    pub cells: CellSet,
    /// Their candidates.
    pub digits: DigitSet,
}

/// Digits that fit, outside the box of a cell, only in one wing of its row and one of its column.
/// Each of them is in a wing, or else in that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Firework {
    /// The cell.
    pub centre: Cell,
    /// The digits.
    pub digits: DigitSet,
}

/// How an effect follows once it is known that one of some extra candidates is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Escape {
    /// Each extra has the effect by itself.
    Extras,
    /// The true extra and these other cells use up these digits.
    NakedSubset(Subset),
    /// These digits need all of these cells but one, and that one holds the true extra.
    HiddenSubset(Subset),
    /// In each of these units, a digit has no place outside the pattern.
    #[non_exhaustive]
    Confined {
        /// The digit.
        digit: Digit,
        /// The units.
        units: Vec<Unit>,
    },
}

/// The assumptions of a [`Forcing`](crate::Forcing) argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

/// What the two colours of a Medusa show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum MedusaEnd {
    /// Some other candidates clash with both colours.
    Trap,
    /// Two candidates of the first colour clash.
    #[non_exhaustive]
    Clash {
        /// One of them.
        one: Candidate,
        /// The other.
        other: Candidate,
    },
    /// The first colour rules out every candidate of a cell.
    #[non_exhaustive]
    Emptied {
        /// The cell.
        cell: Cell,
    },
}
