use std::fmt;

use ninebit_core::{Cell, Digit, Unit};

/// Something that every solution has, and that a step rests on. Allan Barker calls it a *truth*.
///
/// A step is right if, with a candidate that it removes taken as true or one that it places as
/// false, no choice of one candidate for each of its premises is free of clashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(untagged, deny_unknown_fields))]
#[cfg_attr(
    feature = "serde",
    serde(expecting = "a premise is a `cell`, or a `digit` and a `unit`")
)]
#[non_exhaustive]
pub enum Premise {
    /// The cell holds a digit.
    Cell {
        /// The cell.
        cell: Cell,
    },
    /// The digit lies in the unit.
    Digit {
        /// The digit.
        digit: Digit,
        /// The unit.
        unit: Unit,
    },
}

/// As `r1c2` or `5 in row 3`.
impl fmt::Display for Premise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell { cell } => cell.fmt(f),
            Self::Digit { digit, unit } => write!(f, "{digit} in {unit}"),
        }
    }
}
