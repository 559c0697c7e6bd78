use std::collections::BTreeMap;

use ninebit_core::{Cell, CellSet, Unit};

use crate::{Arrow, Candidate, Part, Position, Role};

/// The units, cells and candidates that take part in some steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The units that the reasoning starts from.
    pub units: Vec<Unit>,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// The parts of the pattern that have names, such as two sets. They may overlap.
    pub parts: Vec<Part>,
    /// The role of each candidate.
    pub roles: BTreeMap<Candidate, Role>,
    /// The links of a chain, in order.
    pub arrows: Vec<Arrow>,
    /// What the legend calls a role, where a technique has its own word for it.
    pub labels: BTreeMap<Role, String>,
    /// For a hidden single: filled cells, each with the blanks that it keeps the digit from.
    pub blocks: Vec<(Cell, CellSet)>,
    /// The candidate that a case starts from, and whether it is taken as true.
    pub assumed: Option<(Candidate, bool)>,
    /// The cells that only the cases around this one have filled.
    pub supposed: CellSet,
    /// The cells in which a case comes to its contradiction.
    pub contradiction: CellSet,
}

impl Diagram {
    /// Drops the marks on candidates that are gone, and puts the units in order.
    pub(super) fn tidied(mut self, position: &Position) -> Self {
        self.roles.retain(|&candidate, _| position.has(candidate));
        self.arrows.retain(|arrow| position.has(arrow.from) && position.has(arrow.to));
        self.assumed.take_if(|(candidate, _)| !position.has(*candidate));
        self.units.sort_unstable();
        self.units.dedup();
        self
    }
}
