//! Where free steps run out, tries every other one, and follows up the few that open the puzzle
//! most for their length.

use std::ops::ControlFlow;

use ninebit_core::Digit;
use rustc_hash::FxHashMap;

use super::toolbox::{Goal, Tier, Toolbox};

use crate::{Cause, Claim, Evidence, Explanation, Inference, Position, Step};

/// How many ways are followed up. More save no steps, or with slow techniques a tenth of them in
/// twice the time.
const WIDTH: usize = 16;
const SLOW_WIDTH: usize = 2;

/// What any step adds to the length of a way: its name, its effect and the change of subject.
pub const LENGTH_OF_A_STEP: usize = 6;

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
    let width = if toolbox.is_slow() { SLOW_WIDTH } else { WIDTH };
    let first = toolbox.after_free_steps(*start, free);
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
        let mut next = Vec::new();
        for way in &ways {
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
            let has_room = if is_met { best.len() < WIDTH } else { open < width && is_new() };
            if has_room {
                open += usize::from(!is_met);
                best.push(Way { steps: [&way.steps[..], &[step]].concat(), end, length });
            }
        }
        ways = best;
    }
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
