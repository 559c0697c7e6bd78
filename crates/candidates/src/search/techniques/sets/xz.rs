use ninebit_core::Digit;
use rustc_hash::FxHashSet;

use crate::search::techniques::links::{CandidateSet, Path};
use crate::search::techniques::{Flow, GO_ON};
use crate::{Findings, Position};

/// Two sets cannot both hold x, so one holds all its other digits. With two such digits, both do.
pub fn xz(position: &Position, found: &mut Findings<'_>) -> Flow {
    let (sets, mut reported) = (found.cache.sets(), FxHashSet::default());
    for (index, second) in sets.iter().enumerate() {
        found.go_on()?;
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
                found.several(&paths)?;
            }
        }
    }
    GO_ON
}
