//! The techniques that a short explanation may use.

use std::cell::RefCell;
use std::ops::ControlFlow;

use ninebit_core::{Cell, CellSet};
use rustc_hash::FxHashSet;

use crate::explain::checker::Fact;
use crate::explain::explainer::Run;
use crate::model::names::{
    FORCING_CHAIN, FORCING_NET, FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE, NESTED_FORCING_NET, NISHIO,
};
use crate::search::patterns::singles;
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

/// A technique, with what is asked of it in every position.
#[derive(Clone, Copy)]
struct Tool<'a> {
    technique: &'a dyn Technique,
    name: &'static str,
    tier: Tier,
}

pub struct Toolbox<'a> {
    pub goal: Goal,
    /// The facts for which a position has proved to have no step. Ways that are alike ask for them again.
    pub wordless: RefCell<FxHashSet<(Position, Vec<Fact>)>>,
    explainer: &'a Explainer,
    run: Run,
    tools: Vec<Tool<'a>>,
    /// Whether its singles are just the built-in ones, all of which can be filled without making steps.
    has_all_singles: bool,
}

impl<'a> Toolbox<'a> {
    /// All those of `explainer`.
    pub fn whole(explainer: &'a Explainer, goal: Goal) -> Self {
        let tool = |technique: &'a dyn Technique| Tool {
            technique,
            name: technique.name(),
            tier: Tier::of(technique),
        };
        let tools = Vec::from_iter(explainer.techniques().map(tool));
        let singles = tools.iter().filter(|tool| tool.tier == Tier::Singles).map(|tool| tool.name);
        let has_all_singles = singles.eq([FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE]);
        Self {
            goal,
            wordless: RefCell::default(),
            explainer,
            run: explainer.new_run(),
            tools,
            has_all_singles,
        }
    }

    /// Those of `explainer`, up to the last that `steps` use.
    pub fn for_steps(explainer: &'a Explainer, steps: &[Step], goal: Goal) -> Self {
        let is_used = |name: &str| steps.iter().any(|step| step.technique == name);
        if is_used(NESTED_FORCING_NET) {
            return Self::with_last_resort(explainer, goal);
        }
        let has_named_aic = ["m-wing", "s-wing", "l-wing"].into_iter().any(is_used);
        let is_needed = |name: &str| is_used(name) || name == "aic" && has_named_aic;
        let mut toolbox = Self::whole(explainer, goal);
        while toolbox.tools.pop_if(|tool| !is_needed(tool.name)).is_some() {}
        toolbox
    }

    /// The last resort aims at a digit. The nets before it take whatever they can get, and are left out.
    pub fn with_last_resort(explainer: &'a Explainer, goal: Goal) -> Self {
        let mut toolbox = Self::whole(explainer, goal);
        toolbox.tools.retain(|tool| ![NISHIO, FORCING_CHAIN, FORCING_NET].contains(&tool.name));
        toolbox
    }

    pub fn hardest(&self) -> Tier {
        self.tools.iter().map(|tool| tool.tier).max().unwrap_or(Tier::Singles)
    }

    /// Whether listing all its steps takes milliseconds, and not a tenth of one.
    pub fn is_slow(&self) -> bool {
        let slow = [SETS.name, EXOTIC_FISH.name, EXOTIC.name, FORCING.name];
        self.tools.iter().any(|tool| slow.contains(&tool.technique.family()))
    }

    pub fn has_last_resort(&self) -> bool {
        self.tools.iter().any(|tool| tool.name == NESTED_FORCING_NET)
    }

    pub fn has_stopped(&self) -> bool {
        self.explainer.has_stopped(&self.run)
    }

    pub fn tier(&self, step: &Step) -> Tier {
        let own = self.tools.iter().find(|tool| tool.name == step.technique);
        own.map_or(Tier::Advanced, |tool| tool.tier)
    }

    /// Shows `visit` the steps of each technique that `is_wanted`.
    pub fn for_each_step(
        &self,
        position: &Position,
        is_wanted: impl Fn(Tier, &str) -> bool,
        mut visit: impl FnMut(Step) -> ControlFlow<()>,
    ) {
        let cache = SearchCache::new(position);
        for tool in &self.tools {
            if is_wanted(tool.tier, tool.name)
                && self.explainer.find(tool.technique, &cache, &self.run, &mut visit).is_break()
            {
                return;
            }
        }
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

    /// Takes those steps in `position`, for a caller that needs only where they lead.
    pub fn skip_free_steps(&self, position: &mut Position, free: Tier) {
        self.skip(position, free, |_| true);
    }

    /// Takes them but for triples and quads, which take most of the time and seldom apply.
    pub fn skip_quick_steps(&self, position: &mut Position, free: Tier) {
        self.skip(position, free, |name| !name.ends_with("-triple") && !name.ends_with("-quad"));
    }

    fn skip(&self, position: &mut Position, free: Tier, is_wanted: impl Fn(&str) -> bool) {
        // Any other goal may be met part of the way through the singles.
        let fills_singles =
            self.goal == Goal::Solution && self.has_all_singles && free >= Tier::Singles;
        let lightest = if fills_singles { Tier::Basic } else { Tier::Singles };
        while !self.goal.is_met(position) {
            if fills_singles {
                singles::fill_all(position);
            }
            let (cache, mut effects) = (SearchCache::new(position), Vec::new());
            for tool in &self.tools {
                if effects.is_empty()
                    && (lightest..=free).contains(&tool.tier)
                    && is_wanted(tool.name)
                {
                    let _ = self.explainer.find(tool.technique, &cache, &self.run, &mut |step| {
                        effects.push(step.effect);
                        ControlFlow::Continue(())
                    });
                }
            }
            if effects.is_empty() {
                return;
            }
            effects.iter().for_each(|effect| position.apply(effect));
        }
    }
}
