//! The techniques that a short explanation may use.

use std::ops::ControlFlow;

use crate::explainer::Run;
use crate::techniques::SearchCache;
use crate::{Explainer, Explanation, Position, Step, Technique};

/// How much a step weighs on a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Singles,
    /// Intersections and subsets.
    Basic,
    Advanced,
}

impl Tier {
    fn of(technique: &dyn Technique) -> Self {
        match technique.family() {
            "singles" => Self::Singles,
            "intersections" | "subsets" => Self::Basic,
            _ => Self::Advanced,
        }
    }
}

pub struct Toolbox<'a> {
    explainer: &'a Explainer,
    run: Run,
    techniques: Vec<(Tier, &'a dyn Technique)>,
}

impl<'a> Toolbox<'a> {
    /// Those of `explainer`, up to the last that `steps` use.
    pub fn for_steps(explainer: &'a Explainer, steps: &[Step]) -> Self {
        let mut techniques: Vec<_> = explainer.techniques().map(|it| (Tier::of(it), it)).collect();
        let is_unused = |(_, it): &mut (_, &dyn Technique)| {
            steps.iter().all(|step| step.technique != it.name())
        };
        while techniques.pop_if(is_unused).is_some() {}
        Self { explainer, run: explainer.new_run(), techniques }
    }

    pub fn hardest(&self) -> Tier {
        self.techniques.iter().map(|&(tier, _)| tier).max().unwrap_or(Tier::Singles)
    }

    /// Whether listing all its steps takes milliseconds, and not a tenth of one.
    pub fn is_slow(&self) -> bool {
        let is_slow = |family| matches!(family, "sets" | "exotic-fish" | "forcing");
        self.techniques.iter().any(|(_, technique)| is_slow(technique.family()))
    }

    pub fn has_stopped(&self) -> bool {
        self.explainer.has_stopped(&self.run)
    }

    pub fn tier(&self, step: &Step) -> Tier {
        let own = self.techniques.iter().find(|(_, it)| it.name() == step.technique);
        own.map_or(Tier::Advanced, |&(tier, _)| tier)
    }

    /// Shows `visit` the steps of each technique that `is_wanted` when its turn comes.
    pub fn for_each_step(
        &self,
        position: &Position,
        is_wanted: impl Fn(Tier, &str) -> bool,
        mut visit: impl FnMut(Step) -> ControlFlow<()>,
    ) {
        let cache = SearchCache::new(position);
        let mut wanted = self.techniques.iter().filter(|(tier, it)| is_wanted(*tier, it.name()));
        let _ =
            wanted.try_for_each(|&(_, it)| self.explainer.find(it, &cache, &self.run, &mut visit));
    }

    /// The first step of the techniques that are wanted that `fits`.
    pub fn find(
        &self,
        position: &Position,
        is_wanted: impl Fn(Tier, &str) -> bool,
        fits: impl Fn(&Step) -> bool,
    ) -> Option<Step> {
        let mut found = None;
        self.for_each_step(position, is_wanted, |step| {
            found = Some(step).filter(&fits);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found
    }

    /// Takes the simplest step up to the tier `free`, while there is one.
    pub fn take_free_steps(&self, explanation: &mut Explanation, free: Tier) {
        while let Some(step) = self.find(&explanation.end, |tier, _| tier <= free, |_| true) {
            explanation.push(step);
        }
    }

    /// Where those steps lead.
    pub fn after_free_steps(&self, mut position: Position, free: Tier) -> Position {
        loop {
            let (before, has_changed) = (position, std::cell::Cell::new(false));
            self.for_each_step(
                &before,
                |tier, _| tier <= free && !has_changed.get(),
                |step| {
                    position.apply(&step.effect);
                    has_changed.set(true);
                    ControlFlow::Continue(())
                },
            );
            if !has_changed.get() {
                return position;
            }
        }
    }
}
