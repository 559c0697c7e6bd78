//! The serde forms that a derive cannot give. Reading one back checks it, and never panics.
//! `check` goes further, and proves what a stored explanation says.

mod check;
mod games;
mod positions;
mod ratings;
mod steps;

pub use check::{CheckResult, Standing, StatedExplanation};
pub use steps::{OwnedExplanation, OwnedStep};
