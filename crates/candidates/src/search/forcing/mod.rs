//! Chains, from a cycle of four candidates to assumptions nested in assumptions. They are the top of
//! the rating scale, whose order every search here follows but that of the [`trials`].
//!
//! [`simple`] finds the chains that never branch. For all others the [`engine`] makes a [`trace`]
//! of each assumption, helped by [`patterns`] and by searches within the search, which it keeps in
//! its [`memory`], and then draws [`conclusions`] from the traces. Either way the result is a
//! [`proof`], which [`evidence`] turns into a step.

mod allowance;
mod board;
mod conclusions;
mod engine;
mod evidence;
mod graph;
mod inner;
mod memory;
mod method;
mod patterns;
mod proof;
mod shortlist;
mod simple;
mod trace;
mod trials;
mod trim;

use ninebit_core::{CancelToken, Cancelled};

use crate::{Position, Step};
pub(crate) use allowance::Allowance;
pub(crate) use engine::Engine;
pub(crate) use method::Method;
use shortlist::Goal;
pub(crate) use trials::{last_resort, refute, tridagon_chains};

impl Engine {
    /// The step that the scale takes, with its rating.
    pub(crate) fn best(
        &mut self,
        position: &Position,
        method: Method,
    ) -> Result<Option<(f64, Step)>, Cancelled> {
        self.enter(position);
        let proofs = self.search(position, method, Goal::Best)?;
        Ok(proofs.first().map(|proof| (proof.rating, evidence::step(proof))))
    }
}

/// For each candidate that `method` can remove, the shortest chain that does, shortest first.
pub(crate) fn steps(
    position: &Position,
    method: Method,
    cancel: Option<&CancelToken>,
) -> Result<impl Iterator<Item = Step> + use<>, Cancelled> {
    let mut engine = Engine::new(cancel.cloned());
    engine.enter(position);
    let proofs = engine.search(position, method, Goal::All)?;
    Ok(proofs
        .into_iter()
        .map(|proof| evidence::step(&proof))
        .filter(|step| !trim::runs_past_clash(step)))
}

#[cfg(test)]
mod tests {
    use ninebit_core::Grid;

    use super::Method::*;
    use crate::rating::{Rater, Score};

    /// No rating in the tests gets as far as the deepest methods.
    #[test]
    fn every_method_finds_only_true_steps() {
        let puzzle: Grid =
            ".2...5.....69......8..6.3...3.19...59.5.4...1.4..7.........2.8...2.3.9.........62"
                .parse()
                .unwrap();
        let solution = ninebit_core::solve(&puzzle).unwrap();
        let is_true = |candidate: &crate::Candidate| solution[candidate.cell] == candidate.digit;
        let mut path = Rater::new().with_range(Score::MIN..=Score::from_tenths(75)).path(&puzzle);
        path.by_ref().for_each(drop);
        let flat = [Nishio, Multiple, Dynamic, DynamicPlus];
        for method in
            flat.into_iter().chain([NestedSimple, NestedMultiple, NestedDynamic, NestedTwice])
        {
            let steps: Vec<_> = super::steps(path.position(), method, None).unwrap().collect();
            assert!(!steps.is_empty(), "{method:?}");
            for step in steps {
                assert!(step.effect.placements().iter().all(is_true), "{step}");
                assert!(!step.effect.removals().iter().any(is_true), "{step}");
            }
        }
    }
}
