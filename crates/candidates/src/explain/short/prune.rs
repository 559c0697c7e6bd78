//! Drops the steps that the rest can do without.
//!
//! The premises of a step say cheaply whether it still holds once an earlier one is gone. What is
//! kept is then found again, so that its words fit the position that it now has.

use super::toolbox::{Tier, Toolbox};
use crate::explain::checker::{Fact, apply};
use crate::{Claim, Evidence, Explanation, Position, Step};

/// A step that has to earn its place.
#[derive(Clone, Copy)]
struct Key<'a> {
    /// The position in which it was found.
    origin: &'a Position,
    step: &'a Step,
    claim: &'a Claim,
}

pub struct Pruned {
    pub explanation: Explanation,
    /// Whether it needs all its steps. One stays if the others could not be worded without it.
    pub is_tight: bool,
}

/// Drops needless steps, down to those that are heavier than the tier `lightest`.
pub fn prune(toolbox: &Toolbox<'_>, mut explanation: Explanation, lightest: Tier) -> Pruned {
    let (start, mut is_tight) = (explanation.start, true);
    // A basic step is no reason to keep an advanced one, so those go first.
    let tiers = [Tier::Basic, Tier::Singles, Tier::Nothing].into_iter();
    for free in tiers.filter(|tier| (lightest..=toolbox.goal.free_tier()).contains(tier)) {
        is_tight = loop {
            match (Pruner { toolbox, free, start: &start }).shorter(&explanation) {
                Ok(shorter) => explanation = shorter,
                Err(why) => break why == NoShorter::AllNeeded,
            }
        };
    }
    Pruned { explanation, is_tight }
}

#[derive(PartialEq)]
enum NoShorter {
    AllNeeded,
    NoWords,
}

/// Steps up to the tier `free` are taken wherever they apply, and so are never dropped.
struct Pruner<'a> {
    toolbox: &'a Toolbox<'a>,
    free: Tier,
    start: &'a Position,
}

impl Pruner<'_> {
    fn shorter(&self, explanation: &Explanation) -> Result<Explanation, NoShorter> {
        let steps = explanation.walk().filter(|(_, step)| self.toolbox.tier(step) > self.free);
        let steps: Vec<_> =
            steps.map(|(at, step)| (at, step, Claim::unspared(&at, step))).collect();
        let keys: Vec<_> =
            steps.iter().map(|(origin, step, claim)| Key { origin, step, claim }).collect();
        // From the end, so that what comes before a step is as it was.
        let mut kept = keys.clone();
        for index in (0..keys.len()).rev() {
            if self.is_needless(&kept, index) {
                kept.remove(index);
            }
        }
        if kept.len() == keys.len() {
            return Err(NoShorter::AllNeeded);
        }
        // Rarely a step still holds, but is no longer a pattern with a name. Then go one by one.
        let without = |index: usize| [&keys[..index], &keys[index + 1..]].concat();
        let mut needless = (0..keys.len()).filter(|&index| self.is_needless(&keys, index));
        let one_by_one = || needless.find_map(|index| self.restated(&without(index)));
        self.restated(&kept).or_else(one_by_one).ok_or(NoShorter::NoWords)
    }

    fn is_needless(&self, keys: &[Key<'_>], index: usize) -> bool {
        let mut position = *keys[index].origin;
        self.toolbox.skip_free_steps(&mut position, self.free);
        for key in &keys[index + 1..] {
            let facts = key.claim.proven_in(&position, key.origin);
            if !facts.is_empty() {
                facts.iter().for_each(|&fact| apply(fact, &mut position));
                self.toolbox.skip_free_steps(&mut position, self.free);
            }
        }
        self.toolbox.goal.is_met(&position)
    }

    /// The explanation that `keys` make, if each can be worded where it now stands.
    fn restated(&self, keys: &[Key<'_>]) -> Option<Explanation> {
        let mut explanation = Explanation::new(self.start);
        self.toolbox.take_free_steps(&mut explanation, self.free);
        for key in keys {
            let facts = key.claim.proven_in(&explanation.end, key.origin);
            if !facts.is_empty() && !self.toolbox.goal.is_met(&explanation.end) {
                explanation.push(self.step_for(key, &explanation.end, &facts)?);
                self.toolbox.take_free_steps(&mut explanation, self.free);
            }
        }
        self.toolbox.goal.is_met(&explanation.end).then_some(explanation)
    }

    /// The step of `key` if it fits `position`, or else one like it that shows the same `facts`.
    fn step_for(&self, key: &Key<'_>, position: &Position, facts: &[Fact]) -> Option<Step> {
        let is_net = matches!(key.step.evidence, Evidence::Forcing(_));
        if position == key.origin || is_net && key.claim.check(position).is_ok() {
            return Some(key.step.clone());
        }
        let shows_all = |step: &Step| {
            let mut after = *position;
            after.apply(&step.effect);
            let is_placed = |it: crate::Candidate| after.grid().get(it.cell) == Some(it.digit);
            facts.iter().all(|&(it, holds)| !after.has(it) && is_placed(it) == holds)
        };
        let (tier, task) = (self.toolbox.tier(key.step), (*position, facts.to_vec()));
        if self.toolbox.wordless.borrow().contains(&task) {
            return None;
        }
        let step = (self.toolbox.find(position, |_, name| name == key.step.technique, shows_all))
            .or_else(|| self.toolbox.find(position, |other, _| other <= tier, shows_all));
        if step.is_none() {
            self.toolbox.wordless.borrow_mut().insert(task);
        }
        step
    }
}

/// Whether some step can go while all the others stay just as they are. That is rarer than a step that
/// could go if others were changed.
pub fn has_idle_step(toolbox: &Toolbox<'_>, explanation: &Explanation) -> bool {
    let steps =
        Vec::from_iter(explanation.walk().map(|(at, step)| (at, step, Claim::new(&at, step))));
    let rest_holds_without = |skipped: usize| {
        let mut position = steps[skipped].0;
        for (_, _, claim) in &steps[skipped + 1..] {
            if claim.check(&position).is_err() {
                return false;
            }
            claim.apply(&mut position);
        }
        toolbox.goal.is_met(&position)
    };
    (0..steps.len()).any(|index| !steps[index].1.is_single() && rest_holds_without(index))
}
