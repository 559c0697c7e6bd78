//! Searches for the patterns that both the explainer and the rating scale use.
//!
//! They may report a pattern that removes nothing. The scans of `locked`, `subsets` and `fish`
//! allocate nothing, and each covers one unit or one orientation, so the caller decides the order.
//! Within that, cells and digits ascend, and subsets go by ascending bit mask.

pub(crate) mod deadly;
pub(crate) mod fish;
pub(crate) mod grave;
pub(crate) mod locked;
pub(crate) mod loops;
pub(crate) mod scale;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod templates;
pub(crate) mod tridagon;
pub(crate) mod wings;

use crate::{Candidate, Effect, Evidence, Position, Step};

/// A pattern that removes candidates.
pub(crate) trait Pattern {
    /// The candidates of `position` that it removes, in order.
    fn removals(&self, position: &Position) -> impl Iterator<Item = Candidate>;

    fn evidence(&self, position: &Position) -> Evidence;

    /// The step, if it removes anything.
    fn step(&self, technique: &'static str, position: &Position) -> Option<Step> {
        let removals: Vec<_> = self.removals(position).collect();
        (!removals.is_empty()).then(|| Step {
            technique,
            evidence: self.evidence(position),
            effect: Effect::Remove(removals),
        })
    }
}
