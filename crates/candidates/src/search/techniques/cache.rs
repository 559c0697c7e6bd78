//! What several techniques need to know about one position, worked out when first asked for.

use std::cell::OnceCell;

use ninebit_core::{CellSet, Digit};

use super::chains::graph::{Graph, LinkChoice};
use super::links;
use super::sets::AlmostLocked;
use crate::Position;
use crate::search::patterns::deadly::Deadly;
use crate::search::patterns::{loops, templates};

pub struct SearchCache<'a> {
    pub position: &'a Position,
    unplaceable: [OnceCell<CellSet>; 9],
    rectangles: OnceCell<Vec<Deadly>>,
    loops: OnceCell<Vec<Deadly>>,
    sets: OnceCell<Vec<AlmostLocked>>,
    graphs: [OnceCell<Box<Graph>>; Links::COUNT],
}

impl<'a> SearchCache<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            unplaceable: Default::default(),
            rectangles: OnceCell::new(),
            loops: OnceCell::new(),
            sets: OnceCell::new(),
            graphs: Default::default(),
        }
    }

    /// The only places of `digit` that an argument about that digit alone can remove.
    pub(super) fn unplaceable(&self, digit: Digit) -> CellSet {
        *self.unplaceable[digit.index()]
            .get_or_init(|| templates::unplaceable(self.position.places(digit)))
    }

    /// The digits that have such a place.
    pub(super) fn loose_digits(&self) -> impl Iterator<Item = Digit> {
        Digit::ALL.into_iter().filter(|&digit| !self.unplaceable(digit).is_empty())
    }

    pub(super) fn rectangles(&self) -> &[Deadly] {
        self.rectangles.get_or_init(|| Deadly::rectangles(self.position))
    }

    pub(super) fn loops(&self) -> &[Deadly] {
        self.loops.get_or_init(|| loops::all(self.position))
    }

    /// The graph of these links, with as much of its search as has been done.
    pub(super) fn graph(&self, links: Links) -> &Graph {
        self.graphs[links as usize].get_or_init(|| Box::new(links.graph(self)))
    }

    /// Every almost locked set, the smallest first.
    pub(super) fn sets(&self) -> &[AlmostLocked] {
        self.sets.get_or_init(|| AlmostLocked::all(self.position))
    }
}

/// The strong links that a chain is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Links {
    /// Conjugate pairs of one digit.
    Conjugate,
    /// Cells with two candidates.
    Bivalue,
    /// Both of those.
    Plain,
    /// Plain links, and at least one with a group of cells.
    Grouped,
    /// Almost locked sets alone.
    Sets,
    /// Any of the above, and at least one set of several cells.
    WithSets,
}

impl Links {
    const COUNT: usize = Self::WithSets as usize + 1;

    fn graph(self, cache: &SearchCache<'_>) -> Graph {
        let position = cache.position;
        let conjugates =
            || Digit::ALL.into_iter().flat_map(|digit| links::conjugates(position, digit));
        let plain = || links::bivalues(position).chain(conjugates());
        let grouped = || Digit::ALL.into_iter().flat_map(|digit| links::grouped(position, digit));
        let sets = || cache.sets().iter().flat_map(|set| set.links());
        let (optional, required): (Vec<_>, Vec<_>) = match self {
            Self::Conjugate => (
                Vec::new(),
                cache.loose_digits().flat_map(|digit| links::conjugates(position, digit)).collect(),
            ),
            Self::Bivalue => (Vec::new(), links::bivalues(position).collect()),
            Self::Plain => (Vec::new(), plain().collect()),
            Self::Grouped => (plain().collect(), grouped().collect()),
            Self::Sets => (Vec::new(), sets().collect()),
            Self::WithSets => (
                plain().chain(grouped()).collect(),
                sets().filter(|link| link.cells().len() > 1).collect(),
            ),
        };
        let crosses_cells = matches!(self, Self::Plain | Self::Grouped | Self::WithSets);
        let exact_length = if self == Self::Sets { 4 } else { 2 };
        Graph::new(position, &LinkChoice { required, optional, crosses_cells, exact_length })
    }
}
