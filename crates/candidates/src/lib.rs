//! Candidate reports, step-by-step explanations, hints and ratings for classic 9x9 Sudoku.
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
//! # Reasoning
//!
//! A [`Position`] holds the filled cells and the candidates of the rest. A [`Technique`] reads one
//! and finds [`Step`]s, each with its [`Evidence`] and its [`Effect`]. An [`Explainer`] tries
//! techniques from the simplest up. [`rating`] says how hard a puzzle is, [`report`] prints a
//! position, and [`Position::diagnose`] tells what is wrong with one. A [`Claim`] checks any step by
//! its [`Premise`]s.
//!
//! # Playing
//!
//! [`generate`] makes a puzzle of a grade, and a [`GradedGenerator`] a series. A [`Game`] keeps a
//! player's entries and marks, with undo. A [`Hint`] gives away the next digit in stages, and
//! [`check_answer`] judges a finished grid. A [`Scene`] is all that a picture shows, and [`course`]
//! teaches the techniques in order.
//!
//! [`results`] has what each command of `ninebit` says, for a frontend of your own. The crate
//! `ninebit-formats` reads pasted puzzles, and `ninebit-render` draws scenes.
//!
//! # A technique of your own
//!
//! Implement [`Technique`], and hand it to [`Explainer::with_before`]. [`phrases`] words its reason
//! as we word ours, and [`Illustrated`] gives it roles and arrows in pictures. It then takes part in
//! explanations, hints and passes, and [a filter can require it](DifficultyFilter::for_explainer).
//!
//! # Features
//!
//! - `serde`: games, positions, steps, explanations and ratings are stored, and read back equal.
//!   The steps of a custom technique are read back through `OwnedStep` or `OwnedExplanation`.
//!   Results serialize as the commands' JSON.
//! - `typescript`: a WebAssembly module that links this crate gets the TypeScript types of that JSON.
//!
//! # Debug builds
//!
//! Unoptimised, the search runs about a hundred times slower, and the techniques some fifteen times.
//! Add this to the `Cargo.toml` at the root of your workspace:
//!
//! ```toml
//! [profile.dev.package.ninebit-core]
//! opt-level = 3
//!
//! [profile.dev.package.ninebit-candidates]
//! opt-level = 2
//! ```

mod explain;
mod generate;
mod model;
mod play;
mod present;
pub mod rating;
pub mod results;
mod search;
#[cfg(feature = "serde")]
mod stored;

pub use explain::checker::{BadStep, Claim};
pub use explain::explainer::{Explainer, UnknownTechnique};
pub use generate::filter::{DifficultyFilter, ImpossibleFilter};
pub use generate::graded::{GradedGenerator, generate};
pub use model::{
    Arrow, Candidate, Cases, Cause, Chain, Effect, Escape, Evidence, Explanation, Firework,
    Forcing, Illustrated, Inference, Link, MedusaEnd, Node, Petal, Position, Premise, Role, Step,
    Subset,
};
pub use play::course;
pub use play::diagnosis::{AnswerScore, Diagnosis, Flaw, Mistake, WrongAnswer, check_answer};
pub use play::game::Game;
pub use play::hint::Question;
pub use present::diagram::Diagram;
pub use present::parts::Part;
pub use present::scene::{Prominence, Scene};
pub use present::walk::Walk;
pub use present::wording::{Notation, phrases};
pub use present::{Page, report};
pub use results::hint::{Hint, HintLevel};
pub use search::techniques::{Findings, Technique};
#[cfg(feature = "serde")]
pub use stored::{OwnedExplanation, OwnedStep};
