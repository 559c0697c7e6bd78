//! Almost locked sets: some cells of one unit with one more candidate than there are cells. If any
//! one digit is kept out, the set holds all the others.

mod blossom;
mod sue_de_coq;

use ninebit_core::{CellSet, Digit, DigitSet};
use rustc_hash::FxHashSet;

use super::links::{CandidateSet, Path, Strong};
use super::{Flow, GO_ON, several, units};
use crate::patterns::common_peers;
use crate::{Findings, Link, Node, Position};
pub use blossom::death_blossom;
pub use sue_de_coq::sue_de_coq;

pub struct AlmostLocked {
    cells: CellSet,
    digits: DigitSet,
    /// For each digit, its places in the set.
    holders: [CellSet; 9],
    /// For each digit of the set, its other places that see all of those.
    seen: [CellSet; 9],
}

/// Visits each non-empty subset of `cells`, with its candidates.
fn for_each_subset(position: &Position, cells: CellSet, visit: &mut impl FnMut(CellSet, DigitSet)) {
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
    pub(super) fn all(position: &Position) -> Vec<Self> {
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
    fn link(&self, off: Digit, on: Digit) -> Strong {
        let [off, on] = [off, on].map(|digit| Node { digit, cells: self.holders[digit.index()] });
        let link = match self.cells.single() {
            Some(_) => Link::Cell,
            None => Link::Set { cells: self.cells, digits: self.digits },
        };
        Strong { off, on, link }
    }

    /// The link from each of its digits to each other.
    pub(super) fn links(&self) -> impl Iterator<Item = Strong> {
        self.digits
            .iter()
            .flat_map(move |off| self.digits.without(off).iter().map(move |on| self.link(off, on)))
    }
}

/// Two sets cannot both hold x, so one holds all its other digits. With two such digits, both do.
pub fn xz(position: &Position, found: &mut Findings<'_>) -> Flow {
    let (sets, mut reported) = (found.survey.sets(), FxHashSet::default());
    for (index, second) in sets.iter().enumerate() {
        for first in sets[..index].iter().filter(|first| (first.digits & second.digits).len() > 1) {
            let common = first.digits & second.digits;
            let is_exclusive =
                |x: &Digit| first.holders[x.index()].is_subset(second.seen[x.index()]);
            let mut exclusive = common.iter().filter(is_exclusive);
            let Some(x) = exclusive.next() else { continue };
            let through = |z| vec![first.link(z, x), second.link(x, z)];
            let paths = match exclusive.next() {
                Some(y) => vec![Path::closed(position, through(y))],
                None => {
                    let removes =
                        |z: &Digit| first.seen[z.index()].intersects(second.seen[z.index()]);
                    let ends = common.without(x).iter().filter(removes);
                    ends.map(|z| Path::open(position, through(z))).collect()
                }
            };
            let mut removals = CandidateSet::default();
            paths.iter().for_each(|path| removals.add(&path.removals));
            if !removals.is_empty() && reported.insert(removals) {
                several(found, &paths)?;
            }
        }
    }
    GO_ON
}
