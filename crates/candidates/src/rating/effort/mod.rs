//! How long a person takes over a puzzle, and why.
//!
//! We follow a player who fills the plainest singles first (`scanning`), and looks for the simplest
//! pattern when none is left (`stalls`). Nothing here depends on the order of cells or digits, and
//! the arithmetic is exact on every machine, so equivalent puzzles get the same minutes everywhere.

mod estimate;
mod range;
mod scanning;
mod stalls;

pub use estimate::{Effort, Stall, Work};
pub(crate) use range::EffortRange;
