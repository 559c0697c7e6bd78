//! Where free steps run out, tries every other one, and follows up the few that open the puzzle
//! most for their length.

use std::ops::ControlFlow;

use ninebit_core::Digit;
use rustc_hash::FxHashMap;

use super::toolbox::{Goal, Tier, Toolbox};

use crate::{Cause, Claim, Evidence, Explanation, Inference, Position, Step};

/// How many ways are followed up: as a rule, with slow techniques, and with the last resort. Twice as
/// many save one step in a hundred.
const WIDTH: usize = 8;
const SLOW_WIDTH: usize = 2;
const LAST_RESORT_WIDTH: usize = 1;

/// What any step adds to the length of a way: its name, its effect and the change of subject.
pub const LENGTH_OF_A_STEP: usize = 6;

/// Some chosen steps, each taken once the free ones have run out.
struct Way {
    steps: Vec<Step>,
    end: Box<Position>,
    length: usize,
}

/// The ways to the goal that it finds, shortest first. There are none if the techniques run out, as
/// those that assume uniqueness may on another path.
pub fn explain(toolbox: &Toolbox<'_>, start: &Position) -> impl Iterator<Item = Explanation> {
    let free = toolbox.goal.free_tier();
    let ways = if toolbox.hardest() > free { search(toolbox, start, free) } else { Vec::new() };
    ways.into_iter().map(move |way| {
        let mut explanation = Explanation::new(start);
        toolbox.take_free_steps(&mut explanation, free);
        for step in way.steps {
            explanation.push(step);
            toolbox.take_free_steps(&mut explanation, free);
        }
        explanation
    })
}

fn search(toolbox: &Toolbox<'_>, start: &Position, free: Tier) -> Vec<Way> {
    let mut first = Box::new(*start);
    toolbox.skip_free_steps(&mut first, free);
    let at_first = candidates(&first);
    let (mut ways, mut done) = (vec![Way { steps: Vec::new(), end: first, length: 0 }], Vec::new());
    loop {
        done.extend(ways.extract_if(.., |way| toolbox.goal.is_met(&way.end)));
        done.sort_by_key(|way| way.length);
        // On the way to the solution, each step beyond the fewest is a step too many.
        if let Some(best) = done.first() {
            let may_win = |way: &Way| way.length + LENGTH_OF_A_STEP < best.length;
            ways.retain(|way| toolbox.goal != Goal::Solution && may_win(way));
        }
        if ways.is_empty() || toolbox.has_stopped() {
            return done;
        }
        let mut next = one_step_further(toolbox, &ways, free);
        // The shortest that meet the goal, and then those that say least for each candidate gone.
        next.sort_by_cached_key(|Further { end, length, .. }| match toolbox.goal.is_met(end) {
            true => (false, *length),
            false => (true, (length << 16) / (at_first - candidates(end)).max(1)),
        });
        ways = best_of(toolbox, next, free);
    }
}

/// A way with one more step, and with only the quick ones of the free steps after that.
struct Further<'a> {
    way: &'a Way,
    step: Step,
    end: Box<Position>,
    length: usize,
}

fn one_step_further<'a>(toolbox: &Toolbox<'_>, ways: &'a [Way], free: Tier) -> Vec<Further<'a>> {
    let mut next = Vec::new();
    for way in ways {
        for (length, step) in choices(toolbox, &way.end, free) {
            let mut end = way.end.clone();
            end.apply(&step.effect);
            toolbox.skip_quick_steps(&mut end, free);
            next.push(Further { way, step, end, length: way.length + length + LENGTH_OF_A_STEP });
        }
        // The ways are in order of promise, and a later one could finish in no fewer steps.
        if toolbox.goal == Goal::Solution && next.iter().any(|it| toolbox.goal.is_met(&it.end)) {
            break;
        }
    }
    next
}

/// The first of `next` that meet the goal, and the first few others that end differently.
fn best_of(toolbox: &Toolbox<'_>, next: Vec<Further<'_>>, free: Tier) -> Vec<Way> {
    let width = match (toolbox.has_last_resort(), toolbox.is_slow()) {
        (true, _) => LAST_RESORT_WIDTH,
        (false, true) => SLOW_WIDTH,
        (false, false) => WIDTH,
    };
    let (mut best, mut open) = (Vec::<Way>::new(), 0);
    for Further { way, step, mut end, length } in next {
        toolbox.skip_free_steps(&mut end, free);
        let is_met = toolbox.goal.is_met(&end);
        let is_new = || best.iter().all(|better| better.end != end);
        let has_room = if is_met { best.len() < WIDTH } else { is_new() };
        if has_room {
            open += usize::from(!is_met);
            best.push(Way { steps: [&way.steps[..], &[step]].concat(), end, length });
        }
        if open == width {
            break;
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
pub fn length(position: &Position, step: &Step) -> usize {
    let Evidence::Forcing(net) = &step.evidence else {
        return Claim::unspared(position, step).premises.len();
    };
    let own = |inference: &Inference| match &inference.cause {
        Cause::Step(inner) => length(position, inner),
        _ => usize::from(inference.holds),
    };
    net.branches.iter().flatten().map(own).sum()
}
