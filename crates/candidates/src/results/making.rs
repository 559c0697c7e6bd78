//! The results of making puzzles.

use ninebit_core::{CellSet, Generated, Solution};

use crate::rating::{Grade, Minutes, Rating, Score};

/// The result of `ninebit generate`, beside the puzzle itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GenerateResult {
    /// The number of the puzzle in its series, from 0.
    pub index: u64,
    /// How many clues it has.
    pub clues: usize,
    /// Its solution, if that was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub solution: Option<Solution>,
    /// The technique to find, if it is a drill.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub drill: Option<&'static str>,
    #[cfg_attr(feature = "serde", serde(flatten))]
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<RatingFields>"))]
    rating: Option<RatingFields>,
}

/// The fields that `ninebit rate` gives a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct RatingFields {
    er: Score,
    ep: Score,
    ed: Score,
    grade: Grade,
    technique: Option<&'static str>,
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    minutes: Option<Minutes>,
}

impl GenerateResult {
    /// The result for `generated`.
    pub fn new(generated: &Generated, with_solution: bool) -> Self {
        Self {
            index: generated.attempt.index,
            clues: generated.puzzle.grid().filled().len(),
            solution: with_solution.then_some(generated.solution),
            drill: None,
            rating: None,
        }
    }

    /// Carries `rating` too.
    #[must_use]
    pub fn with_rating(self, rating: Rating) -> Self {
        let Rating { er, ep, ed, technique, .. } = rating;
        let (grade, minutes) = (rating.grade(), rating.minutes());
        Self { rating: Some(RatingFields { er, ep, ed, grade, technique, minutes }), ..self }
    }
}

/// The result of `ninebit minimize --check`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MinimalityResult {
    /// Whether no clue could go.
    pub minimal: bool,
    /// The clues that could each go.
    pub redundant: CellSet,
}

impl MinimalityResult {
    /// The result for a puzzle with these [redundant](ninebit_core::Minimizer::redundant) groups.
    pub fn new(groups: &[CellSet]) -> Self {
        let redundant: CellSet = groups.iter().copied().flatten().collect();
        Self { minimal: redundant.is_empty(), redundant }
    }
}
