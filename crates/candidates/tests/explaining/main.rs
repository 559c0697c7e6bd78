//! Tests of the explainer through its public API. One executable keeps linking quick.

mod cases;
mod diagnosis;
mod explainer;
mod json;
mod rating;
mod recheck;
mod techniques;
mod traits;
