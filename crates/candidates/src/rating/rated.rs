//! What rating a puzzle comes to.

use thiserror::Error;

use super::{Effort, Grade, Minutes, Score};

/// How hard a puzzle is. A grid that is already full scores 0.0 throughout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Rating {
    /// The score of the hardest step: *the* rating. It is [`Score::MAX`] if the rules get stuck.
    pub er: Score,
    /// The pearl rating: the highest score up to the first digit placed.
    pub ep: Score,
    /// The diamond rating: the score of the first step.
    pub ed: Score,
    /// The technique of the first step that scores `er`, if a step does.
    pub technique: Option<&'static str>,
    /// What it asks of a person. A rating that release 0.1 stored has none, nor has one from a rater
    /// [without effort](super::Rater::without_effort).
    pub effort: Option<Effort>,
}

impl Rating {
    /// The grade of its effort. If it has none, this is the grade that comes nearest to its ER.
    pub fn grade(&self) -> Grade {
        self.effort.map_or(self.er.grade(), |effort| effort.grade)
    }

    /// The time that a typical player needs, if it has an effort.
    pub fn minutes(&self) -> Option<Minutes> {
        self.effort.map(|effort| effort.minutes)
    }
}

/// Why a puzzle got no [`Rating`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unrated {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has several solutions.
    #[error("the puzzle has more than one solution")]
    MultipleSolutions,
    /// It has this rating, which is below the rater's range of ER. Its effort is not worked out.
    #[error("the puzzle rates only {}", .0.er)]
    TooEasy(Rating),
    /// It is above the rater's range.
    #[error("the puzzle rates {at_least} or more")]
    #[non_exhaustive]
    TooHard {
        /// Its ER is no lower.
        at_least: Score,
    },
    /// Its grade or its minutes are not among the rater's.
    #[error("the puzzle has another grade, or takes another time")]
    OtherEffort,
    /// The rater's token was cancelled.
    #[error("cancelled with the rating at {at_least} or more")]
    #[non_exhaustive]
    Cancelled {
        /// Its ER is no lower. This is 0.0 if the puzzle was not yet known to be unique.
        at_least: Score,
    },
}
