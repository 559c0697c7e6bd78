//! What several techniques need to know about one position, worked out when first asked for.

use std::cell::OnceCell;

use ninebit_core::{CellSet, Digit};

use super::chains::graph::{Graph, LinkChoice};
use super::links::{self, Strong};
use super::sets::AlmostLocked;
use crate::Position;
use crate::search::patterns::deadly::Deadly;
use crate::search::patterns::{loops, templates};

pub struct SearchCache<'a> {
    pub position: &'a Position,
    unplaceable: [OnceCell<CellSet>; 9],
    conjugates: [OnceCell<Vec<Strong>>; 9],
    grouped_links: OnceCell<Vec<Strong>>,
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
            conjugates: Default::default(),
            grouped_links: OnceCell::new(),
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

    pub(super) fn conjugates(&self, digit: Digit) -> &[Strong] {
        self.conjugates[digit.index()].get_or_init(|| links::conjugates(self.position, digit))
    }

    pub(super) fn plain_links(&self) -> Vec<Strong> {
        let mut links = Vec::from_iter(links::bivalues(self.position));
        Digit::ALL.into_iter().for_each(|digit| links.extend_from_slice(self.conjugates(digit)));
        links
    }

    fn grouped_links(&self) -> &[Strong] {
        self.grouped_links
            .get_or_init(|| Digit::ALL.map(|digit| links::grouped(self.position, digit)).concat())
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
        let of_sets = |fewest_cells: usize| {
            let mut links = Vec::new();
            let sets = cache.sets().iter().filter(|set| set.len() >= fewest_cells);
            sets.for_each(|set| set.add_links(&mut links));
            links
        };
        let (optional, required) = match self {
            Self::Conjugate => (
                Vec::new(),
                cache.loose_digits().flat_map(|digit| cache.conjugates(digit)).copied().collect(),
            ),
            Self::Bivalue => (Vec::new(), links::bivalues(position).collect()),
            Self::Plain => (Vec::new(), cache.plain_links()),
            Self::Grouped => (cache.plain_links(), cache.grouped_links().to_vec()),
            Self::Sets => (Vec::new(), of_sets(1)),
            Self::WithSets => ([&cache.plain_links(), cache.grouped_links()].concat(), of_sets(2)),
        };
        let crosses_cells = matches!(self, Self::Plain | Self::Grouped | Self::WithSets);
        let exact_length = if self == Self::Sets { 4 } else { 2 };
        Graph::new(position, LinkChoice { required, optional, crosses_cells, exact_length })
    }
}
