//! Explanations with few steps.
//!
//! The simplest explanation shows which techniques the puzzle needs. With no harder ones, [`beam`]
//! then looks for the steps that open the puzzle most, and [`prune`] drops those that proved needless.

mod beam;
mod prune;
mod toolbox;

use crate::{Explainer, Explanation, Position};
use toolbox::{Tier, Toolbox};

impl Explainer {
    /// Explains with few steps and words. It uses no technique that comes later in the list than
    /// those that [`explain`](Self::explain) needs, and keeps no step that the rest can do without,
    /// unless a later one would then be no pattern that it knows.
    ///
    /// Where `explain` does not fill the grid, or the explainer is cancelled after that, the result
    /// is that of `explain`.
    pub fn explain_short(&self, start: &Position) -> Explanation {
        let simplest = self.explain(start);
        let toolbox = Toolbox::for_steps(self, &simplest.steps);
        if !simplest.is_solved() || toolbox.hardest() == Tier::Singles {
            return simplest;
        }
        let chosen = match toolbox.hardest() {
            Tier::Advanced => beam::explain(&toolbox, start).unwrap_or(simplest),
            _ => simplest,
        };
        // A basic step is no reason to keep an advanced one, so those go first.
        [Tier::Basic, Tier::Singles]
            .into_iter()
            .fold(chosen, |longer, free| prune::prune(&toolbox, longer, free))
    }
}
