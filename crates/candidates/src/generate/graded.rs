//! A series of puzzles of one difficulty.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use ninebit_core::{
    Attempt, CancelToken, Cancelled, Generated, Generator, Puzzle, Recipe, Solver, Unit,
    canonical_solution,
};

use crate::generate::climb::Climb;
use crate::generate::ramp::Ramp;
use crate::rating::{EffortRange, Grade};
use crate::{DifficultyFilter, ImpossibleFilter};

/// About as many clues as a newspaper's puzzles of these grades have. Harder ones are minimal.
const USUAL_CLUES: [(Grade, RangeInclusive<usize>); 2] =
    [(Grade::Easy, 34..=39), (Grade::Medium, 28..=32)];

/// With more clues than this, hardly any puzzle has a blank in every unit.
const MOST_CLUES_WITH_OPEN_UNITS: usize = 64;

/// How many attempts are made at once, if each has to be rated.
const FILTERED_BATCH: usize = 64;

/// A puzzle of this grade: the one that `ninebit generate --grade GRADE --seed SEED` prints.
///
/// ```
/// use ninebit_candidates::rating::{Grade, rate};
///
/// let generated = ninebit_candidates::generate(Grade::Medium, 2024);
/// assert_eq!(rate(&generated.puzzle)?.grade(), Grade::Medium);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(grade: Grade, seed: u64) -> Generated {
    let generator = GradedGenerator::new(Recipe::new(), grade, seed);
    let generated = generator.ok().and_then(|generator| generator.generate(0..1).ok()?.pop());
    generated.expect("the plain recipe is possible, and nothing can cancel it")
}

/// An endless, numbered series of puzzles that pass a [`DifficultyFilter`].
///
/// Puzzle number *i* depends only on the recipe, the filter, the seed and *i*, and is the one that
/// `ninebit generate` prints. Unless the filter passes everything, a later release may pick another.
///
/// ```
/// use ninebit_candidates::{DifficultyFilter, GradedGenerator};
/// use ninebit_core::{Recipe, Symmetry};
///
/// let recipe = Recipe::new().with_symmetry(Symmetry::Rotate180);
/// let filter = DifficultyFilter::new(None, Some("naked-pair"))?;
/// let puzzles = GradedGenerator::new(recipe, filter, 2024)?.generate(0..3)?;
/// assert_eq!(puzzles.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GradedGenerator {
    generator: Generator,
    filter: DifficultyFilter,
    climb: Option<Climb>,
    ramp: Option<Ramp>,
    /// Whether a puzzle is refused if it gives a whole row, column or box.
    keeps_units_open: bool,
    solver: Solver,
    cancel: Option<CancelToken>,
    batch_len: usize,
    /// The canonical forms of solutions.
    excluded: Arc<HashSet<Puzzle>>,
}

impl GradedGenerator {
    /// The series that `seed` stands for, unless the recipe is plainly impossible. A [`Grade`] will
    /// do as the filter. Easy puzzles get 34 to 39 clues and medium ones 28 to 32, unless the recipe says
    /// anything of its own about them.
    ///
    /// # Errors
    ///
    /// If no puzzle fits the recipe, or it has too many clues for the difficulty.
    pub fn new(
        recipe: Recipe,
        filter: impl Into<DifficultyFilter>,
        seed: u64,
    ) -> Result<Self, ImpossibleFilter> {
        let filter = filter.into();
        let is_plain = recipe == Recipe::new().with_symmetry(recipe.symmetry());
        for (grade, clues) in USUAL_CLUES {
            if is_plain && filter.efforts() == DifficultyFilter::from(grade).efforts() {
                return Self::with_recipe(recipe.with_clues(clues).with_spread(true), filter, seed);
            }
        }
        Self::with_recipe(recipe, filter, seed)
    }

    /// A series whose first `len` puzzles rise evenly through the range of `filter`.
    ///
    /// That is its range of minutes if it has one, and otherwise that of ER. With neither, each of its
    /// grades gets an equal share of the puzzles, and these rise in minutes within it. So puzzle number
    /// *i* depends on `len` too.
    ///
    /// # Errors
    ///
    /// If no puzzle fits the recipe, or it has too many clues for the difficulty.
    pub fn ramped(
        recipe: Recipe,
        filter: DifficultyFilter,
        seed: u64,
        len: u64,
    ) -> Result<Self, ImpossibleFilter> {
        let series = Self::with_recipe(recipe, filter, seed)?;
        Ok(Self {
            ramp: Some(Ramp { len }),
            batch_len: series.batch_len.min(FILTERED_BATCH),
            ..series
        })
    }

    fn with_recipe(
        recipe: Recipe,
        filter: DifficultyFilter,
        seed: u64,
    ) -> Result<Self, ImpossibleFilter> {
        recipe.check()?;
        if filter.rules_out(recipe.most_clues_needed()) {
            return Err(ImpossibleFilter::TooManyClues(recipe.most_clues_needed()));
        }
        let climb = Climb::to(&filter, &recipe);
        let batch_len = match recipe.pattern() {
            Some(_) => 1,
            None if matches!(climb, Some(Climb::Up { .. } | Climb::FromTridagon)) => 1,
            None if filter.passes_all() => 1024,
            None => FILTERED_BATCH,
        };
        let keeps_units_open =
            recipe.pattern().is_none() && recipe.most_clues_needed() <= MOST_CLUES_WITH_OPEN_UNITS;
        let generator = Generator::new(recipe, seed ^ series_of(&filter))?;
        let (solver, cancel, excluded) = Default::default();
        Ok(Self {
            generator,
            filter,
            climb,
            ramp: None,
            keeps_units_open,
            solver,
            cancel,
            batch_len,
            excluded,
        })
    }

    /// Makes no puzzle whose solution has one of these [forms](canonical_solution), so that not even
    /// a near copy of an earlier puzzle comes. Another takes its number, and the rest of the series
    /// stays as it is.
    #[must_use]
    pub fn excluding(self, forms: impl IntoIterator<Item = Puzzle>) -> Self {
        Self { excluded: Arc::new(forms.into_iter().collect()), ..self }
    }

    /// What its puzzles pass.
    pub fn filter(&self) -> &DifficultyFilter {
        &self.filter
    }

    /// Searches with `solver`.
    #[must_use]
    pub fn with_solver(self, solver: Solver) -> Self {
        let solver = match &self.cancel {
            Some(token) => solver.with_cancel(token.clone()),
            None => solver,
        };
        Self { generator: self.generator.with_solver(solver.clone()), solver, ..self }
    }

    /// Stops when `token` is cancelled.
    #[must_use]
    pub fn with_cancel(self, token: CancelToken) -> Self {
        let (filter, solver) = (self.filter.with_cancel(token.clone()), self.solver.clone());
        Self { filter, cancel: Some(token), ..self }.with_solver(solver)
    }

    /// The puzzles with these numbers. If they are very rare, this goes on until it is cancelled.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn generate(&self, mut indices: Range<u64>) -> Result<Vec<Generated>, Cancelled> {
        let mut puzzles = Vec::new();
        while !indices.is_empty() {
            let (mut wanted, mut tried) =
                (Vec::from_iter(indices.by_ref().take(self.batch_len)), 0);
            while !wanted.is_empty() {
                // Attempts past a puzzle's first success are wasted, so their number starts low.
                let numbers =
                    tried..tried + (tried + 1).min((self.batch_len / wanted.len()) as u64);
                let at =
                    |&index: &u64| numbers.clone().map(move |number| Attempt { index, number });
                let found = self.attempt_batch(&Vec::from_iter(wanted.iter().flat_map(at)))?;
                wanted.retain(|index| {
                    found.binary_search_by_key(index, |g| g.attempt.index).is_err()
                });
                puzzles.extend(found);
                tried = numbers.end;
            }
        }
        puzzles.sort_by_cached_key(|generated| generated.attempt);
        Ok(puzzles)
    }

    /// The first success at each puzzle among `attempts`, which must be in order. This is for
    /// callers that share the attempts among threads: a puzzle's lowest success is the one to keep.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn attempt_batch(&self, attempts: &[Attempt]) -> Result<Vec<Generated>, Cancelled> {
        let mut found: Vec<Generated> = Vec::new();
        for generated in self.generator.attempt_batch(attempts)?.into_iter().flatten() {
            if found.last().is_none_or(|last| last.attempt.index != generated.attempt.index) {
                found.extend(self.pick(generated)?.filter(|made| !self.is_excluded(made)));
            }
        }
        Ok(found)
    }

    /// The puzzle that comes of one that was `drawn`, if any does.
    fn pick(&self, drawn: Generated) -> Result<Option<Generated>, Cancelled> {
        let of_ramp = self.ramp.map(|ramp| ramp.filter_for(&self.filter, drawn.attempt));
        let filter = of_ramp.as_ref().unwrap_or(&self.filter);
        if filter.passes_all() {
            return Ok(Some(drawn));
        }
        let made = match self.climb {
            Some(climb) if self.ramp.is_none() || filter.ratings().is_some() => {
                climb.from(drawn, &self.generator, filter)?
            }
            _ => filter.pick(&self.generator, &drawn)?,
        };
        let is_whole = |made: &Generated| {
            let clues = made.puzzle.grid().filled();
            Unit::ALL.iter().any(|unit| unit.cells().is_subset(clues))
        };
        Ok(made.filter(|made| !(self.keeps_units_open && is_whole(made))))
    }

    fn is_excluded(&self, made: &Generated) -> bool {
        !self.excluded.is_empty() && self.excluded.contains(&canonical_solution(&made.solution))
    }

    /// How many attempts are worth making at once. More fill the lanes better, but come back later.
    pub fn batch_len(&self) -> usize {
        self.batch_len
    }
}

/// What gives each difficulty a series of its own. Otherwise an easy puzzle could be a hard one of the
/// same seed with a few more clues, and the two could meet in one booklet.
fn series_of(filter: &DifficultyFilter) -> u64 {
    let of_ratings = filter.ratings().map_or(0, |ratings| u64::from(ratings.end().tenths()) << 56);
    let EffortRange { grades, minutes } = filter.efforts();
    if filter.efforts().has_all() {
        return of_ratings;
    }
    let of_grades = (1 + *grades.start() as u64) << 53 | (*grades.end() as u64) << 50;
    of_ratings ^ of_grades ^ u64::from(minutes.end().tenths()) << 34
}
