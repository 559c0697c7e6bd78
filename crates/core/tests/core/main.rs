//! Tests of the public API. One executable keeps linking quick.

mod canon;
mod engines;
mod generate;
mod lost;
mod minimize;
mod nearby;
mod random;
#[cfg(feature = "serde")]
mod serialised;
mod solver;
mod transform;
mod trials;
mod types;
