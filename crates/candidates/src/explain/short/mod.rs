//! Explanations with few steps, to the solution or to the next digit.
//!
//! The simplest explanation shows which techniques the way needs. With no harder ones, [`beam`] then
//! looks for the steps that open the puzzle most, and [`prune`] drops those that proved needless.

mod beam;
mod one_cell;
mod prune;
mod toolbox;

use crate::{Explainer, Explanation, Position};
use prune::Pruned;
use toolbox::{Goal, Tier, Toolbox};

impl Explainer {
    /// Explains with few steps and words. It uses no technique that comes later in the list than
    /// those that [`explain`](Self::explain) needs, and keeps no step that the rest can do without.
    /// The M-wing, the S-wing and the L-wing count as the AIC that they are.
    ///
    /// Where `explain` does not fill the grid, or the explainer is cancelled after that, the result
    /// is that of `explain`.
    pub fn explain_short(&self, start: &Position) -> Explanation {
        self.shorten(start, Goal::Solution)
    }

    /// A short way to one more digit: the eliminations that it needs, and then its placement.
    ///
    /// Where the simplest steps come to no digit, the result is those steps.
    pub fn explain_next_digit(&self, start: &Position) -> Explanation {
        self.shorten(start, Goal::DigitIn(start.blanks()))
    }

    fn shorten(&self, start: &Position, goal: Goal) -> Explanation {
        let is_met = |position: &Position| goal.is_met(position);
        let (mut simplest, needs_last_resort) = self.explain_short_of_last_resort(start, is_met);
        // Then the simplest way has no more to tell of the techniques, and it is slow to find.
        if needs_last_resort {
            let toolbox = Toolbox::with_last_resort(self, goal);
            if let Some(way) = tightest(&toolbox, beam::explain(&toolbox, start)) {
                return way;
            }
            simplest = self.explain_until(start, is_met);
        }
        let toolbox = Toolbox::for_steps(self, &simplest.steps, goal);
        if !goal.is_met(&simplest.end) || toolbox.hardest() == Tier::Singles {
            return simplest;
        }
        let ways = beam::explain(&toolbox, start).chain([simplest.clone()]);
        tightest(&toolbox, ways).unwrap_or(simplest)
    }
}

/// The first of `ways` that needs all its steps once it is pruned, or else just the first. Rarely, a step
/// that holds without another is then no pattern with a name.
fn tightest(toolbox: &Toolbox<'_>, ways: impl Iterator<Item = Explanation>) -> Option<Explanation> {
    let mut first = None;
    for way in ways {
        let Pruned { explanation, is_tight } = prune::prune(toolbox, way, Tier::Singles);
        if is_tight || !prune::has_idle_step(toolbox, &explanation) {
            return Some(explanation);
        }
        first.get_or_insert(explanation);
    }
    first
}
