//! What a picture of a step marks, whatever the medium.

mod sketch;

use std::collections::BTreeMap;

use ninebit_core::{CellSet, Unit};

use crate::{Candidate, Position, Step};
use sketch::Sketch;

/// The units, cells and candidates that take part in some steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The units that the reasoning starts from.
    pub units: Vec<Unit>,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// The part that each candidate plays.
    pub roles: BTreeMap<Candidate, Role>,
    /// The links of a chain, in order.
    pub arrows: Vec<Arrow>,
}

/// The part that a candidate plays in a step. Where it has several, the last of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It belongs to the pattern.
    Pattern,
    /// It stands outside the pattern and would break it, such as a fin.
    Extra,
    /// It is false as one follows the chain, or has the second colour.
    Off,
    /// It is true as one follows the chain, or has the first colour.
    On,
    /// The step removes it.
    Removed,
    /// The step places it.
    Placed,
}

/// One candidate decides another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Arrow {
    /// The cause.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Whether it makes `to` true (a strong link), and not false (a weak one).
    pub is_strong: bool,
}

impl Diagram {
    /// The diagram of `steps`, which were all found in `position`.
    pub fn new<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut diagram = Self::default();
        steps.into_iter().for_each(|step| Sketch { position, diagram: &mut diagram }.step(step));
        diagram.units.sort_unstable();
        diagram.units.dedup();
        diagram
    }
}
