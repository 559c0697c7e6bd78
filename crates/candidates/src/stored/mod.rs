//! The serde forms that a derive cannot give. Reading one back checks it, and never panics.

mod games;
mod positions;
mod ratings;
mod steps;

pub(crate) use positions::PuzzleForm;
pub use steps::{OwnedExplanation, OwnedStep};
