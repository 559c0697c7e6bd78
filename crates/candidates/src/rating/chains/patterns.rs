//! The patterns that an assumption may open: pointing, claiming, pairs and X-wings.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::board::Mark;
use super::trace::{Aid, Trace};
use crate::patterns::Pattern;
use crate::patterns::fish::Fish;
use crate::patterns::locked::Locked;
use crate::patterns::subsets::{Hidden, Naked, open};
use crate::rating::scans::{self, Counts};
use crate::{Candidate, Effect, Position, Step};

#[derive(Clone, Copy, Debug)]
pub enum Found {
    Locked(Locked),
    HiddenPair(Hidden),
    NakedPair(Naked),
    XWing(Fish),
}

impl Found {
    /// The step that it is once `parents` have gone from `position`.
    pub fn step(&self, position: &Position, parents: &[Mark]) -> Step {
        fn step(pattern: &impl Pattern, technique: &'static str, position: &Position) -> Step {
            let effect = Effect::Remove(pattern.removals(position).collect());
            Step { technique, evidence: pattern.evidence(position), effect }
        }

        let mut position = *position;
        parents.iter().for_each(|mark| position.remove(mark.cell(), mark.digit()));
        match self {
            Self::Locked(locked) => step(locked, scans::locked_name(locked), &position),
            Self::HiddenPair(pair) => step(pair, "hidden-pair", &position),
            Self::NakedPair(pair) => step(pair, "naked-pair", &position),
            Self::XWing(fish) => step(fish, "x-wing", &position),
        }
    }
}

/// Adds to `trace` every step of the first kind of pattern that has any in `working`, which is
/// `start` less the off nodes.
pub fn apply(trace: &mut Trace, start: &Position, working: &Position, counts: &Counts) {
    fn add(
        trace: &mut Trace,
        found: Found,
        removals: impl Iterator<Item = Candidate>,
        parents: impl Iterator<Item = Candidate>,
    ) -> ControlFlow<Infallible> {
        trace.aid(|| Aid::Pattern(found), removals.map(Mark::from), parents.map(Mark::from), true);
        ControlFlow::Continue(())
    }

    let ControlFlow::Continue(()) = scans::locked(working, |locked| {
        let Locked { digit, base, cover } = locked;
        if locked.targets(working).is_empty() {
            return ControlFlow::Continue(());
        }
        let parents = Candidate::across(start.places_in(base, digit) - cover.cells(), digit);
        add(trace, Found::Locked(locked), locked.removals(working), parents)
    });
    if trace.is_pending() {
        return;
    }
    let ControlFlow::Continue(()) = scans::hidden(working, counts, 2, |pair| {
        let parents = open(start, pair.0.unit.cells() - pair.0.cells, pair.0.digits);
        add(trace, Found::HiddenPair(pair), pair.removals(working), parents)
    });
    if trace.is_pending() {
        return;
    }
    let ControlFlow::Continue(()) = scans::naked(working, counts, 2, |pair| {
        let parents = open(start, pair.0.cells, !pair.0.digits);
        add(trace, Found::NakedPair(pair), pair.removals(working), parents)
    });
    if trace.is_pending() {
        return;
    }
    let ControlFlow::Continue(()) = scans::fish(working, counts, 2, |fish| {
        let gone = start.places(fish.digit) & (fish.base_cells() - fish.cover_cells());
        add(trace, Found::XWing(fish), fish.removals(working), Candidate::across(gone, fish.digit))
    });
}
