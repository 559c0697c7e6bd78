//! The techniques that a short explanation may use.

use std::ops::ControlFlow;

use ninebit_core::{Cell, CellSet};

use crate::explain::explainer::Run;
use crate::model::names::{FORCING_CHAIN, FORCING_NET, NESTED_FORCING_NET, NISHIO};
use crate::search::techniques::SearchCache;
use crate::search::techniques::families::{
    EXOTIC, EXOTIC_FISH, FORCING, INTERSECTIONS, SETS, SINGLES, SUBSETS,
};
use crate::{Candidate, Explainer, Explanation, Position, Step, Technique};

/// How much a step weighs on a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// No step is this light. Where it is the free tier, even a single has to earn its place.
    Nothing,
    Singles,
    /// Intersections and subsets.
    Basic,
    Advanced,
}

impl Tier {
    fn of(technique: &dyn Technique) -> Self {
        let family = technique.family();
        if family == SINGLES.name {
            Self::Singles
        } else if [INTERSECTIONS.name, SUBSETS.name].contains(&family) {
            Self::Basic
        } else {
            Self::Advanced
        }
    }
}

/// Where an explanation ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Solution,
    /// One of these blanks is filled.
    DigitIn(CellSet),
    Filled(Cell),
    Gone(Candidate),
}

impl Goal {
    pub fn is_met(self, position: &Position) -> bool {
        let blanks = position.blanks();
        match self {
            Self::Solution => blanks.is_empty(),
            Self::DigitIn(at_first) => blanks.is_empty() || blanks != at_first,
            Self::Filled(cell) => !blanks.contains(cell),
            Self::Gone(candidate) => !position.has(candidate),
        }
    }

    /// The steps that are taken wherever they apply, while the others are chosen.
    pub fn free_tier(self) -> Tier {
        if self == Self::Solution { Tier::Basic } else { Tier::Singles }
    }
}

pub struct Toolbox<'a> {
    pub goal: Goal,
    explainer: &'a Explainer,
    run: Run,
    techniques: Vec<(Tier, &'a dyn Technique)>,
}

impl<'a> Toolbox<'a> {
    /// All those of `explainer`.
    pub fn whole(explainer: &'a Explainer, goal: Goal) -> Self {
        let techniques = explainer.techniques().map(|it| (Tier::of(it), it)).collect();
        Self { goal, explainer, run: explainer.new_run(), techniques }
    }

    /// Those of `explainer`, up to the last that `steps` use.
    pub fn for_steps(explainer: &'a Explainer, steps: &[Step], goal: Goal) -> Self {
        let mut toolbox = Self::whole(explainer, goal);
        let techniques = &mut toolbox.techniques;
        let is_unused = |(_, it): &mut (_, &dyn Technique)| {
            steps.iter().all(|step| step.technique != it.name())
        };
        while techniques.pop_if(is_unused).is_some() {}
        // The last resort aims at a digit, and the nets before it take whatever they can get.
        if techniques.iter().any(|(_, it)| it.name() == NESTED_FORCING_NET) {
            techniques.retain(|(_, it)| ![NISHIO, FORCING_CHAIN, FORCING_NET].contains(&it.name()));
        }
        toolbox
    }

    pub fn hardest(&self) -> Tier {
        self.techniques.iter().map(|&(tier, _)| tier).max().unwrap_or(Tier::Singles)
    }

    /// Whether listing all its steps takes milliseconds, and not a tenth of one.
    pub fn is_slow(&self) -> bool {
        let slow = [SETS.name, EXOTIC_FISH.name, EXOTIC.name, FORCING.name];
        self.techniques.iter().any(|(_, technique)| slow.contains(&technique.family()))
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

    /// Takes the simplest step up to the tier `free`, while there is one and the goal is not met.
    pub fn take_free_steps(&self, explanation: &mut Explanation, free: Tier) {
        while !self.goal.is_met(&explanation.end)
            && let Some(step) = self.find(&explanation.end, |tier, _| tier <= free, |_| true)
        {
            explanation.push(step);
        }
    }

    /// Where those steps lead.
    pub fn after_free_steps(&self, mut position: Position, free: Tier) -> Position {
        while !self.goal.is_met(&position) {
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
                break;
            }
        }
        position
    }
}
