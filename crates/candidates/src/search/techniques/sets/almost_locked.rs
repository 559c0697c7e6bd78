use ninebit_core::{CellSet, Digit, DigitSet};

use crate::model::common_peers;
use crate::search::techniques::links::Strong;
use crate::search::techniques::units;
use crate::{Link, Node, Position};

pub struct AlmostLocked {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    /// For each digit, its places in the set.
    pub(super) holders: [CellSet; 9],
    /// For each digit of the set, its other places that see all of those.
    pub(super) seen: [CellSet; 9],
}

/// Visits each non-empty subset of `cells`, with its candidates.
pub fn for_each_subset(
    position: &Position,
    cells: CellSet,
    visit: &mut impl FnMut(CellSet, DigitSet),
) {
    let mut subsets = vec![(CellSet::EMPTY, DigitSet::EMPTY)];
    for cell in cells {
        for index in 0..subsets.len() {
            let (cells, digits) =
                (subsets[index].0.with(cell), subsets[index].1 | position.candidates(cell));
            subsets.push((cells, digits));
            visit(cells, digits);
        }
    }
}

impl AlmostLocked {
    pub fn all(position: &Position) -> Vec<Self> {
        let mut sets = Vec::new();
        for unit in units() {
            for_each_subset(position, position.blanks() & unit.cells(), &mut |cells, digits| {
                if digits.len() == cells.len() + 1 {
                    sets.push((cells.len(), cells, digits));
                }
            });
        }
        sets.sort_unstable();
        sets.dedup();
        sets.into_iter().map(|(_, cells, digits)| Self::new(position, cells, digits)).collect()
    }

    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let holders = Digit::ALL.map(|digit| position.places(digit) & cells);
        let mut seen = [CellSet::EMPTY; 9];
        for digit in digits {
            seen[digit.index()] = position.places(digit) & common_peers(holders[digit.index()]);
        }
        Self { cells, digits, holders, seen }
    }

    /// Without `off`, the set holds `on`.
    pub(super) fn link(&self, off: Digit, on: Digit) -> Strong {
        let [off, on] = [off, on].map(|digit| Node { digit, cells: self.holders[digit.index()] });
        let link = match self.cells.single() {
            Some(_) => Link::Cell,
            None => Link::Set { cells: self.cells, digits: self.digits },
        };
        Strong { off, on, link }
    }

    /// Adds the link from each of its digits to each other.
    pub fn add_links(&self, links: &mut Vec<Strong>) {
        for off in self.digits {
            links.extend(self.digits.without(off).iter().map(|on| self.link(off, on)));
        }
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.cells.len()
    }
}
