//! Puzzles of a chosen difficulty.

mod climb;
pub mod filter;
pub mod graded;
mod ramp;
mod requirement;
