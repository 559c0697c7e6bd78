//! Aligned pair and triple exclusion.

use std::iter;

use ninebit_core::{Cell, CellSet, Digit, DigitSet};

use super::scans;
use crate::{Candidate, Effect, Evidence, Position, Step};

pub fn pair(position: &Position) -> Option<Step> {
    let excluders = position.cells_with(2);
    pairs(listed(position, excluders), excluders)
        .find_map(|(cells, common)| exclude(position, cells, common, "aligned-pair-exclusion"))
}

pub fn triple(position: &Position) -> Option<Step> {
    let excluders = position.cells_with(2) | position.cells_with(3);
    let listed = listed(position, excluders);
    pairs(listed, excluders).find_map(|([first, second], common)| {
        let thirds = (excluders & listed).without(first).without(second);
        scans::peers(first, thirds).chain(scans::peers(second, thirds - first.peers())).find_map(
            |third| {
                let common = two_or_more(common & third.peers())?;
                exclude(position, [first, second, third], common, "aligned-triple-exclusion")
            },
        )
    })
}

/// The cells that have two or more candidates and see one of `excluders`.
fn listed(position: &Position, excluders: CellSet) -> CellSet {
    let seen = excluders.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers());
    (seen & position.blanks()) - position.cells_with(1)
}

/// The pairs of `cells` by ascending bit mask, each with the two or more excluders that see both.
fn pairs(cells: CellSet, excluders: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    cells.iter().flat_map(move |second| {
        cells.iter().take_while(move |&first| first < second).filter_map(move |first| {
            Some(([first, second], two_or_more(excluders & first.peers() & second.peers())?))
        })
    })
}

fn two_or_more(cells: CellSet) -> Option<CellSet> {
    (!cells.is_empty() && cells.single().is_none()).then_some(cells)
}

fn exclude<const N: usize>(
    position: &Position,
    cells: [Cell; N],
    excluders: CellSet,
    technique: &'static str,
) -> Option<Step> {
    let mut search = Assignments {
        position,
        cells,
        excluders,
        digits: [Digit::ALL[0]; N],
        legal: [DigitSet::EMPTY; N],
    };
    search.extend(0, DigitSet::EMPTY);
    let mut removals: Vec<_> = iter::zip(cells, search.legal)
        .flat_map(|(cell, legal)| {
            (position.candidates(cell) - legal).iter().map(move |digit| Candidate::new(cell, digit))
        })
        .collect();
    removals.sort_unstable();
    (!removals.is_empty()).then(|| Step {
        technique,
        evidence: Evidence::AlignedExclusion { cells: cells.into_iter().collect(), excluders },
        effect: Effect::Remove(removals),
    })
}

/// A search through the ways to fill `cells` that leave each excluder a candidate.
struct Assignments<'a, const N: usize> {
    position: &'a Position,
    cells: [Cell; N],
    excluders: CellSet,
    digits: [Digit; N],
    /// For each cell, the digits that it has in some legal assignment.
    legal: [DigitSet; N],
}

impl<const N: usize> Assignments<'_, N> {
    /// Whether the first `filled` digits, which make up `used`, can be completed.
    fn extend(&mut self, filled: usize, used: DigitSet) -> bool {
        let cell = self.cells[filled];
        let mut choices = self.position.candidates(cell);
        for (&earlier, &digit) in iter::zip(&self.cells[..filled], &self.digits) {
            if cell.peers().contains(earlier) {
                choices.remove(digit);
            }
        }
        for excluder in self.excluders {
            if let Some(last) = (self.position.candidates(excluder) - used).single() {
                choices.remove(last);
            }
        }
        if filled + 1 < N {
            for digit in choices {
                self.digits[filled] = digit;
                if !self.extend(filled + 1, used.with(digit)) {
                    choices.remove(digit);
                }
            }
        }
        self.legal[filled] |= choices;
        !choices.is_empty()
    }
}
