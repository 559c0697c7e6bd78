//! From single steps to a whole way through a puzzle, and the proof that each step holds.

pub mod checker;
pub mod explainer;
pub mod pass;
mod short;
