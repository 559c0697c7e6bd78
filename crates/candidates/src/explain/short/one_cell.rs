//! The shortest way that we find to one cell, with not even a single to spare.

use std::ops::ControlFlow;

use ninebit_core::Cell;

use super::toolbox::{Goal, Tier, Toolbox};
use super::{beam, prune};
use crate::model::names;
use crate::search::forcing;
use crate::{Candidate, Explainer, Explanation, Position, Step};

/// How many of the beam's ways are pruned. The first is not always the shortest afterwards.
const WAYS_TO_PRUNE: usize = 4;

impl Explainer {
    /// A short way to fill `cell`, with only the steps that this needs.
    ///
    /// Where the techniques run out first, the result is all the steps up to there.
    pub fn explain_cell(&self, start: &Position, cell: Cell) -> Explanation {
        self.shortest_way(start, Goal::Filled(cell))
    }

    /// A short way to rule out `candidate`, which must be false, with only the steps that this needs.
    ///
    /// Where the techniques run out first, the result is all the steps up to there.
    pub fn explain_removal(&self, start: &Position, candidate: Candidate) -> Explanation {
        let way = self.shortest_way(start, Goal::Gone(candidate));
        let is_on = |name| self.techniques().any(|technique| technique.name() == name);
        if way.steps.len() < 2 || !is_on(names::FORCING_NET) {
            return way;
        }
        // Just trying the digit is often much shorter.
        let (may_split, bound) = (
            is_on(names::NESTED_FORCING_NET),
            length_of(&way).saturating_sub(beam::LENGTH_OF_A_STEP),
        );
        let Some(trial) =
            forcing::refute(start, candidate, may_split, bound / 2, self.cancel_token())
        else {
            return way;
        };
        let mut by_trial = Explanation::new(start);
        by_trial.push(trial);
        by_trial
    }

    fn shortest_way(&self, start: &Position, goal: Goal) -> Explanation {
        let simplest = self.in_waves(start, goal);
        if !goal.is_met(&simplest.end) {
            return simplest;
        }
        let toolbox = Toolbox::for_steps(self, &simplest.steps, goal);
        let ways = beam::explain(&toolbox, start).take(WAYS_TO_PRUNE).chain([simplest.clone()]);
        let pruned = ways.map(|way| prune::prune(&toolbox, way, Tier::Nothing).explanation);
        pruned.min_by_key(length_of).unwrap_or(simplest)
    }

    /// Takes all the singles that are open before any that they open up, so that the goal rests on few.
    fn in_waves(&self, start: &Position, goal: Goal) -> Explanation {
        let (all, mut way) = (Toolbox::whole(self, goal), Explanation::new(start));
        while !goal.is_met(&way.end) {
            let mut wave = Vec::new();
            all.for_each_step(
                &way.end,
                |tier, _| tier == Tier::Singles,
                |step| {
                    wave.push(step);
                    ControlFlow::Continue(())
                },
            );
            if wave.is_empty() {
                wave.extend(all.find(&way.end, |_, _| true, |_| true));
            }
            if wave.is_empty() {
                way.cancelled = all.has_stopped();
                break;
            }
            let before = way.end;
            wave.sort_by_cached_key(|step| !goal.is_met(&after(before, step)));
            for step in wave {
                if !goal.is_met(&way.end) && after(way.end, &step) != way.end {
                    way.push(step);
                }
            }
        }
        way
    }
}

fn after(mut position: Position, step: &Step) -> Position {
    position.apply(&step.effect);
    position
}

/// About how many clauses it takes to say.
fn length_of(way: &Explanation) -> usize {
    let of_step = |(position, step): (Position, &Step)| match step.is_single() {
        true => 2,
        false => beam::LENGTH_OF_A_STEP + beam::length(&position, step),
    };
    way.walk().map(of_step).sum()
}
