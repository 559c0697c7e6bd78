//! Which generated puzzles are hard enough, and not too hard.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use ninebit_core::{CancelToken, Cancelled, Generated, Generator, Impossible, Puzzle};
use thiserror::Error;

use super::requirement::{Fit, Requirement};
use crate::model::names;
use crate::rating::{EffortRange, Grade, Minutes, Rater, Score, Unrated};
use crate::{Explainer, Position, Step, UnknownTechnique};

/// The ratings below 4.5 that a puzzle with a blank can have, in tenths.
const LOW_RATINGS: [u16; 18] =
    [10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44];

/// The rest, up to that of the hardest puzzles known.
const HIGH_RATINGS: RangeInclusive<u16> = 45..=119;

/// Above these numbers of clues, no rating beyond these tenths is in reach. A full grid has no step,
/// three blanks always have a full house, and a million draws with 70 clues have nothing harder than
/// easy.
const MOST_CLUES: [(usize, u16); 3] = [(80, 0), (77, 10), (70, 15)];

/// The techniques up to each of these solve every puzzle whose ER is no higher.
const ENOUGH_FOR: [(u16, &str); 2] = [(15, names::HIDDEN_SINGLE), (25, names::HIDDEN_TRIPLE)];

/// The times of the puzzles that can be drawn. Quicker ones are all but full.
const MINUTES_IN_REACH: RangeInclusive<Minutes> =
    Minutes::from_tenths(10)..=Minutes::from_tenths(1100);

/// Picks generated puzzles by how hard they are, for a [`GradedGenerator`](crate::GradedGenerator).
/// By default it passes them all.
#[derive(Clone, Debug, Default)]
pub struct DifficultyFilter {
    rater: Option<Rater>,
    efforts: EffortRange,
    requirement: Option<Requirement>,
    is_for_drills: bool,
    cancel: CancelToken,
}

/// Why no puzzle can pass a [`DifficultyFilter`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImpossibleFilter {
    /// The range is empty, or holds no rating that a puzzle is known to have.
    #[error("no puzzle is known to rate from {} to {}", .0.start(), .0.end())]
    NoSuchRating(RangeInclusive<Score>),
    /// The range is empty, or holds no time that a puzzle can be made to take.
    #[error("puzzles can be made to take from {} to {} minutes", MINUTES_IN_REACH.start(), MINUTES_IN_REACH.end())]
    NoSuchTime,
    /// No puzzle of the grades that are asked for takes the time that is asked for.
    #[error("no puzzle of that grade takes that time")]
    TimeAgainstGrade,
    /// The range ends in this grade, whose puzzles yield to simpler techniques.
    #[error("simpler techniques than that solve every {0} puzzle")]
    TechniqueTooHard(Grade),
    /// A puzzle that needs the required technique has at least this rating, which is above the range.
    #[error("a puzzle that needs that technique rates at least {0}")]
    RatedHigher(Score),
    /// Each step of the required technique is made of steps of a simpler one.
    #[error("no puzzle needs that technique, as its steps are those of a simpler one joined")]
    NeverNeeded,
    /// A drill needs a technique that pencil marks alone can show.
    #[error("a drill needs a technique, and one that does not tell givens from other digits")]
    NoDrill,
    /// This many clues leave too few blanks for the difficulty that is asked of them.
    #[error("{0} clues leave too few blanks for a puzzle that hard")]
    TooManyClues(usize),
    /// No puzzle fits the recipe, whatever its difficulty.
    #[error(transparent)]
    Recipe(#[from] Impossible),
    /// The required technique does not exist.
    #[error(transparent)]
    UnknownTechnique(#[from] UnknownTechnique),
}

impl DifficultyFilter {
    /// Passes puzzles whose ER is in `ratings`, and that require the technique or family `required`.
    ///
    /// A puzzle *requires* a technique if the default techniques that come before it get stuck, and
    /// it then has a step. With no `ratings`, nothing harder may be needed to finish, either.
    ///
    /// # Errors
    ///
    /// If the technique is unknown, or no puzzle can have both it and such a rating.
    pub fn new(
        ratings: Option<RangeInclusive<Score>>,
        required: Option<&str>,
    ) -> Result<Self, ImpossibleFilter> {
        Self::for_explainer(&Explainer::new(), ratings, required)
    }

    /// Passes puzzles whose ER is in `ratings`, and that require a technique or family of `explainer`,
    /// which may be a custom one. The techniques that are switched on count as the default ones.
    ///
    /// # Errors
    ///
    /// If the technique is unknown, or no puzzle can have both it and such a rating.
    pub fn for_explainer(
        explainer: &Explainer,
        ratings: Option<RangeInclusive<Score>>,
        required: Option<&str>,
    ) -> Result<Self, ImpossibleFilter> {
        let requirement = required.map(|name| Requirement::new(explainer, name)).transpose()?;
        if requirement.as_ref().is_some_and(Requirement::is_never_needed) {
            return Err(ImpossibleFilter::NeverNeeded);
        }
        if let Some(ratings) = &ratings {
            let mut known = LOW_RATINGS.into_iter().chain(HIGH_RATINGS).map(Score::from_tenths);
            if !known.any(|rating| ratings.contains(&rating)) {
                return Err(ImpossibleFilter::NoSuchRating(ratings.clone()));
            }
            let mut least = requirement.as_ref().map_or(0, Requirement::least_tenths);
            for (tenths, technique) in ENOUGH_FOR {
                if requirement.as_ref().is_some_and(|it| it.follows(technique)) {
                    least = least.max(tenths + 1);
                }
            }
            if least > ratings.end().tenths() {
                return Err(ImpossibleFilter::RatedHigher(Score::from_tenths(least)));
            }
        }
        let rater = ratings.map(|ratings| Rater::new().with_range(ratings).without_effort());
        Ok(Self { rater, requirement, ..Self::default() })
    }

    /// Passes only those of its puzzles that have one of these `grades`.
    ///
    /// # Errors
    ///
    /// If no such puzzle needs its technique, or takes its time.
    pub fn with_grades(mut self, grades: RangeInclusive<Grade>) -> Result<Self, ImpossibleFilter> {
        if self.requirement.as_ref().is_some_and(|it| it.least_grade() > *grades.end()) {
            return Err(ImpossibleFilter::TechniqueTooHard(*grades.end()));
        }
        self.efforts.grades = grades;
        self.checked_for_time()
    }

    /// Passes only those of its puzzles that take a typical player so many `minutes`.
    ///
    /// # Errors
    ///
    /// If no puzzle, or none of its grades, can be made to take that time.
    pub fn with_minutes(
        mut self,
        minutes: RangeInclusive<Minutes>,
    ) -> Result<Self, ImpossibleFilter> {
        self.efforts.minutes = minutes;
        self.checked_for_time()
    }

    fn checked_for_time(self) -> Result<Self, ImpossibleFilter> {
        let EffortRange { grades, minutes } = &self.efforts;
        let shortest = *minutes.start().max(MINUTES_IN_REACH.start());
        if shortest > *minutes.end().min(MINUTES_IN_REACH.end()) {
            return Err(ImpossibleFilter::NoSuchTime);
        }
        let is_too_long = Grade::of_minutes(shortest) > *grades.end();
        if grades.is_empty() || is_too_long || *minutes.end() < grades.start().least_minutes() {
            return Err(ImpossibleFilter::TimeAgainstGrade);
        }
        Ok(self)
    }

    /// The filter for one puzzle of a ramp, which has these `efforts`, and perhaps these `ratings`.
    pub(crate) fn narrowed(
        &self,
        efforts: EffortRange,
        ratings: Option<RangeInclusive<Score>>,
    ) -> Self {
        let rater =
            self.rater.clone().zip(ratings).map(|(rater, ratings)| rater.with_range(ratings));
        Self { efforts, rater, ..self.clone() }
    }

    /// Passes only those of its puzzles that have a [`drill`](Self::drill).
    ///
    /// # Errors
    ///
    /// If it requires no technique, or only one that pencil marks alone cannot show.
    pub fn for_drills(self) -> Result<Self, ImpossibleFilter> {
        if self.requirement.as_ref().is_some_and(Requirement::has_drills) {
            Ok(Self { is_for_drills: true, ..self })
        } else {
            Err(ImpossibleFilter::NoDrill)
        }
    }

    /// The position at which the simpler techniques leave `puzzle`, as a puzzle of its own, and the
    /// next step there, if that is of the required technique.
    pub fn drill(&self, puzzle: &Puzzle) -> Option<(Position, Step)> {
        self.requirement.as_ref()?.drill(puzzle)
    }

    /// Whether a puzzle with so many clues, or more, is surely too easy.
    pub(crate) fn rules_out(&self, clues: usize) -> bool {
        let least = self.requirement.as_ref().map_or(0, Requirement::least_tenths);
        let least = least.max(self.ratings().map_or(0, |ratings| ratings.start().tenths()));
        let least = least.max(self.efforts.grades.start().scores().start().tenths());
        MOST_CLUES.iter().any(|&(most, highest)| clues > most && least > highest)
    }

    pub(crate) fn passes_all(&self) -> bool {
        !self.has_range() && self.requirement.is_none()
    }

    fn has_range(&self) -> bool {
        self.rater.is_some() || !self.efforts.has_all()
    }

    /// Whether so little is allowed that a puzzle may be given more clues to fit.
    fn adds_clues(&self) -> bool {
        let EffortRange { grades, minutes } = &self.efforts;
        *grades.end() == Grade::Easy
            || Grade::of_minutes(*minutes.end()) <= Grade::Medium
            || self.ratings().is_some_and(|ratings| ratings.end().grade() == Grade::Easy)
            || self.requirement.as_ref().is_some_and(|it| !it.follows(names::FULL_HOUSE))
    }

    pub(crate) fn efforts(&self) -> &EffortRange {
        &self.efforts
    }

    pub(crate) fn least_grade(&self) -> Grade {
        self.requirement.as_ref().map_or(Grade::Easy, Requirement::least_grade)
    }

    pub(crate) fn ratings(&self) -> Option<&RangeInclusive<Score>> {
        self.rater.as_ref().map(Rater::range)
    }

    /// Whether the required technique must finish the puzzle, with no clues added to help it.
    pub(crate) fn must_finish(&self) -> bool {
        self.requirement.is_some() && !self.has_range() && !self.adds_clues()
    }

    /// Stops when `token` is cancelled.
    #[must_use]
    pub fn with_cancel(self, token: CancelToken) -> Self {
        let requirement = self.requirement.map(|requirement| requirement.with_cancel(&token));
        let rater = self.rater.map(|rater| rater.with_cancel(token.clone()));
        Self { rater, requirement, cancel: token, ..self }
    }

    /// The puzzle, if it passes. Where only easy puzzles do, one that is too hard is given more
    /// clues until it is not, as far as `generator` allows.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn pick(
        &self,
        generator: &Generator,
        generated: &Generated,
    ) -> Result<Option<Generated>, Cancelled> {
        let eased = self.adds_clues().then(|| generator.with_more_clues(generated));
        let versions = [*generated].into_iter().chain(eased.into_iter().flatten());
        for version in versions {
            match self.fit(&version.puzzle)? {
                Fit::Right => return Ok(Some(version)),
                Fit::TooEasy => break,
                Fit::Unfinished(_) | Fit::TooHard => {}
            }
        }
        Ok(None)
    }

    pub(crate) fn fit(&self, puzzle: &Puzzle) -> Result<Fit, Cancelled> {
        let mut fit = Fit::Right;
        if let Some(requirement) = &self.requirement {
            fit = requirement.fit(puzzle, !self.has_range());
        }
        if fit == Fit::Right && !self.efforts.has_all() {
            fit = match self.efforts.assess(puzzle.into()) {
                Ok(_) => Fit::Right,
                Err(Ordering::Less) => Fit::TooEasy,
                Err(_) => Fit::TooHard,
            };
        }
        if let (Fit::Right, Some(rater)) = (fit, &self.rater) {
            fit = rated_fit(rater, puzzle);
        }
        if fit == Fit::Right && self.is_for_drills && self.drill(puzzle).is_none() {
            fit = Fit::TooHard;
        }
        if self.cancel.is_cancelled() { Err(Cancelled) } else { Ok(fit) }
    }
}

fn rated_fit(rater: &Rater, puzzle: &Puzzle) -> Fit {
    // Of a range with no end, it is enough to know that the rules below it get stuck.
    if let (lowest @ 1.., Score::MAX) = (rater.range().start().tenths(), *rater.range().end()) {
        let below = Score::MIN..=Score::from_tenths(lowest - 1);
        let rating = rater.clone().with_range(below).rate_unique(puzzle);
        return if rating.is_ok() { Fit::TooEasy } else { Fit::Right };
    }
    match rater.rate_unique(puzzle) {
        Ok(_) => Fit::Right,
        Err(Unrated::TooEasy(_)) => Fit::TooEasy,
        Err(_) => Fit::TooHard,
    }
}

impl From<Grade> for DifficultyFilter {
    /// Passes the puzzles of this grade.
    fn from(grade: Grade) -> Self {
        let efforts = EffortRange { grades: grade..=grade, ..EffortRange::default() };
        Self { efforts, ..Self::default() }
    }
}
