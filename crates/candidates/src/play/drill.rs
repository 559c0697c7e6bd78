//! A position in which to find one technique.

use super::where_to_look::WhereToLook;
use crate::phrases::claim;
use crate::{Candidate, Explainer, Position, Scene, Step};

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
    /// A sentence that says so.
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
        let verb = if self.places() { "places" } else { "removes" };
        let task = format!("Find the {}, and choose a digit that it {verb}.", self.title);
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

    /// Whether the technique places or removes `chosen`, whichever the task asks for.
    pub fn judge(&self, chosen: Candidate) -> Judgement {
        let (Candidate { cell, digit }, places) = (chosen, self.places());
        let step = self.steps.iter().find(|step| {
            if places { step.effect.placements() } else { step.effect.removals() }.contains(&chosen)
        });
        let is_true = || self.position.solution().is_ok_and(|it| (it[cell] == digit) == places);
        let (said, name) = (claim(chosen, places), &self.title);
        let text = match step {
            Some(_) => format!("Right: {said}."),
            None if !self.position.has(chosen) => format!("{cell} has no candidate {digit}."),
            None if is_true() => {
                format!("It is true that {said}, but the {name} shows something else.")
            }
            None => format!("The {name} does not show that {said}."),
        };
        let scenes = step.map(|step| Scene::of_cases(&self.position, step)).unwrap_or_default();
        Judgement { is_right: step.is_some(), text, scenes }
    }

    fn places(&self) -> bool {
        self.steps.first().is_some_and(|step| !step.effect.placements().is_empty())
    }
}
