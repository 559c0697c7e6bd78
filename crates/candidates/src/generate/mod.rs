//! Puzzles of a chosen difficulty.

mod climb;
pub mod filter;
pub mod graded;
