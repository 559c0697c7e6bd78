//! What rating a step comes to.

use super::Score;
use crate::Step;

/// A step with its place on the scale.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct RatedStep {
    /// How hard the step is.
    pub score: Score,
    /// The step.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub step: Step,
}

impl RatedStep {
    pub(super) fn new(rating: f64, step: Step) -> Self {
        Self { score: Score::round(rating), step }
    }
}
