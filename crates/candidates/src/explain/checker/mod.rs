//! Checks a step by the rules of Sudoku alone. It shares no code with the searches that find steps,
//! and never looks at the solution.
//!
//! [`choices`] has the one rule that serves every technique. [`deadly`] adds what uniqueness steps
//! need, and [`nets`] follows a forcing argument inference by inference. [`premises`] says what
//! each kind of evidence rests on.

mod bad_step;
mod choices;
mod claim;
mod deadly;
mod nets;
mod premises;

pub use bad_step::BadStep;
pub(crate) use choices::{Fact, apply};
pub use claim::Claim;
