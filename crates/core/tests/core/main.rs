//! Tests of the public API. One executable keeps linking quick.

mod engines;
mod lost;
mod random;
#[cfg(feature = "serde")]
mod serialised;
mod solver;
mod transform;
mod types;
