//! Strong links, and the chains that are made of them.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};

use super::units;
use crate::model::{cells_at, common_peers, has_two};
use crate::search::patterns::Pattern;
use crate::{Candidate, Chain, Evidence, Link, Node, Position};

/// If `off` is false, then `on` is true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strong {
    pub off: Node,
    pub on: Node,
    pub link: Link,
}

impl Strong {
    pub fn reversed(self) -> Self {
        Self { off: self.on, on: self.off, ..self }
    }

    pub fn both_ways(self) -> [Self; 2] {
        [self, self.reversed()]
    }

    /// The link between two parts of the places of `digit` in `unit`.
    pub fn in_unit(unit: Unit, digit: Digit, off: CellSet, on: CellSet) -> Self {
        Self {
            off: Node { digit, cells: off },
            on: Node { digit, cells: on },
            link: Link::Unit { unit },
        }
    }

    /// The link from one candidate of a cell to its other.
    pub fn in_cell(cell: Cell, off: Digit, on: Digit) -> Self {
        let [off, on] = [off, on].map(|digit| Node { digit, cells: CellSet::only(cell) });
        Self { off, on, link: Link::Cell }
    }

    pub fn unit_kind(&self) -> Option<UnitKind> {
        match self.link {
            Link::Unit { unit } => Some(unit.kind()),
            _ => None,
        }
    }

    pub fn cells(&self) -> CellSet {
        match self.link {
            Link::Set { cells, .. } => cells,
            _ => self.off.cells | self.on.cells,
        }
    }
}

/// The links of the units in which `digit` has two places, each both ways.
pub fn conjugates(position: &Position, digit: Digit) -> Vec<Strong> {
    let mut links = Vec::new();
    for unit in units().filter(|&unit| has_two(position.slots(unit)[digit.index()])) {
        let places = position.places_in(unit, digit);
        let first = CellSet::from_iter(places.first());
        links.extend_from_slice(&Strong::in_unit(unit, digit, first, places - first).both_ways());
    }
    links
}

/// The links of the cells with two candidates, each both ways.
pub fn bivalues(position: &Position) -> impl Iterator<Item = Strong> {
    let link = |cell| {
        let mut digits = position.candidates(cell).iter();
        Some(Strong::in_cell(cell, digits.next()?, digits.next()?))
    };
    position.cells_with(2).iter().filter_map(link).flat_map(Strong::both_ways)
}

/// The links of the units in which the three or more places of `digit` fall into two groups, each
/// where a line crosses a box.
pub fn grouped(position: &Position, digit: Digit) -> Vec<Strong> {
    // The thirds of a unit, as masks of its slots. Those of a box also run down.
    const THIRDS: [u16; 6] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444];
    let mut links = Vec::new();
    for unit in units() {
        let (slots, own) = (position.slots(unit)[digit.index()], links.len());
        if slots.count_ones() < 3 {
            continue;
        }
        let thirds = if unit.kind() == UnitKind::Box { &THIRDS[..] } else { &THIRDS[..3] };
        for third in thirds {
            let (group, rest) = (slots & third, slots & !third);
            if group != 0 && rest != 0 && thirds.iter().any(|other| rest & !other == 0) {
                let link =
                    Strong::in_unit(unit, digit, cells_at(unit, group), cells_at(unit, rest));
                if !links[own..].contains(&link) {
                    links.extend(link.both_ways());
                }
            }
        }
    }
    links
}

/// Whether two nodes cannot both be true.
pub fn is_weak(a: Node, b: Node) -> bool {
    if a.digit == b.digit {
        a.cells.is_subset(common_peers(b.cells))
    } else {
        a.cells == b.cells && a.cells.single().is_some()
    }
}

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// The candidates that are false if `node` is true.
    pub fn against(position: &Position, node: Node) -> Self {
        let mut set = Self::default();
        if let Some(cell) = node.cells.single() {
            position.candidates(cell).iter().for_each(|digit| set.0[digit.index()] = node.cells);
        }
        set.0[node.digit.index()] = position.places(node.digit) & common_peers(node.cells);
        set
    }

    pub fn only(candidate: Candidate) -> Self {
        let mut set = Self::default();
        set.0[candidate.digit.index()].insert(candidate.cell);
        set
    }

    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(cells, more)| *cells |= more);
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        self.0
            .into_iter()
            .zip(Digit::ALL)
            .flat_map(|(cells, digit)| Candidate::across(cells, digit))
    }
}

/// Strong links in order, each joined to the next by a weak link, with what they remove.
#[derive(Clone, Debug)]
pub struct Path {
    pub links: Vec<Strong>,
    pub closed: bool,
    pub removals: CandidateSet,
}

impl Path {
    /// Removes what both ends rule out.
    pub fn open(position: &Position, links: Vec<Strong>) -> Self {
        let removals = match (links.first(), links.last()) {
            (Some(first), Some(last)) => either(position, first.off, last.on),
            _ => CandidateSet::default(),
        };
        Self { links, closed: false, removals }
    }

    /// In a loop every weak link has a true end, and every set keeps all its other digits.
    pub fn closed(position: &Position, links: Vec<Strong>) -> Self {
        let mut removals = CandidateSet::default();
        for (strong, next) in links.iter().zip(links.iter().cycle().skip(1)) {
            removals.add(&either(position, strong.on, next.off));
            if let Link::Set { cells, digits } = strong.link {
                for digit in digits - DigitSet::only(strong.off.digit).with(strong.on.digit) {
                    let holders = position.places(digit) & cells;
                    removals.0[digit.index()] |= position.places(digit) & common_peers(holders);
                }
            }
        }
        Self { links, closed: true, removals }
    }
}

/// The candidates that are false if one of two nodes is true.
fn either(position: &Position, a: Node, b: Node) -> CandidateSet {
    CandidateSet::against(position, a).intersection(&CandidateSet::against(position, b))
}

impl Pattern for Path {
    fn removals(&self, _: &Position) -> impl Iterator<Item = Candidate> {
        let mut removals: Vec<_> = self.removals.iter().collect();
        removals.sort_unstable();
        removals.into_iter()
    }

    fn evidence(&self, _: &Position) -> Evidence {
        Evidence::Chain(Chain {
            nodes: self.links.iter().flat_map(|strong| [strong.off, strong.on]).collect(),
            links: self.links.iter().map(|strong| strong.link).collect(),
            closed: self.closed,
        })
    }
}
