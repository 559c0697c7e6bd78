//! How hard a puzzle is: for a person, and on the scale of Sudoku Explainer 1.2.1.
//!
//! ```
//! use ninebit_candidates::rating::{self, Grade};
//! use ninebit_core::Puzzle;
//!
//! let puzzle: Puzzle =
//!     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
//!         .parse()?;
//! let rating = rating::rate(&puzzle)?;
//! assert_eq!(rating.er.to_string(), "1.5");
//! assert_eq!(rating.grade(), Grade::Medium);
//! println!("{} minutes", rating.minutes().unwrap());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Effort`] is the minutes that a typical player needs, and the [`Grade`]. It is the same for all
//! equivalent puzzles.
//!
//! The scale tries 30 rules in a fixed order, takes one step from the first that has any, and starts
//! again. Each step has a [`Score`], and the highest is the puzzle's [`Rating`]. Ties go to what is
//! met first, so the order of every search is part of the scale, and a relabelled or mirrored copy
//! of a puzzle can rate a little differently.

mod aligned;
mod effort;
mod grade;
mod minutes;
mod path;
mod placements;
mod rated;
mod rated_step;
mod rater;
mod rules;
mod score;
mod start;
mod uniqueness;

pub(crate) use effort::EffortRange;
pub use effort::{Effort, Stall, Work};
pub use grade::Grade;
pub use minutes::Minutes;
pub use path::Path;
pub use rated::{Rating, Unrated};
pub use rated_step::RatedStep;
pub use rater::{Rater, rate};
pub use score::{ParseRatingError, Score};

/// The techniques that the scale has and an explainer lacks, such as `direct-pointing`.
pub const OWN_TECHNIQUES: &[&str] = &crate::model::names::OF_THE_SCALE_ALONE;
