//! An ordered list of techniques, and the ways to take steps with it.

use std::iter;
use std::ops::ControlFlow;
use std::sync::Arc;

use ninebit_core::{CancelToken, Cancelled, Solver, Unit};
use thiserror::Error;

use crate::model::names::{FULL_HOUSE, HIDDEN_SINGLE};
use crate::model::{names, solver_until};
use crate::search::forcing::Allowance;
use crate::search::patterns::singles;
use crate::search::techniques::{CATALOGUE, SearchCache, SolutionCache, families};
use crate::{Explanation, Findings, Position, Step, Technique};

/// Only the hardest pencil-mark puzzles come near it.
const DEFAULT_LIMIT: usize = 200_000;

/// A list of techniques, simplest first, each switched on or off.
///
/// Methods that take names accept a technique, a family, `default` or `all`, and go by their
/// letters and digits: `Naked Pair` is `naked-pair`, and `xwing` is `x-wing`. The usual other
/// names work too, such as `y-wing`.
///
/// A technique that
/// [assumes uniqueness](Technique::assumes_uniqueness) runs only once a search has shown that the
/// puzzle has one solution and that the position still leads to it.
#[derive(Clone, Debug)]
pub struct Explainer {
    entries: Vec<Entry>,
    cancel: Option<CancelToken>,
    limit: usize,
}

/// What lasts from one step of a puzzle to the next.
pub(crate) struct Run {
    solution: SolutionCache,
    allowance: Allowance,
}

impl Run {
    pub fn new(limit: usize) -> Self {
        Self { solution: SolutionCache::default(), allowance: Allowance::new(limit) }
    }

    /// Counts a step that was found elsewhere against the limit, and says whether it fits.
    pub fn has_room_for(&self, step: &Step) -> bool {
        step.technique != names::NESTED_FORCING_NET || self.allowance.spend_on(step)
    }
}

#[derive(Clone, Debug)]
struct Entry {
    technique: Arc<dyn Technique>,
    is_default: bool,
    is_on: bool,
}

impl Entry {
    /// Every name that chooses it.
    fn names(&self) -> impl Iterator<Item = &'static str> {
        let own = [self.technique.name(), self.technique.family(), "all"];
        own.into_iter().chain(self.is_default.then_some("default"))
    }

    fn has_name(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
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
        let entries = CATALOGUE.iter().map(|row| Entry {
            technique: Arc::new(row),
            is_default: row.is_default,
            is_on: row.is_default,
        });
        Self { entries: entries.collect(), cancel: None, limit: DEFAULT_LIMIT }
    }
}

impl Explainer {
    /// Every built-in technique, with the exotic fish and the templates switched off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Switches on these techniques, and switches off the rest.
    ///
    /// # Errors
    ///
    /// If no technique or family goes by one of those names.
    pub fn only(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, UnknownTechnique> {
        self.entries.iter_mut().for_each(|entry| entry.is_on = false);
        self.switch(names, true)
    }

    /// Switches off these techniques.
    ///
    /// # Errors
    ///
    /// If no technique or family goes by one of those names.
    pub fn without(
        self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, UnknownTechnique> {
        self.switch(names, false)
    }

    /// Adds `technique`, to be tried just before the first that has the name `next`.
    ///
    /// # Errors
    ///
    /// If no technique or family goes by the name `next`.
    pub fn with_before(
        mut self,
        next: &str,
        technique: impl Technique + 'static,
    ) -> Result<Self, UnknownTechnique> {
        let entry = Entry { technique: Arc::new(technique), is_default: true, is_on: true };
        let next = self.resolve(next)?;
        let index = self.entries.iter().take_while(|entry| !entry.has_name(next)).count();
        self.entries.insert(index, entry);
        Ok(self)
    }

    /// Finds no more steps once `token` is cancelled. An explanation then ends where it has got to,
    /// and [says so](Explanation::is_cancelled).
    #[must_use]
    pub fn with_cancel(self, token: CancelToken) -> Self {
        Self { cancel: Some(token), ..self }
    }

    /// Gives up, as if cancelled, where the nested forcing nets of one explanation, hint, list of
    /// steps or series of passes would take more than so many `inferences`. This bounds memory: each takes about 200
    /// bytes, and a single net can have millions. The default is 200,000.
    #[must_use]
    pub fn with_limit(self, inferences: usize) -> Self {
        Self { limit: inferences, ..self }
    }

    pub(crate) fn new_run(&self) -> Run {
        Run::new(self.limit)
    }

    pub(crate) fn cancel_token(&self) -> Option<&CancelToken> {
        self.cancel.as_ref()
    }

    /// A solver that is cancelled when the explainer is.
    pub(crate) fn solver(&self) -> Solver {
        solver_until(self.cancel.as_ref())
    }

    /// Whether its token has been cancelled, in which case a list of steps or passes may be short.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(CancelToken::is_cancelled)
    }

    /// The name of the technique or family that `name` stands for, as the explainer spells it.
    ///
    /// # Errors
    ///
    /// If no technique or family goes by that name.
    pub fn resolve(&self, name: &str) -> Result<&'static str, UnknownTechnique> {
        let own_names = || self.entries.iter().flat_map(Entry::names);
        if let Some(exact) = own_names().find(|&own| own == name) {
            return Ok(exact);
        }
        let spelt = |wanted: &str| own_names().find(|own| letters(own) == wanted);
        let wanted = letters(name);
        let british = wanted.replace("color", "colour");
        spelt(&wanted)
            .or_else(|| self.also_called(&british))
            .or_else(|| spelt(&british))
            .or_else(|| spelt(british.strip_suffix('s')?))
            .ok_or_else(|| UnknownTechnique { name: name.to_owned() })
    }

    /// The technique or family that has another name with these `wanted` letters.
    fn also_called(&self, wanted: &str) -> Option<&'static str> {
        let of_techniques = self.all().map(|technique| (technique.name(), technique.other_names()));
        let of_families = families::ALL.iter().map(|family| (family.name, family.other_names));
        let mut all = of_techniques.chain(of_families);
        let (name, _) =
            all.find(|(_, others)| others.iter().any(|other| letters(other) == wanted))?;
        Some(name)
    }

    /// Every technique, whether it is on or off.
    pub fn all(&self) -> impl Iterator<Item = &dyn Technique> {
        self.entries.iter().map(|entry| &*entry.technique)
    }

    /// The techniques that are switched on, in the order in which they are tried.
    pub fn techniques(&self) -> impl Iterator<Item = &dyn Technique> {
        self.entries.iter().filter(|entry| entry.is_on).map(|entry| &*entry.technique)
    }

    /// The simplest step in `position`, if there is any within the [limit](Self::with_limit).
    pub fn next_step(&self, position: &Position) -> Option<Step> {
        self.first_step(position, &self.new_run())
    }

    /// The simplest step in `position`, or `None` if the grid is full or no technique applies.
    ///
    /// # Errors
    ///
    /// If the explainer is cancelled, or reaches its [limit](Self::with_limit), before it knows.
    pub fn try_next_step(&self, position: &Position) -> Result<Option<Step>, Cancelled> {
        let run = self.new_run();
        match self.first_step(position, &run) {
            None if self.has_stopped(&run) && !position.blanks().is_empty() => Err(Cancelled),
            step => Ok(step),
        }
    }

    /// Takes the simplest step again and again, until the grid is full or no technique applies.
    pub fn explain(&self, start: &Position) -> Explanation {
        self.explain_until(start, |position| position.blanks().is_empty())
    }

    pub(crate) fn explain_until(
        &self,
        start: &Position,
        is_done: impl Fn(&Position) -> bool,
    ) -> Explanation {
        let (mut explanation, run) = (Explanation::new(start), self.new_run());
        while !is_done(&explanation.end)
            && let Some(step) = self.first_step(&explanation.end, &run)
        {
            explanation.push(step);
        }
        explanation.cancelled = self.has_stopped(&run) && !is_done(&explanation.end);
        explanation
    }

    /// The simplest steps until `is_done`, or until only the last resort is left. It says whether it is.
    pub(crate) fn explain_short_of_last_resort(
        &self,
        start: &Position,
        is_done: impl Fn(&Position) -> bool,
    ) -> (Explanation, bool) {
        let mut others = self.clone();
        let last = others.entries.iter_mut().rfind(|entry| entry.is_on);
        let last_resort = last.filter(|entry| entry.technique.name() == names::NESTED_FORCING_NET);
        let has_one = last_resort.map(|entry| entry.is_on = false).is_some();
        let explanation = others.explain_until(start, &is_done);
        let is_stuck = !is_done(&explanation.end) && !explanation.cancelled;
        (explanation, has_one && is_stuck)
    }

    /// Where [`explain`](Self::explain) would end, for a caller that needs no steps.
    pub(crate) fn end_of(&self, mut position: Position) -> Position {
        let first = self.techniques().map(|technique| technique.name()).take(2);
        let (starts_with_hidden, run) = (first.eq([FULL_HOUSE, HIDDEN_SINGLE]), self.new_run());
        loop {
            if starts_with_hidden {
                singles::fill_hidden(&mut position, &Unit::ALL);
            }
            match self.first_step(&position, &run) {
                Some(step) => position.apply(&step.effect),
                None => return position,
            }
        }
    }

    /// Works in passes. Each takes all the steps of the simplest technique that has any, but for
    /// those that an earlier step of the pass has made needless.
    pub fn passes(&self, start: &Position) -> impl Iterator<Item = Explanation> {
        let (mut position, run) = (*start, self.new_run());
        iter::from_fn(move || {
            let pass = self.next_pass(&position, &run)?;
            position = pass.end;
            Some(pass)
        })
    }

    pub(crate) fn next_pass(&self, start: &Position, run: &Run) -> Option<Explanation> {
        let (mut pass, cache) = (Explanation::new(start), SearchCache::new(start));
        for technique in self.techniques() {
            let _ = self.find(technique, &cache, run, &mut |step| {
                let mut changed = step.effect.placements().iter().chain(step.effect.removals());
                if changed.any(|&candidate| pass.end.has(candidate)) {
                    pass.push(step);
                }
                ControlFlow::Continue(())
            });
            if !pass.steps.is_empty() {
                return Some(pass);
            }
        }
        None
    }

    /// Shows every step in `position` to `visit`, technique by technique, until it breaks.
    pub fn for_each_step(
        &self,
        position: &Position,
        mut visit: impl FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.visit_steps(position, &self.new_run(), &mut visit)
    }

    /// Every step in `position`, and whether the search was stopped before it had them all.
    pub(crate) fn list_steps(&self, position: &Position) -> (Vec<Step>, bool) {
        let (mut steps, run) = (Vec::new(), self.new_run());
        let _ = self.visit_steps(position, &run, &mut |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        (steps, self.has_stopped(&run))
    }

    pub(crate) fn has_stopped(&self, run: &Run) -> bool {
        self.is_cancelled() || run.allowance.is_exceeded()
    }

    fn visit_steps(
        &self,
        position: &Position,
        run: &Run,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let cache = SearchCache::new(position);
        self.techniques().try_for_each(|technique| self.find(technique, &cache, run, visit))
    }

    fn first_step(&self, position: &Position, run: &Run) -> Option<Step> {
        let cache = SearchCache::new(position);
        self.techniques().find_map(|technique| {
            let mut first = None;
            let _ = self.find(technique, &cache, run, &mut |step| {
                first.get_or_insert(step);
                ControlFlow::Break(())
            });
            first
        })
    }

    pub(crate) fn find(
        &self,
        technique: &dyn Technique,
        cache: &SearchCache<'_>,
        Run { solution, allowance }: &Run,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (position, cancel) = (cache.position, self.cancel.as_ref());
        let mut found = Findings {
            technique: technique.name(),
            finder: technique,
            cache,
            solution,
            cancel,
            allowance,
            visit,
        };
        if position.blanks().is_empty()
            || found.is_cancelled()
            || technique.assumes_uniqueness() && found.solution().is_none()
        {
            return ControlFlow::Continue(());
        }
        technique.find(position, &mut found)
    }

    /// Shows `visit` what looks like a step of `technique`, even in a position that has no solution.
    pub(crate) fn find_unchecked(
        technique: &dyn Technique,
        position: &Position,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (cache, Run { solution, allowance }) =
            (&SearchCache::new(position), &Run::new(DEFAULT_LIMIT));
        let mut found = Findings {
            technique: technique.name(),
            finder: technique,
            cache,
            solution,
            cancel: None,
            allowance,
            visit,
        };
        technique.find(position, &mut found)
    }

    fn switch(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        is_on: bool,
    ) -> Result<Self, UnknownTechnique> {
        for name in names {
            let name = self.resolve(name.as_ref())?;
            let named = self.entries.iter_mut().filter(|entry| entry.has_name(name));
            named.for_each(|entry| entry.is_on = is_on);
        }
        Ok(self)
    }
}

/// The letters and digits of `name`, in lower case.
pub(crate) fn letters(name: &str) -> String {
    name.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
