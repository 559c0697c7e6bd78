//! Where basic steps run out, tries every advanced one, and follows up the few that open the puzzle
//! most for their length.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use ninebit_core::Digit;

use super::toolbox::{Tier, Toolbox};
use crate::model::names::NESTED_FORCING_NET;
use crate::{Cause, Claim, Evidence, Explanation, Inference, Position, Step};

/// How many ways are followed up. More save no steps, or with slow techniques a tenth of them in
/// twice the time.
const WIDTH: usize = 16;
const SLOW_WIDTH: usize = 2;

/// What any step adds to the length of a way: its name, its effect and the change of subject.
const LENGTH_OF_A_STEP: usize = 6;

/// Some advanced steps, each taken once the basic ones have run out.
struct Way {
    steps: Vec<Step>,
    end: Position,
    length: usize,
}

/// `None` if the techniques run out, as those that assume uniqueness may on another path.
pub fn explain(toolbox: &Toolbox<'_>, start: &Position) -> Option<Explanation> {
    let width = if toolbox.is_slow() { SLOW_WIDTH } else { WIDTH };
    let first = toolbox.after_free_steps(*start, Tier::Basic);
    let at_first = candidates(&first);
    let mut ways = vec![Way { steps: Vec::new(), end: first, length: 0 }];
    while !ways.first()?.end.blanks().is_empty() {
        let mut next = Vec::new();
        for way in &ways {
            for (length, step) in choices(toolbox, &way.end) {
                let mut end = way.end;
                end.apply(&step.effect);
                let end = toolbox.after_free_steps(end, Tier::Basic);
                next.push((way, step, end, way.length + length + LENGTH_OF_A_STEP));
            }
        }
        (!toolbox.has_stopped()).then_some(())?;
        // The least said for each candidate that is gone, of the ways that end it if there are any.
        next.sort_by_cached_key(|(_, _, end, length)| {
            (!end.blanks().is_empty(), (length << 16) / (at_first - candidates(end)).max(1))
        });
        let mut best: Vec<Way> = Vec::new();
        for (way, step, end, length) in next {
            if best.len() < width && best.iter().all(|better| better.end != end) {
                best.push(Way { steps: [&way.steps[..], &[step]].concat(), end, length });
            }
        }
        ways = best;
    }
    let mut explanation = Explanation::new(start);
    toolbox.take_free_steps(&mut explanation, Tier::Basic);
    for step in ways.swap_remove(0).steps {
        explanation.push(step);
        toolbox.take_free_steps(&mut explanation, Tier::Basic);
    }
    Some(explanation)
}

/// For each effect, the shortest advanced step and its length. A nested net is the last resort.
fn choices(toolbox: &Toolbox<'_>, position: &Position) -> Vec<(usize, Step)> {
    let mut shortest = BTreeMap::<_, (usize, Step)>::new();
    let is_wanted = |tier, name: &str| tier == Tier::Advanced && name != NESTED_FORCING_NET;
    toolbox.for_each_step(position, is_wanted, |step| {
        let effect = [step.effect.placements(), step.effect.removals()].map(<[_]>::to_vec);
        let length = length(position, &step);
        if shortest.get(&effect).is_none_or(|(known, _)| length < *known) {
            shortest.insert(effect, (length, step));
        }
        ControlFlow::Continue(())
    });
    if shortest.is_empty() {
        let nested = toolbox.find(position, |_, name| name == NESTED_FORCING_NET, |_| true);
        return Vec::from_iter(nested.map(|step| (length(position, &step), step)));
    }
    shortest.into_values().collect()
}

fn candidates(position: &Position) -> usize {
    Digit::ALL.into_iter().map(|digit| position.places(digit).len()).sum()
}

/// About how many clauses it takes to say.
fn length(position: &Position, step: &Step) -> usize {
    let Evidence::Forcing(net) = &step.evidence else {
        return Claim::unspared(position, step).premises.len();
    };
    let own = |inference: &Inference| match &inference.cause {
        Cause::Step(inner) => length(position, inner),
        _ => usize::from(inference.holds),
    };
    net.branches.iter().flatten().map(own).sum()
}
