use ninebit_core::{Cell, CellSet, Digit};

use super::AlmostLocked;
use crate::search::techniques::{Flow, GO_ON};
use crate::{Candidate, Evidence, Findings, Petal, Position};

/// Each digit of a stem cell locks a set, and all those sets then hold one same digit.
pub fn death_blossom(position: &Position, found: &mut Findings<'_>) -> Flow {
    let sets = found.cache.sets();
    for stem in (2..=5).flat_map(|count| position.cells_with(count)) {
        let locked_by = |key: Digit| {
            (key, sets.iter().filter(|set| set.seen[key.index()].contains(stem)).collect())
        };
        let options: Vec<_> = position.candidates(stem).iter().map(locked_by).collect();
        (!position.candidates(stem))
            .iter()
            .try_for_each(|digit| bloom(stem, &options, digit, found))?;
    }
    GO_ON
}

/// Works back from each cell that could lose `digit`, so that no choice of petals is tried in vain.
fn bloom(
    stem: Cell,
    options: &[(Digit, Vec<&AlmostLocked>)],
    digit: Digit,
    found: &mut Findings<'_>,
) -> Flow {
    let reach = |sets: &[&AlmostLocked]| {
        sets.iter().fold(CellSet::EMPTY, |all, set| all | set.seen[digit.index()])
    };
    let mut waiting = options.iter().fold(CellSet::ALL, |common, (_, sets)| common & reach(sets));
    while let Some(target) = waiting.first() {
        let (mut petals, mut targets) = (Vec::new(), CellSet::ALL);
        for &(key, ref sets) in options {
            if let Some(set) = sets.iter().find(|set| set.seen[digit.index()].contains(target)) {
                petals.push(Petal { key, cells: set.cells, digits: set.digits });
                targets &= set.seen[digit.index()];
            }
        }
        waiting -= targets;
        found.remove(Candidate::across(targets, digit), || Evidence::Blossom {
            stem,
            digit,
            petals,
        })?;
    }
    GO_ON
}
