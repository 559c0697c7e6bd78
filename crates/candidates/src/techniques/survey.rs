//! What several techniques need to know about one position, worked out when first asked for.

use std::cell::OnceCell;

use ninebit_core::{CellSet, Digit};

use super::chains::{Graph, Links};
use super::rectangles::Rectangle;
use super::sets::AlmostLocked;
use super::templates;
use crate::Position;

pub struct Survey<'a> {
    pub position: &'a Position,
    unplaceable: [OnceCell<CellSet>; 9],
    rectangles: OnceCell<Vec<Rectangle>>,
    sets: OnceCell<Vec<AlmostLocked>>,
    graphs: [OnceCell<Box<Graph>>; Links::COUNT],
}

impl<'a> Survey<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            unplaceable: Default::default(),
            rectangles: OnceCell::new(),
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

    pub(super) fn rectangles(&self) -> &[Rectangle] {
        self.rectangles.get_or_init(|| Rectangle::all(self.position))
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
