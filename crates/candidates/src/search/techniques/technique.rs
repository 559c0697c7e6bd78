use std::cell::OnceCell;
use std::fmt;
use std::ops::ControlFlow;

use ninebit_core::{CancelToken, Solution, Verdict};

use super::SearchCache;
use crate::model::{names, solver_until};
use crate::search::forcing::Allowance;
use crate::search::patterns::Pattern;
use crate::{Candidate, Effect, Evidence, Position, Step};

/// A way to find steps. Implement it to teach an [`Explainer`](crate::Explainer) a new one.
pub trait Technique: Send + Sync {
    /// A short name in lower case with hyphens, such as `naked-pair`.
    fn name(&self) -> &'static str;

    /// Its name within a sentence. By default that is `naked pair` for `naked-pair`.
    fn title(&self) -> String {
        names::title(self.name())
    }

    /// What else people call it. An explainer accepts these wherever it accepts the name.
    fn other_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// One line on what it looks for.
    fn summary(&self) -> &'static str;

    /// The name of the group that it belongs to, such as `subsets`.
    fn family(&self) -> &'static str {
        "custom"
    }

    /// A paragraph on how to find it and why it holds, if it is to have a lesson.
    fn lesson(&self) -> Option<&'static str> {
        None
    }

    /// Positions in which it has a step. The first is the example of its lesson, and all are used
    /// for practice.
    fn examples(&self) -> Vec<Position> {
        Vec::new()
    }

    /// Whether it is sound only in a puzzle with one solution, and must not run on any other.
    fn assumes_uniqueness(&self) -> bool {
        false
    }

    /// Reports each instance in `position`, the simplest first, and returns the first break.
    fn find(&self, position: &Position, found: &mut Findings<'_>) -> ControlFlow<()>;
}

impl fmt::Debug for dyn Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Where a [`Technique`] reports what it finds.
///
/// Candidates that are already gone are dropped, and so is a finding that has no others. The
/// evidence is built only for a finding that is kept.
pub struct Findings<'a> {
    pub(crate) technique: &'static str,
    /// The technique of that name.
    pub(crate) finder: &'a dyn Technique,
    pub(crate) cache: &'a SearchCache<'a>,
    pub(crate) solution: &'a SolutionCache,
    pub(crate) cancel: Option<&'a CancelToken>,
    pub(crate) allowance: &'a Allowance,
    pub(crate) visit: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
}

impl Findings<'_> {
    /// Reports that `candidates` are true.
    pub fn place(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> ControlFlow<()> {
        self.report(Effect::Place, candidates, evidence)
    }

    /// Reports that `candidates` are false.
    pub fn remove(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> ControlFlow<()> {
        self.report(Effect::Remove, candidates, evidence)
    }

    /// Whether the explainer has been cancelled. A long search should ask now and then, and return.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(CancelToken::is_cancelled)
    }

    /// Breaks once the explainer has been cancelled, for a long search to leave by `?`.
    pub(crate) fn go_on(&self) -> ControlFlow<()> {
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Reports patterns that share most of their cells as one step.
    pub(crate) fn several<'p>(
        &mut self,
        patterns: impl IntoIterator<Item = &'p (impl Pattern + 'p)>,
    ) -> ControlFlow<()> {
        let step = |pattern: &'p _| Pattern::step(pattern, self.technique, self.cache.position);
        let parts: Vec<_> = patterns.into_iter().filter_map(step).collect();
        let removals: Vec<_> =
            parts.iter().flat_map(|part| part.effect.removals()).copied().collect();
        self.remove(removals, || match <[_; 1]>::try_from(parts) {
            Ok([only]) => only.evidence,
            Err(parts) => Evidence::Several { parts },
        })
    }

    pub(crate) fn pattern(&mut self, pattern: &impl Pattern) -> ControlFlow<()> {
        pattern
            .step(self.technique, self.cache.position)
            .map_or(ControlFlow::Continue(()), &mut self.visit)
    }

    pub(crate) fn step(&mut self, step: Step) -> ControlFlow<()> {
        (self.visit)(Step { technique: self.technique, ..step })
    }

    /// The solution, if the puzzle has just one and the position still leads to it.
    pub(crate) fn solution(&self) -> Option<&Solution> {
        self.solution.get(self.cache.position, self.cancel)
    }

    fn report(
        &mut self,
        effect: fn(Vec<Candidate>) -> Effect,
        candidates: impl IntoIterator<Item = Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> ControlFlow<()> {
        let mut open: Vec<_> =
            candidates.into_iter().filter(|&c| self.cache.position.has(c)).collect();
        if open.is_empty() {
            return ControlFlow::Continue(());
        }
        open.sort_unstable();
        open.dedup();
        let mut evidence = evidence();
        if let Evidence::Illustrated(illustrated) = &mut evidence {
            // A step is drawn and stored without its technique, so it has to carry the title itself.
            let title = self.finder.title();
            illustrated.title = (title != names::title(self.technique)).then_some(title);
        }
        (self.visit)(Step { technique: self.technique, evidence, effect: effect(open) })
    }
}

impl fmt::Debug for Findings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Findings").field("technique", &self.technique).finish_non_exhaustive()
    }
}

/// The only solution of a puzzle, searched for when a technique first needs it.
#[derive(Default)]
pub(crate) struct SolutionCache(OnceCell<Verdict>);

impl SolutionCache {
    fn get(&self, position: &Position, cancel: Option<&CancelToken>) -> Option<&Solution> {
        let check = || position.check_puzzle(&solver_until(cancel)).unwrap_or(Verdict::None);
        match self.0.get_or_init(check) {
            Verdict::Unique(solution) if position.leads_to(solution) => Some(solution),
            _ => None,
        }
    }
}
