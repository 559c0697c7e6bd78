//! The passes of a candidate report.

use std::borrow::Cow;

use crate::model::names::{self, NAKED_SINGLE};
use crate::search::patterns::singles;
use crate::{Candidate, Effect, Evidence, Explainer, Position, Step};

/// One of [`Explainer::passes`], without its start, which is the end of the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    /// Empty for naked singles, whose steps are slow to make and seldom needed.
    steps: Vec<Step>,
    pub end: Position,
}

impl Pass {
    /// The passes from `start`, and whether the explainer was stopped before it had them all.
    pub fn list(start: &Position, explainer: &Explainer) -> (Vec<Self>, bool) {
        let run = explainer.new_run();
        let (mut passes, mut end) = (Vec::with_capacity(16), *start);
        let singles_come_first =
            explainer.techniques().next().is_some_and(|first| first.name() == NAKED_SINGLE);
        while !explainer.is_cancelled() && !end.blanks().is_empty() {
            let (blanks, mut steps) = (end.blanks(), Vec::new());
            if singles_come_first {
                singles::fill_naked_once(&mut end);
            }
            if end.blanks() == blanks {
                let Some(pass) = explainer.next_pass(&end, &run) else { break };
                (steps, end) = (pass.steps, pass.end);
                steps.retain(|step| step.technique != NAKED_SINGLE);
            }
            passes.push(Self { steps, end });
        }
        (passes, explainer.has_stopped(&run) && !end.blanks().is_empty())
    }

    pub fn technique(&self) -> &'static str {
        self.steps.first().map_or(NAKED_SINGLE, |step| step.technique)
    }

    /// The name of that technique within a sentence.
    pub fn title(&self) -> String {
        self.steps.first().map_or_else(|| names::title(NAKED_SINGLE), Step::title)
    }

    /// What it fills in, if it is a pass of naked singles.
    pub fn naked_singles(
        &self,
        start: &Position,
    ) -> Option<impl Iterator<Item = Candidate> + Clone> {
        let filled = (start.blanks() - self.end.blanks()).iter();
        let placed = |cell| Some(Candidate::new(cell, self.end.grid().get(cell)?));
        self.steps.is_empty().then(|| filled.filter_map(placed))
    }

    pub fn steps(&self, start: &Position) -> Cow<'_, [Step]> {
        let step = |single| Step {
            technique: NAKED_SINGLE,
            evidence: Evidence::NakedSingle,
            effect: Effect::Place(vec![single]),
        };
        self.naked_singles(start)
            .map_or(Cow::from(&self.steps), |singles| singles.map(step).collect())
    }
}
