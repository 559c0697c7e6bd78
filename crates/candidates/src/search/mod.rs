//! The searches that find steps. Each uses only those before it.
//!
//! `patterns` has the singles, subsets, fish, wings and deadly patterns, which the rating scale
//! shares. `forcing` has the chains and nets. `techniques` turns what they find into steps.

pub mod forcing;
pub mod patterns;
pub mod techniques;
