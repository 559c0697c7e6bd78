//! Candidate reports and step-by-step explanations for classic 9x9 Sudoku.
//!
//! ```
//! use ninebit_candidates::{Explainer, Position};
//! use ninebit_core::Puzzle;
//!
//! let puzzle: Puzzle =
//!     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
//!         .parse()?;
//! let explanation = Explainer::new().explain(&Position::from(&puzzle));
//! assert!(explanation.is_solved());
//! for step in &explanation.steps {
//!     println!("{}: {step}", step.technique);
//! }
//! # Ok::<(), ninebit_core::ParseError>(())
//! ```
//!
//! A [`Position`] holds the filled cells and the candidates of the rest. A [`Technique`] reads one
//! and finds [`Step`]s, each with its [`Evidence`] and its [`Effect`]. An [`Explainer`] tries
//! techniques from the simplest up. The [`report`] module prints a position, and a [`Diagram`] says
//! what to mark in a picture of a step. [`Position::solution`] tells what is wrong with a puzzle.
//!
//! # Features
//!
//! - `serde`: `Serialize` for steps and their evidence.

mod candidate;
mod diagram;
mod evidence;
mod explainer;
mod explanation;
mod filter;
mod flaw;
mod mistake;
mod patterns;
mod position;
pub mod rating;
pub mod report;
mod step;
mod technique;
mod techniques;
mod wording;

pub use candidate::Candidate;
pub use diagram::{Arrow, Diagram, Role};
pub use evidence::{
    Cases, Cause, Chain, Escape, Evidence, Forcing, Inference, Link, Node, Petal, Subset,
};
pub use explainer::{Explainer, UnknownTechnique};
pub use explanation::Explanation;
pub use filter::{DifficultyFilter, ImpossibleFilter};
pub use flaw::Flaw;
pub use mistake::Mistake;
pub use position::Position;
pub use step::{Effect, Step};
pub use technique::{Findings, Technique};
