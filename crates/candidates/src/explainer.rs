use std::iter;
use std::ops::ControlFlow;
use std::sync::Arc;

use ninebit_core::CancelToken;
use thiserror::Error;

use crate::technique::Answer;
use crate::techniques::{CATALOGUE, Survey};
use crate::{Explanation, Findings, Position, Step, Technique};

/// A list of techniques, simplest first, each switched on or off.
///
/// Methods that take names accept a technique, a family, `default` or `all`. A technique that
/// [assumes uniqueness](Technique::assumes_uniqueness) runs only once a search has shown that the
/// puzzle has one solution and that the position still leads to it.
#[derive(Clone, Debug)]
pub struct Explainer {
    entries: Vec<Entry>,
    cancel: Option<CancelToken>,
}

#[derive(Clone, Debug)]
struct Entry {
    technique: Arc<dyn Technique>,
    is_default: bool,
    is_on: bool,
}

impl Entry {
    fn answers_to(&self, name: &str) -> bool {
        name == self.technique.name()
            || name == self.technique.family()
            || name == "all"
            || name == "default" && self.is_default
    }
}

/// No technique or family has this name.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("there is no technique or family called `{name}`")]
#[non_exhaustive]
pub struct UnknownTechnique {
    /// The name that was asked for.
    pub name: String,
}

impl Default for Explainer {
    fn default() -> Self {
        let entries = CATALOGUE.iter().map(|builtin| Entry {
            technique: Arc::new(*builtin),
            is_default: builtin.is_default,
            is_on: builtin.is_default,
        });
        Self { entries: entries.collect(), cancel: None }
    }
}

impl Explainer {
    /// Every built-in technique, with the slow and exotic ones switched off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Switches on these techniques, and switches off the rest.
    pub fn only(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, UnknownTechnique> {
        self.entries.iter_mut().for_each(|entry| entry.is_on = false);
        self.switch(names, true)
    }

    /// Switches off these techniques.
    pub fn without(
        self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, UnknownTechnique> {
        self.switch(names, false)
    }

    /// Adds `technique`, to be tried just before the first that has the name `next`.
    pub fn with_before(
        mut self,
        next: &str,
        technique: impl Technique + 'static,
    ) -> Result<Self, UnknownTechnique> {
        let entry = Entry { technique: Arc::new(technique), is_default: true, is_on: true };
        self.entries.insert(self.index_of(next)?, entry);
        Ok(self)
    }

    /// Finds no more steps once `token` is cancelled. An explanation then ends where it has got to.
    #[must_use]
    pub fn with_cancel(self, token: CancelToken) -> Self {
        Self { cancel: Some(token), ..self }
    }

    /// The techniques that are switched on, in the order in which they are tried.
    pub fn techniques(&self) -> impl Iterator<Item = &dyn Technique> {
        self.entries.iter().filter(|entry| entry.is_on).map(|entry| &*entry.technique)
    }

    /// The simplest step in `position`, if there is any.
    pub fn next_step(&self, position: &Position) -> Option<Step> {
        self.first_step(position, &Answer::default())
    }

    /// Takes the simplest step again and again, until the grid is full or no technique applies.
    pub fn explain(&self, start: &Position) -> Explanation {
        let (mut explanation, answer) = (Explanation::new(start), Answer::default());
        while let Some(step) = self.first_step(&explanation.end, &answer) {
            explanation.push(step);
        }
        explanation
    }

    /// Works in passes. Each takes all the steps of the simplest technique that has any, but for
    /// those that an earlier step of the pass has made needless.
    pub fn passes(&self, start: &Position) -> impl Iterator<Item = Explanation> {
        let (mut position, answer) = (*start, Answer::default());
        iter::from_fn(move || {
            let mut pass = Explanation::new(&position);
            let survey = Survey::new(&position);
            for technique in self.techniques() {
                let _ = self.find(technique, &survey, &answer, &mut |step| {
                    let mut changed = step.effect.placements().iter().chain(step.effect.removals());
                    if changed.any(|&candidate| pass.end.has(candidate)) {
                        pass.push(step);
                    }
                    ControlFlow::Continue(())
                });
                if !pass.steps.is_empty() {
                    position = pass.end;
                    return Some(pass);
                }
            }
            None
        })
    }

    /// Shows every step in `position` to `visit`, technique by technique, until it breaks.
    pub fn for_each_step(
        &self,
        position: &Position,
        mut visit: impl FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (survey, answer) = (Survey::new(position), Answer::default());
        self.techniques()
            .try_for_each(|technique| self.find(technique, &survey, &answer, &mut visit))
    }

    fn first_step(&self, position: &Position, answer: &Answer) -> Option<Step> {
        let survey = Survey::new(position);
        self.techniques().find_map(|technique| {
            let mut first = None;
            let _ = self.find(technique, &survey, answer, &mut |step| {
                first.get_or_insert(step);
                ControlFlow::Break(())
            });
            first
        })
    }

    fn find(
        &self,
        technique: &dyn Technique,
        survey: &Survey<'_>,
        answer: &Answer,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (position, cancel) = (survey.position, self.cancel.as_ref());
        let mut found = Findings { technique: technique.name(), survey, answer, cancel, visit };
        if position.blanks().is_empty()
            || cancel.is_some_and(CancelToken::is_cancelled)
            || technique.assumes_uniqueness() && found.solution().is_none()
        {
            return ControlFlow::Continue(());
        }
        technique.find(position, &mut found)
    }

    fn switch(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        is_on: bool,
    ) -> Result<Self, UnknownTechnique> {
        for name in names {
            let first = self.index_of(name.as_ref())?;
            for entry in &mut self.entries[first..] {
                if entry.answers_to(name.as_ref()) {
                    entry.is_on = is_on;
                }
            }
        }
        Ok(self)
    }

    fn index_of(&self, name: &str) -> Result<usize, UnknownTechnique> {
        let index = self.entries.iter().position(|entry| entry.answers_to(name));
        index.ok_or_else(|| UnknownTechnique { name: name.to_owned() })
    }
}
