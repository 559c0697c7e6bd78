//! The patterns that an assumption may open: pointing, claiming, pairs and X-wings.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::board::CandidateIndex;
use super::inner::{InnerPattern, InnerStep};
use super::trace::Trace;
use crate::search::patterns::Pattern;
use crate::search::patterns::locked::Locked;
use crate::search::patterns::scale::{self, Counts};
use crate::{Candidate, Position};

/// Adds to `trace` every step of the first kind of pattern that has any in `working`, which is
/// `start` less the off nodes.
pub fn apply(trace: &mut Trace, start: &Position, working: &Position, counts: &Counts) {
    fn add(
        trace: &mut Trace,
        found: InnerPattern,
        removals: impl Iterator<Item = Candidate>,
        parents: impl Iterator<Item = Candidate>,
    ) -> ControlFlow<Infallible> {
        trace.add_inner(
            || InnerStep::Pattern(found),
            removals.map(CandidateIndex::from),
            parents.map(CandidateIndex::from),
        );
        ControlFlow::Continue(())
    }

    let ControlFlow::Continue(()) = scale::locked(working, |locked| {
        let Locked { digit, base, cover } = locked;

        let parents = Candidate::across(start.places_in(base, digit) - cover.cells(), digit);
        add(trace, InnerPattern::Locked(locked), locked.removals(working), parents)
    });
    if trace.is_pending() {
        return;
    }
    let ControlFlow::Continue(()) = scale::hidden(working, counts, 2, |pair| {
        let parents = start.open(pair.0.unit.cells() - pair.0.cells, pair.0.digits);
        add(trace, InnerPattern::HiddenPair(pair), pair.removals(working), parents)
    });
    if trace.is_pending() {
        return;
    }
    let ControlFlow::Continue(()) = scale::naked(working, counts, 2, |pair| {
        let parents = start.open(pair.0.cells, !pair.0.digits);
        add(trace, InnerPattern::NakedPair(pair), pair.removals(working), parents)
    });
    if trace.is_pending() {
        return;
    }
    let ControlFlow::Continue(()) = scale::fish(working, counts, 2, |fish| {
        let gone = start.places(fish.digit) & (fish.base_cells() - fish.cover_cells());
        add(
            trace,
            InnerPattern::XWing(fish),
            fish.removals(working),
            Candidate::across(gone, fish.digit),
        )
    });
}
