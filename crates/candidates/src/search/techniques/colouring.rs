//! Colouring: conjugate pairs join the places of a digit into clusters of two colours, of which one
//! is all true and the other all false.

use ninebit_core::{Cell, CellSet, Digit};

use super::links::conjugates;
use super::{Flow, GO_ON};
use crate::model::seen_by_any;
use crate::search::patterns::Pattern;
use crate::{Candidate, Evidence, Findings, Position};

type Cluster = [CellSet; 2];

/// Every cluster, once with each of its colours first.
fn clusters(position: &Position, digit: Digit) -> Vec<Cluster> {
    let links = conjugates(position, digit);
    let partners = |cells: CellSet| {
        let leaving = links.iter().filter(|link| link.off.cells.is_subset(cells));
        leaving.fold(CellSet::EMPTY, |partners, link| partners | link.on.cells)
    };
    let mut clusters: Vec<Cluster> = Vec::new();
    for link in &links {
        if clusters.iter().all(|cluster| !cluster[0].intersects(link.off.cells)) {
            let mut colour = link.off.cells;
            while partners(partners(colour)) != colour {
                colour = partners(partners(colour));
            }
            clusters.extend([[colour, partners(colour)], [partners(colour), colour]]);
        }
    }
    clusters
}

/// A cell of `a` and a cell of `b` that see each other.
fn clash(a: CellSet, b: CellSet) -> Option<[Cell; 2]> {
    a.iter().find_map(|cell| Some([cell, (cell.peers() & b).first()?]))
}

struct Colouring {
    digit: Digit,
    targets: CellSet,
    clusters: Vec<Cluster>,
    clashes: Vec<[Cell; 2]>,
}

impl Colouring {
    fn new(digit: Digit, targets: CellSet, clusters: &[Cluster], clashes: &[[Cell; 2]]) -> Self {
        Self { digit, targets, clusters: clusters.into(), clashes: clashes.into() }
    }
}

impl Pattern for Colouring {
    fn removals(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        Candidate::across(self.targets & position.places(self.digit), self.digit)
    }

    fn evidence(&self, _: &Position) -> Evidence {
        let (clusters, clashes) = (self.clusters.clone(), self.clashes.clone());
        Evidence::Colouring { digit: self.digit, clusters, clashes }
    }
}

/// A cell that sees both colours of a cluster.
pub fn trap(position: &Position, found: &mut Findings<'_>) -> Flow {
    for digit in found.cache.loose_digits() {
        for [a, b] in clusters(position, digit).into_iter().step_by(2) {
            if (a | b).len() > 2 {
                found.pattern(&Colouring::new(
                    digit,
                    (seen_by_any(a) & seen_by_any(b)) - (a | b),
                    &[[a, b]],
                    &[],
                ))?;
            }
        }
    }
    GO_ON
}

/// A colour that sees itself.
pub fn wrap(position: &Position, found: &mut Findings<'_>) -> Flow {
    for digit in found.cache.loose_digits() {
        for [a, b] in clusters(position, digit) {
            if let Some(clash) = clash(a, a) {
                found.pattern(&Colouring::new(digit, a, &[[a, b]], &[clash]))?;
            }
        }
    }
    GO_ON
}

/// Two colours of different clusters see each other, so one of their opposites is true.
pub fn multi_trap(position: &Position, found: &mut Findings<'_>) -> Flow {
    for digit in found.cache.loose_digits() {
        let clusters: Vec<_> = clusters(position, digit).into_iter().step_by(2).collect();
        for ([a, b], [c, d]) in pairs(&clusters).filter(|(first, second)| first < second) {
            let trap = |(first, second): (Cluster, Cluster)| {
                let (clash, targets) =
                    (clash(first[0], second[0])?, seen_by_any(first[1]) & seen_by_any(second[1]));
                Some(Colouring::new(digit, targets, &[first, second], &[clash]))
            };
            let ways = [([a, b], [c, d]), ([a, b], [d, c]), ([b, a], [c, d]), ([b, a], [d, c])];
            found.several(&ways.into_iter().filter_map(trap).collect::<Vec<_>>())?;
        }
    }
    GO_ON
}

/// A colour that sees both colours of another cluster.
pub fn multi_wrap(position: &Position, found: &mut Findings<'_>) -> Flow {
    for digit in found.cache.loose_digits() {
        for (first, second) in pairs(&clusters(position, digit)).filter(|(_, b)| b[0] < b[1]) {
            if let [Some(one), Some(other)] = second.map(|colour| clash(first[0], colour)) {
                found.pattern(&Colouring::new(digit, first[0], &[first, second], &[one, other]))?;
            }
        }
    }
    GO_ON
}

/// Each two different clusters, in both orders.
fn pairs(clusters: &[Cluster]) -> impl Iterator<Item = (Cluster, Cluster)> {
    let all =
        clusters.iter().flat_map(|&first| clusters.iter().map(move |&second| (first, second)));
    all.filter(|(first, second)| !second.contains(&first[0]))
}
