//! Which generated puzzles are hard enough, and not too hard.

use std::ops::RangeInclusive;

use ninebit_core::{CancelToken, Cancelled, Generated, Generator, Impossible, Puzzle};
use thiserror::Error;

use crate::model::names;
use crate::rating::{Grade, Rater, Score, Unrated};
use crate::search::techniques::row_of;
use crate::{Explainer, Position, Step, Technique, UnknownTechnique};

/// The ratings below 4.5 that a puzzle with a blank can have, in tenths.
const LOW_RATINGS: [u16; 18] =
    [10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44];

/// The rest, up to that of the hardest puzzles known.
const HIGH_RATINGS: RangeInclusive<u16> = 45..=119;

/// Above these numbers of clues, no rating beyond these tenths is in reach. A full grid has no step,
/// three blanks always have a full house, and a million draws with 70 clues have nothing harder than
/// easy.
const MOST_CLUES: [(usize, u16); 3] = [(80, 0), (77, 10), (70, 15)];

/// The techniques up to each of these solve every puzzle of that grade.
const ENOUGH_FOR: [(Grade, &str); 2] =
    [(Grade::Easy, names::HIDDEN_SINGLE), (Grade::Medium, names::HIDDEN_TRIPLE)];

/// Picks generated puzzles by how hard they are, for a [`GradedGenerator`](crate::GradedGenerator).
/// By default it passes them all.
#[derive(Clone, Debug, Default)]
pub struct DifficultyFilter {
    rater: Option<Rater>,
    requirement: Option<Requirement>,
    /// Whether so little is allowed that a puzzle may be given more clues to fit.
    adds_clues: bool,
    is_for_drills: bool,
    cancel: CancelToken,
}

#[derive(Clone, Debug)]
struct Requirement {
    simpler: Explainer,
    required: Explainer,
    with_required: Explainer,
    /// The required techniques, among all the default ones.
    among_all: Explainer,
}

/// Why no puzzle can pass a [`DifficultyFilter`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImpossibleFilter {
    /// The range is empty, or holds no rating that a puzzle is known to have.
    #[error("no puzzle is known to rate from {} to {}", .0.start(), .0.end())]
    NoSuchRating(RangeInclusive<Score>),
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

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    TooEasy,
    Right,
    /// The required technique is the way on, but leaves so many blanks.
    Unfinished(usize),
    TooHard,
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
        let adds_clues = requirement.as_ref().is_some_and(|r| !r.follows(names::FULL_HOUSE));
        let is_joined = |it: &Requirement| {
            it.required
                .techniques()
                .all(|it| row_of(it.name()).is_some_and(|row| row.joins_simpler_steps))
        };
        if requirement.as_ref().is_some_and(is_joined) {
            return Err(ImpossibleFilter::NeverNeeded);
        }
        if let Some(ratings) = &ratings {
            let mut known = LOW_RATINGS.into_iter().chain(HIGH_RATINGS).map(Score::from_tenths);
            if !known.any(|rating| ratings.contains(&rating)) {
                return Err(ImpossibleFilter::NoSuchRating(ratings.clone()));
            }
            let hardest = ratings.end().grade();
            let is_past = |name| requirement.as_ref().is_some_and(|r| r.follows(name));
            if ENOUGH_FOR.into_iter().any(|(grade, name)| grade == hardest && is_past(name)) {
                return Err(ImpossibleFilter::TechniqueTooHard(hardest));
            }
            let least =
                Score::from_tenths(requirement.as_ref().map_or(0, Requirement::least_tenths));
            if least > *ratings.end() {
                return Err(ImpossibleFilter::RatedHigher(least));
            }
        }
        let rated = ratings.map(Self::rated).unwrap_or_default();
        Ok(Self { requirement, adds_clues: adds_clues || rated.adds_clues, ..rated })
    }

    fn rated(ratings: RangeInclusive<Score>) -> Self {
        Self {
            adds_clues: ratings.end().grade() == Grade::Easy,
            rater: Some(Rater::new().with_range(ratings)),
            ..Self::default()
        }
    }

    /// Passes only those of its puzzles that have a [`drill`](Self::drill).
    ///
    /// # Errors
    ///
    /// If it requires no technique, or only one that pencil marks alone cannot show.
    pub fn for_drills(self) -> Result<Self, ImpossibleFilter> {
        let can_be_shown =
            |it: &dyn Technique| row_of(it.name()).is_none_or(|row| !row.needs_givens);
        if self.requirement.as_ref().is_some_and(|it| it.required.techniques().any(can_be_shown)) {
            Ok(Self { is_for_drills: true, ..self })
        } else {
            Err(ImpossibleFilter::NoDrill)
        }
    }

    /// The position at which the simpler techniques leave `puzzle`, as a puzzle of its own, and the
    /// next step there, if that is of the required technique.
    pub fn drill(&self, puzzle: &Puzzle) -> Option<(Position, Step)> {
        let Requirement { simpler, required, among_all, .. } = self.requirement.as_ref()?;
        let end = simpler.end_of(Position::from(puzzle));
        let start = Some(Position::from(end.grid())).filter(|bare| bare.marks() == end.marks());
        let start = start.unwrap_or_else(|| Position::from(&end.marks()));
        // Another technique may stand between two of a family.
        let step = among_all.next_step(&start)?;
        required.techniques().any(|it| it.name() == step.technique).then_some((start, step))
    }

    /// Whether a puzzle with so many clues, or more, is surely too easy.
    pub(crate) fn rules_out(&self, clues: usize) -> bool {
        let least = self.requirement.as_ref().map_or(0, Requirement::least_tenths);
        let least = least.max(self.ratings().map_or(0, |ratings| ratings.start().tenths()));
        MOST_CLUES.iter().any(|&(most, highest)| clues > most && least > highest)
    }

    pub(crate) fn passes_all(&self) -> bool {
        self.rater.is_none() && self.requirement.is_none()
    }

    pub(crate) fn ratings(&self) -> Option<&RangeInclusive<Score>> {
        self.rater.as_ref().map(Rater::range)
    }

    /// Whether the required technique must finish the puzzle, with no clues added to help it.
    pub(crate) fn must_finish(&self) -> bool {
        self.requirement.is_some() && self.rater.is_none() && !self.adds_clues
    }

    /// Stops when `token` is cancelled.
    #[must_use]
    pub fn with_cancel(self, token: CancelToken) -> Self {
        let requirement = self.requirement.map(|requirement| Requirement {
            simpler: requirement.simpler.with_cancel(token.clone()),
            required: requirement.required.with_cancel(token.clone()),
            with_required: requirement.with_required.with_cancel(token.clone()),
            among_all: requirement.among_all.with_cancel(token.clone()),
        });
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
        let eased = self.adds_clues.then(|| generator.with_more_clues(generated));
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
        let must_finish = self.rater.is_none();
        let fit = self.requirement.as_ref().map_or(Fit::Right, |r| r.fit(puzzle, must_finish));
        let fit =
            self.rater.as_ref().filter(|_| fit == Fit::Right).map_or(fit, |r| rated_fit(r, puzzle));
        let lacks_drill = fit == Fit::Right && self.is_for_drills && self.drill(puzzle).is_none();
        let fit = if lacks_drill { Fit::TooHard } else { fit };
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
        Self::rated(grade.scores())
    }
}

impl Requirement {
    fn new(explainer: &Explainer, name: &str) -> Result<Self, UnknownTechnique> {
        let names = |explainer: &Explainer| explainer.techniques().map(|t| t.name()).collect();
        let defaults: Vec<_> = names(explainer);
        let required: Vec<_> = names(&explainer.clone().only([name])?);
        let before = explainer.all().map(|t| t.name()).take_while(|name| !required.contains(name));
        let simpler: Vec<_> = before.filter(|name| defaults.contains(name)).collect();
        Ok(Self {
            with_required: explainer.clone().only(simpler.iter().chain(&required))?,
            among_all: explainer.clone().only(defaults.iter().chain(&required))?,
            simpler: explainer.clone().only(simpler)?,
            required: explainer.clone().only(required)?,
        })
    }

    /// The lowest rating of a puzzle on which the simpler techniques get stuck.
    fn least_tenths(&self) -> u16 {
        let floors = [(names::HIDDEN_SINGLE, 17), (names::FULL_HOUSE, 12)];
        floors.into_iter().find(|(name, _)| self.follows(name)).map_or(10, |(_, tenths)| tenths)
    }

    /// Whether `technique` is among the simpler ones.
    fn follows(&self, technique: &str) -> bool {
        self.simpler.techniques().any(|simpler| simpler.name() == technique)
    }

    fn fit(&self, puzzle: &Puzzle, must_finish: bool) -> Fit {
        let mut position = self.simpler.end_of(Position::from(puzzle));
        if position.blanks().is_empty() {
            return Fit::TooEasy;
        }
        let Some(step) = self.required.next_step(&position) else { return Fit::TooHard };
        position.apply(&step.effect);
        match must_finish.then(|| self.with_required.end_of(position).blanks().len()) {
            None | Some(0) => Fit::Right,
            Some(blanks) => Fit::Unfinished(blanks),
        }
    }
}
