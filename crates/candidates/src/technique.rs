use std::cell::OnceCell;
use std::fmt;
use std::ops::ControlFlow;

use ninebit_core::{CancelToken, Solution, Verdict};

use crate::patterns::Pattern;
use crate::techniques::Survey;
use crate::{Candidate, Effect, Evidence, Position, Step};

/// A way to find steps. Implement it to teach an [`Explainer`](crate::Explainer) a new one.
pub trait Technique: Send + Sync {
    /// A short name in lower case with hyphens, such as `naked-pair`.
    fn name(&self) -> &'static str;

    /// One line on what it looks for.
    fn summary(&self) -> &'static str;

    /// The name of the group that it belongs to, such as `subsets`.
    fn family(&self) -> &'static str {
        "custom"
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
    pub(crate) survey: &'a Survey<'a>,
    pub(crate) answer: &'a Answer,
    pub(crate) cancel: Option<&'a CancelToken>,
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

    pub(crate) fn pattern(&mut self, pattern: &impl Pattern) -> ControlFlow<()> {
        pattern
            .step(self.technique, self.survey.position)
            .map_or(ControlFlow::Continue(()), &mut self.visit)
    }

    pub(crate) fn step(&mut self, step: Step) -> ControlFlow<()> {
        (self.visit)(Step { technique: self.technique, ..step })
    }

    /// The solution, if the puzzle has just one and the position still leads to it.
    pub(crate) fn solution(&self) -> Option<&Solution> {
        self.answer.get(self.survey.position)
    }

    fn report(
        &mut self,
        effect: fn(Vec<Candidate>) -> Effect,
        candidates: impl IntoIterator<Item = Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> ControlFlow<()> {
        let mut open: Vec<_> =
            candidates.into_iter().filter(|&c| self.survey.position.has(c)).collect();
        if open.is_empty() {
            return ControlFlow::Continue(());
        }
        open.sort_unstable();
        open.dedup();
        (self.visit)(Step { technique: self.technique, evidence: evidence(), effect: effect(open) })
    }
}

impl fmt::Debug for Findings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Findings").field("technique", &self.technique).finish_non_exhaustive()
    }
}

/// The only solution of a puzzle, searched for when a technique first needs it.
#[derive(Default)]
pub(crate) struct Answer(OnceCell<Verdict>);

impl Answer {
    fn get(&self, position: &Position) -> Option<&Solution> {
        match self.0.get_or_init(|| ninebit_core::check(&position.puzzle())) {
            Verdict::Unique(solution) if position.leads_to(solution) => Some(solution),
            _ => None,
        }
    }
}
