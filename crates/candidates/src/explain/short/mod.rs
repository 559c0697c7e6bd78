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
    ///
    /// Where `explain` does not fill the grid, or the explainer is cancelled after that, the result
    /// is that of `explain`.
    pub fn explain_short(&self, start: &Position) -> Explanation {
        self.shorten(self.explain(start), Goal::Solution)
    }

    /// A short way to one more digit: the eliminations that it needs, and then its placement.
    ///
    /// Where the simplest steps come to no digit, the result is those steps.
    pub fn explain_next_digit(&self, start: &Position) -> Explanation {
        let goal = Goal::DigitIn(start.blanks());
        self.shorten(self.explain_until(start, |position| goal.is_met(position)), goal)
    }

    fn shorten(&self, simplest: Explanation, goal: Goal) -> Explanation {
        let toolbox = Toolbox::for_steps(self, &simplest.steps, goal);
        if !goal.is_met(&simplest.end) || toolbox.hardest() == Tier::Singles {
            return simplest;
        }
        let start = simplest.start;
        let found = beam::explain(&toolbox, &start);
        let mut ways =
            found.chain([simplest.clone()]).map(|way| prune::prune(&toolbox, way, Tier::Singles));
        // Rarely, a step that holds without another is then no pattern with a name.
        let mut first = None;
        let tight = ways.find_map(|Pruned { explanation, is_tight }| {
            first.get_or_insert_with(|| explanation.clone());
            is_tight.then_some(explanation)
        });
        tight.or(first).unwrap_or(simplest)
    }
}
