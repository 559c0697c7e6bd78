//! Where free steps run out, tries every other one, and follows up the few that open the puzzle
//! most for their length.

use std::iter;
use std::ops::ControlFlow;

use ninebit_core::Digit;
use rustc_hash::FxHashMap;

use super::toolbox::{Goal, Tier, Toolbox};

use crate::{Cause, Claim, Evidence, Explanation, Inference, Position, Step};

/// How many ways are followed up. More save no steps, or with slow techniques a tenth of them in
/// twice the time.
const WIDTH: usize = 16;
const SLOW_WIDTH: usize = 2;

/// How many ways to the goal are offered, in case the first ones cannot be pruned.
const MOST_WAYS: usize = 128;

/// What any step adds to the length of a way: its name, its effect and the change of subject.
const LENGTH_OF_A_STEP: usize = 6;

/// Some chosen steps, each taken once the free ones have run out.
struct Way {
    steps: Vec<Step>,
    end: Position,
    length: usize,
}

/// The ways to the goal that it finds, shortest first. There are none if the techniques run out, as
/// those that assume uniqueness may on another path.
pub fn explain(toolbox: &Toolbox<'_>, start: &Position) -> impl Iterator<Item = Explanation> {
    let free = toolbox.goal.free_tier();
    let ways = (toolbox.hardest() > free).then(|| search(toolbox, start, free));
    ways.into_iter().flatten().take(MOST_WAYS).map(move |way| {
        let mut explanation = Explanation::new(start);
        toolbox.take_free_steps(&mut explanation, free);
        for step in way.steps {
            explanation.push(step);
            toolbox.take_free_steps(&mut explanation, free);
        }
        explanation
    })
}

/// Goes a step deeper only when the ways so far have been used up, or might be beaten.
fn search(toolbox: &Toolbox<'_>, start: &Position, free: Tier) -> impl Iterator<Item = Way> {
    let first = toolbox.after_free_steps(*start, free);
    let (mut ways, mut done) = (vec![Way { steps: Vec::new(), end: first, length: 0 }], Vec::new());
    iter::from_fn(move || {
        loop {
            done.extend(ways.extract_if(.., |way| toolbox.goal.is_met(&way.end)));
            done.sort_by_key(|way| way.length);
            match done.first() {
                // On the way to the solution, each step beyond the fewest is a step too many.
                Some(_) if toolbox.goal == Goal::Solution => return Some(done.remove(0)),
                Some(best) => ways.retain(|way| way.length + LENGTH_OF_A_STEP < best.length),
                None => {}
            }
            if ways.is_empty() || toolbox.has_stopped() {
                return (!done.is_empty()).then(|| done.remove(0));
            }
            ways = one_step_on(toolbox, &ways, candidates(&first), free);
        }
    })
}

/// The best that become of `ways`, which began with `at_first` candidates.
fn one_step_on(toolbox: &Toolbox<'_>, ways: &[Way], at_first: usize, free: Tier) -> Vec<Way> {
    let width = if toolbox.is_slow() { SLOW_WIDTH } else { WIDTH };
    let mut next = Vec::new();
    for way in ways {
        for (length, step) in choices(toolbox, &way.end, free) {
            let mut end = way.end;
            end.apply(&step.effect);
            let end = toolbox.after_free_steps(end, free);
            next.push((way, step, end, way.length + length + LENGTH_OF_A_STEP));
        }
    }
    // The shortest that meet the goal, and then those that say least for each candidate gone.
    next.sort_by_cached_key(|(_, _, end, length)| match toolbox.goal.is_met(end) {
        true => (false, *length),
        false => (true, (length << 16) / (at_first - candidates(end)).max(1)),
    });
    let (mut best, mut open) = (Vec::<Way>::new(), 0);
    for (way, step, end, length) in next {
        let is_new = || best.iter().all(|better| better.end != end);
        let is_met = toolbox.goal.is_met(&end);
        if if is_met { best.len() < MOST_WAYS / 2 } else { open < width && is_new() } {
            open += usize::from(!is_met);
            best.push(Way { steps: [&way.steps[..], &[step]].concat(), end, length });
        }
    }
    best
}

/// For each effect, the shortest step that is not `free` and its length, simplest first.
fn choices(toolbox: &Toolbox<'_>, position: &Position, free: Tier) -> Vec<(usize, Step)> {
    let (mut choices, mut by_effect) = (Vec::<(usize, Step)>::new(), FxHashMap::default());
    toolbox.for_each_step(
        position,
        |tier, _| tier > free,
        |step| {
            let length = length(position, &step);
            let index = *by_effect.entry(step.effect.clone()).or_insert(choices.len());
            match choices.get_mut(index) {
                None => choices.push((length, step)),
                Some(known) if length < known.0 => *known = (length, step),
                Some(_) => {}
            }
            ControlFlow::Continue(())
        },
    );
    choices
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
