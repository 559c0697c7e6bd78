use std::ops::RangeInclusive;

use ninebit_core::{CancelToken, Solver, Start, Verdict};

use super::{Effort, EffortRange, Grade, Minutes, Path, Rating, Score, Unrated};
use crate::model::solver_until;

/// Rates a puzzle, given as a grid or as pencil marks, on the calling thread.
///
/// Most puzzles take under a millisecond, and the hardest known take seconds. Pencil-mark
/// puzzles can take far longer. A [`Rater`] can stop early.
///
/// # Errors
///
/// If the puzzle has no solution, or more than one.
pub fn rate<'a>(start: impl Into<Start<'a>>) -> Result<Rating, Unrated> {
    Rater::new().rate(start)
}

/// Rates puzzles on the calling thread, and can give up on those that are not wanted.
///
/// ```
/// use ninebit_candidates::rating::{Grade, Rater, Unrated};
/// use ninebit_core::Puzzle;
///
/// let puzzle: Puzzle =
///     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
///         .parse()?;
/// let rater = Rater::new().with_grades(Grade::Hard..=Grade::Expert);
/// assert_eq!(rater.rate(&puzzle), Err(Unrated::OtherEffort));
/// # Ok::<(), ninebit_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rater {
    range: RangeInclusive<Score>,
    efforts: EffortRange,
    gives_effort: bool,
    cancel: Option<CancelToken>,
}

impl Default for Rater {
    fn default() -> Self {
        Self {
            range: Score::MIN..=Score::MAX,
            efforts: EffortRange::default(),
            gives_effort: true,
            cancel: None,
        }
    }
}

impl Rater {
    /// A rater for the whole scale.
    pub fn new() -> Self {
        Self::default()
    }

    /// Accepts only puzzles whose ER is in `range`. No rule that scores above it is ever tried.
    #[must_use]
    pub fn with_range(self, range: RangeInclusive<Score>) -> Self {
        Self { range, ..self }
    }

    /// Accepts only puzzles of these `grades`.
    #[must_use]
    pub fn with_grades(mut self, grades: RangeInclusive<Grade>) -> Self {
        self.efforts.grades = grades;
        self
    }

    /// Accepts only puzzles that take a typical player so many `minutes`.
    #[must_use]
    pub fn with_minutes(mut self, minutes: RangeInclusive<Minutes>) -> Self {
        self.efforts.minutes = minutes;
        self
    }

    /// Saves the time of working out a rating's [`Effort`], unless it has to know that to accept it.
    #[must_use]
    pub fn without_effort(self) -> Self {
        Self { gives_effort: false, ..self }
    }

    /// Stops when `token` is cancelled.
    #[must_use]
    pub fn with_cancel(self, token: CancelToken) -> Self {
        Self { cancel: Some(token), ..self }
    }

    pub(crate) fn range(&self) -> &RangeInclusive<Score> {
        &self.range
    }

    /// A solver that is cancelled when the rater is.
    pub(crate) fn solver(&self) -> Solver {
        solver_until(self.cancel.as_ref())
    }

    /// Checks that the puzzle has one solution, and rates it.
    ///
    /// # Errors
    ///
    /// If it does not have exactly one solution, its rating is out of range, or the rater is cancelled.
    pub fn rate<'a>(&self, start: impl Into<Start<'a>>) -> Result<Rating, Unrated> {
        let start = start.into();
        match self.solver().check(start) {
            Ok(Verdict::Unique(_)) => self.rate_unique(start),
            Ok(Verdict::None) => Err(Unrated::NoSolution),
            Ok(Verdict::Multiple(_)) => Err(Unrated::MultipleSolutions),
            Err(_) => Err(Unrated::Cancelled { at_least: Score::MIN }),
        }
    }

    /// Rates a puzzle that is known to have one solution, which saves the check. For any other
    /// puzzle the result means nothing, and may take very long.
    ///
    /// # Errors
    ///
    /// If its rating is out of range, or the rater is cancelled.
    pub fn rate_unique<'a>(&self, start: impl Into<Start<'a>>) -> Result<Rating, Unrated> {
        let start = start.into();
        // Whichever may rule the puzzle out comes first.
        if !self.efforts.has_all() {
            let effort = self.efforts.assess(start).map_err(|_| Unrated::OtherEffort)?;
            return Ok(Rating { effort: Some(effort), ..self.on_the_scale(start)? });
        }
        let rating = self.on_the_scale(start)?;
        Ok(Rating { effort: self.gives_effort.then(|| Effort::of(start)), ..rating })
    }

    fn on_the_scale(&self, start: Start<'_>) -> Result<Rating, Unrated> {
        let mut path = self.path(start);
        let (mut er, mut ep, mut ed, mut technique) = (Score::MIN, None, None, None);
        while let Some(rated) = path.try_next()? {
            if rated.score > er {
                (er, technique) = (rated.score, Some(rated.step.technique));
            }
            ed.get_or_insert(er);
            if !rated.step.effect.placements().is_empty() {
                ep.get_or_insert(er);
            }
            if ep.is_some() {
                path.skip_singles(er);
            }
        }
        if !path.position().blanks().is_empty() {
            (er, technique) = (Score::MAX, None);
        }
        let rating =
            Rating { er, ep: ep.unwrap_or(er), ed: ed.unwrap_or(er), technique, effort: None };
        if er < *self.range.start() { Err(Unrated::TooEasy(rating)) } else { Ok(rating) }
    }

    /// The steps that the scale takes in a puzzle that is known to have one solution.
    ///
    /// They end when the grid is full, when no rule applies, when the next would be above the
    /// range, or on cancellation.
    pub fn path<'a>(&self, start: impl Into<Start<'a>>) -> Path {
        Path::new(start.into(), *self.range.end(), self.cancel.clone())
    }
}
