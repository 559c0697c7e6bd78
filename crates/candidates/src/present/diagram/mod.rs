//! What a picture of a step marks, whatever the medium.

mod marks;
mod nets;
mod sketch;

use crate::{Evidence, Position, Step};
pub use marks::Diagram;
pub(crate) use nets::of_cases;
use sketch::Sketch;

impl Diagram {
    /// The diagram of `steps`, which were all found in `position`. It marks no candidate that is
    /// gone, and draws no arrow to or from one.
    ///
    /// Two cases cannot be true in one picture. So a net shows its first case if it is the only
    /// step, and otherwise just its effect. [`Scene::of_cases`](crate::Scene::of_cases) has them all.
    pub fn new<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let (steps, mut diagram) = (Vec::from_iter(steps), Self::default());
        if let [Step { evidence: Evidence::Forcing(net), effect, .. }] = steps[..]
            && let Some(first) = net.outline().first()
        {
            return nets::of_case(position, net, first, Some(effect));
        }
        steps.iter().for_each(|step| Sketch { position, diagram: &mut diagram }.step(step));
        // The parts of several patterns would run together.
        if steps.len() > 1 {
            diagram.parts.clear();
        }
        diagram.tidied(position)
    }
}
