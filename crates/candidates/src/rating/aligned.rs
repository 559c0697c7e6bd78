//! Aligned pair and triple exclusion.

use std::iter;

use ninebit_core::{Cell, CellSet, Digit, DigitSet};

use crate::model::{names, seen_by_any};
use crate::search::patterns::scale;
use crate::{Candidate, Effect, Evidence, Position, Step};

/// Both look only at the cells that have `changed`, as members or as excluders.
pub fn pair(position: &Position, changed: CellSet) -> Option<Step> {
    let excluders = position.cells_with(2);
    pairs(listed(position, excluders), excluders)
        .filter(|&([first, second], common)| changed.intersects(common.with(first).with(second)))
        .find_map(|(cells, common)| exclude(position, cells, common, names::ALIGNED_PAIR_EXCLUSION))
}

pub fn triple(position: &Position, changed: CellSet) -> Option<Step> {
    let excluders = position.cells_with(2) | position.cells_with(3);
    let listed = listed(position, excluders);
    pairs(listed, excluders).find_map(|([first, second], common)| {
        let mut thirds = (excluders & listed).without(first).without(second);
        if !changed.contains(first) && !changed.contains(second) {
            thirds &= (changed & common).iter().fold(changed, |near, cell| near | cell.peers());
        }
        let mut thirds =
            scale::peers(first, thirds).chain(scale::peers(second, thirds - first.peers()));
        // Whether an earlier pair has had `cell` as its third, with the same outcome.
        let was_third = |cell: Cell, pair: [Cell; 2]| {
            excluders.contains(cell) && pair.iter().any(|other| other.peers().contains(cell))
        };
        thirds.find_map(|third| {
            let common = two_or_more(common & third.peers())?;
            if third < second && was_third(second, [first, third])
                || third < first && was_third(first, [third, second])
            {
                return None;
            }
            exclude(position, [first, second, third], common, names::ALIGNED_TRIPLE_EXCLUSION)
        })
    })
}

/// The cells that have two or more candidates and see one of `excluders`.
fn listed(position: &Position, excluders: CellSet) -> CellSet {
    (seen_by_any(excluders) & position.blanks()) - position.cells_with(1)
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
    let candidates = cells.map(|cell| position.candidates(cell));
    let all = candidates.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let mut threatened = [NEVER_EMPTIED; 16];
    let at_risk = excluders
        .iter()
        .map(|cell| position.candidates(cell))
        .filter(|digits| digits.is_subset(all));
    if iter::zip(&mut threatened, at_risk).map(|(slot, digits)| *slot = digits.bits()).count() == 0
    {
        return None;
    }
    let mut search = Assignments {
        cells,
        candidates,
        threatened,
        digits: [Digit::ALL[0]; N],
        unproven: candidates,
    };
    search.extend(0, DigitSet::EMPTY);
    if search.unproven == [DigitSet::EMPTY; N] {
        return None;
    }
    let mut removals: Vec<_> = iter::zip(cells, search.unproven)
        .flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate::new(cell, digit)))
        .collect();
    removals.sort_unstable();
    Some(Step {
        technique,
        evidence: Evidence::AlignedExclusion { cells: cells.into_iter().collect(), excluders },
        effect: Effect::Remove(removals),
    })
}

/// Pads the list of excluders to a length that compiles to vector code.
const NEVER_EMPTIED: u16 = u16::MAX;

/// A search through the ways to fill `cells` that leave each excluder a candidate.
struct Assignments<const N: usize> {
    cells: [Cell; N],
    candidates: [DigitSet; N],
    /// The candidates of each excluder. Two cells have at most 13 common peers.
    threatened: [u16; 16],
    digits: [Digit; N],
    /// For each cell, the candidates that are in no legal assignment so far.
    unproven: [DigitSet; N],
}

impl<const N: usize> Assignments<N> {
    /// Whether the first `filled` digits, which make up `used`, can be completed.
    fn extend(&mut self, filled: usize, used: DigitSet) -> bool {
        let mut choices = self.candidates[filled] - self.last_candidates(used);
        for (&earlier, &digit) in iter::zip(&self.cells[..filled], &self.digits) {
            if self.cells[filled].peers().contains(earlier) {
                choices.remove(digit);
            }
        }
        if filled + 1 == N {
            self.unproven[filled] -= choices;
            return !choices.is_empty();
        }
        let mut is_legal = false;
        for digit in choices {
            self.digits[filled] = digit;
            if self.extend(filled + 1, used.with(digit)) {
                is_legal = true;
                self.unproven[filled].remove(digit);
                if self.unproven[filled..].iter().all(|digits| digits.is_empty()) {
                    break;
                }
            }
        }
        is_legal
    }

    /// The digits that are all that some excluder has left.
    fn last_candidates(&self, used: DigitSet) -> DigitSet {
        let left = self.threatened.map(|digits| digits & !used.bits());
        let last = left.map(|left| if left & left.wrapping_sub(1) == 0 { left } else { 0 });
        DigitSet::from_bits_truncate(last.iter().fold(0, |all, last| all | last))
    }
}
