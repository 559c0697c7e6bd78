//! A position in which to find one technique.

use ninebit_core::DigitSet;

use super::where_to_look::WhereToLook;
use crate::model::names;
use crate::phrases::{and, claim, or};
use crate::search::forcing;
use crate::search::techniques::{Reach, SearchCache, chain_against, row_of};
use crate::{Candidate, Diagram, Effect, Explainer, Position, Scene, Step};

/// A longer net is not worked out to show why an answer is right. In moves.
const LONGEST_SHOWN: usize = 300;

/// A position in which a technique has a step, for a learner to find. A [`Lesson`](crate::results::Lesson)
/// has them.
#[derive(Clone, Debug)]
pub struct Drill {
    explainer: Explainer,
    technique: &'static str,
    title: String,
    position: Position,
    steps: Vec<Step>,
}

/// What a [`Drill`] says to a learner's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// Whether a step of the technique has that effect.
    pub is_right: bool,
    /// A sentence that says so, or a few that say why not.
    pub text: String,
    /// Pictures of that step, if there is one.
    pub scenes: Vec<Scene>,
}

impl Drill {
    pub(super) fn new(
        explainer: &Explainer,
        technique: &'static str,
        title: &str,
        position: &Position,
    ) -> Self {
        let only = explainer.clone().only([technique]);
        Self {
            explainer: explainer.clone(),
            technique,
            title: title.to_owned(),
            position: *position,
            steps: only.map(|only| only.list_steps(position).0).unwrap_or_default(),
        }
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The steps that the technique has there.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What the learner is to do. It says so if a simpler technique has a step too.
    pub fn task(&self) -> String {
        let has = |kind: fn(&Effect) -> &[Candidate]| {
            self.steps.iter().any(|it| !kind(&it.effect).is_empty())
        };
        let verb = match (has(Effect::placements), has(Effect::removals)) {
            (true, true) => "places or removes",
            (true, false) => "places",
            (false, _) => "removes",
        };
        let task = format!(
            "Find the {}. Choose a cell, and then a digit that it {verb} there.",
            self.title
        );
        let rank = |name| self.explainer.all().position(|technique| technique.name() == name);
        match self.explainer.next_step(&self.position) {
            Some(rival) if rank(rival.technique) < rank(self.technique) => {
                format!("{task} There is a simpler step too ({}), but leave that.", rival.title())
            }
            _ => task,
        }
    }

    /// A picture of where to look for the first step.
    pub fn look(&self) -> Option<Scene> {
        let look = WhereToLook::new(&self.position, self.steps.first()?);
        Some(look.scene(&self.position).with_caption("Hint", look.sentence()))
    }

    /// Pictures of the first step, one for each of its cases.
    pub fn answer(&self) -> Vec<Scene> {
        self.steps.first().map(|step| Scene::of_cases(&self.position, step)).unwrap_or_default()
    }

    /// Whether the technique places or removes `chosen`, and if not, why not.
    pub fn judge(&self, chosen: Candidate) -> Judgement {
        let changes = |step: &&Step| {
            step.effect.placements().contains(&chosen) || step.effect.removals().contains(&chosen)
        };
        let listed = self.steps.iter().find(changes).cloned();
        let Some(step) = listed.map(Some).or_else(|| self.unlisted_removal(chosen)) else {
            return Judgement { is_right: false, text: self.why_wrong(chosen), scenes: Vec::new() };
        };
        let holds = step.as_ref().is_some_and(|step| step.effect.placements().contains(&chosen));
        let scenes = step.map(|step| Scene::of_cases(&self.position, &step)).unwrap_or_default();
        Judgement { is_right: true, text: format!("Right: {}.", claim(chosen, holds)), scenes }
    }

    /// Whether the technique removes `chosen` by a chain or a net that it does not list, with that
    /// step if it can be spelled out.
    fn unlisted_removal(&self, chosen: Candidate) -> Option<Option<Step>> {
        let (position, technique) = (&self.position, self.technique);
        if !position.has(chosen) || self.is_true(chosen) {
            return None;
        }
        match row_of(technique)?.reach {
            Reach::Listed => None,
            Reach::Chains(links) => {
                let chain = chain_against(&SearchCache::new(position), links, chosen)?;
                Some(chain.map(|evidence| Step {
                    technique,
                    evidence,
                    effect: Effect::Remove(vec![chosen]),
                }))
            }
            Reach::Trials => {
                forcing::refute(position, chosen, false, LONGEST_SHOWN, None).map(Some)
            }
            Reach::NestedTrials => {
                Some(forcing::refute(position, chosen, true, LONGEST_SHOWN, None))
            }
        }
    }

    fn why_wrong(&self, chosen: Candidate) -> String {
        let (Candidate { cell, digit }, position, name) = (chosen, &self.position, &self.title);
        if !position.blanks().contains(cell) {
            return format!("{cell} is filled already. Choose a blank.");
        }
        if !position.has(chosen) {
            return format!("{cell} has no candidate {digit}.");
        }
        let places = self.steps.first().is_some_and(|step| !step.effect.placements().is_empty());
        let verdict = match (places, self.is_true(chosen)) {
            (true, true) | (false, false) => format!(
                "It is true that {}, but the {name} does not show it.",
                claim(chosen, places)
            ),
            (true, false) => {
                format!("The {name} does not show that {cell} is {digit}, and in fact it is not.")
            }
            (false, true) => {
                format!("The {name} cannot remove that {digit}, as {cell} turns out to be {digit}.")
            }
        };
        let reason =
            if places { self.why_not_placed(chosen) } else { self.why_not_removed(chosen) };
        format!("{verdict} {reason}")
    }

    fn why_not_placed(&self, Candidate { cell, digit }: Candidate) -> String {
        let others = self.position.candidates(cell).without(digit);
        let rivals = self.position.places_in(cell.block(), digit).without(cell);
        let rival =
            cell.units().into_iter().all(|unit| self.position.places_in(unit, digit).len() > 1);
        match self.technique {
            names::FULL_HOUSE => {
                format!("{cell} is not the last blank of its row, its column or its box.")
            }
            names::HIDDEN_SINGLE if rival => format!(
                "In its box, {digit} also fits in {}, and its row and its column have other places too.",
                and(rivals)
            ),
            _ if others.is_empty() => "It is a naked single.".to_owned(),
            _ => format!("{cell} can still be {} too.", or(others)),
        }
    }

    fn why_not_removed(&self, chosen: Candidate) -> String {
        let removed: DigitSet =
            self.steps.iter().flat_map(|step| step.effect.removals()).map(|it| it.digit).collect();
        let is_in_pattern =
            |step: &Step| Diagram::new(&self.position, [step]).roles.contains_key(&chosen);
        if self.steps.first().is_some_and(is_in_pattern) {
            "That candidate is a part of the pattern. Look for one that the pattern rules out."
                .to_owned()
        } else if removed.contains(chosen.digit) {
            format!("You have the right digit, but the pattern does not reach {}.", chosen.cell)
        } else {
            format!("No such pattern here removes a {}.", chosen.digit)
        }
    }

    fn is_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.position.solution().is_ok_and(|solution| solution[cell] == digit)
    }
}
