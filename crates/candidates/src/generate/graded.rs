//! A series of puzzles of one difficulty.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use ninebit_core::{
    Attempt, CancelToken, Cancelled, Generated, Generator, Puzzle, Recipe, Solver,
    canonical_solution,
};

use crate::generate::climb::Climb;
use crate::rating::Grade;
use crate::{DifficultyFilter, ImpossibleFilter};

/// About as many as a newspaper's easy puzzle has.
const EASY_CLUES: RangeInclusive<usize> = 36..=40;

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
    solver: Solver,
    cancel: Option<CancelToken>,
    batch_len: usize,
    /// The canonical forms of solutions.
    excluded: Arc<HashSet<Puzzle>>,
}

impl GradedGenerator {
    /// The series that `seed` stands for, unless the recipe is plainly impossible. A [`Grade`] will
    /// do as the filter. Easy puzzles get 36 to 40 clues, unless the recipe says anything of its own
    /// about them.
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
        let recipe = match is_plain && filter.ratings() == Some(&Grade::Easy.scores()) {
            true => recipe.with_clues(EASY_CLUES).with_spread(true),
            false => recipe,
        };
        recipe.check()?;
        if filter.rules_out(recipe.most_clues_needed()) {
            return Err(ImpossibleFilter::TooManyClues(recipe.most_clues_needed()));
        }
        let climb = Climb::to(&filter, &recipe);
        let batch_len = match recipe.pattern() {
            Some(_) => 1,
            None if matches!(climb, Some(Climb::Up { .. })) => 1,
            None if filter.passes_all() => 1024,
            None => 64,
        };
        // Each grade gets a series of its own. Otherwise an easy puzzle could be a hard one of the
        // same seed with a few more clues, and the two could meet in one booklet.
        let series = filter.ratings().map_or(0, |ratings| u64::from(ratings.end().tenths()) << 56);
        let generator = Generator::new(recipe, seed ^ series)?;
        let (solver, cancel, excluded) = Default::default();
        Ok(Self { generator, filter, climb, solver, cancel, batch_len, excluded })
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
                let made = match self.climb {
                    Some(climb) => climb.from(generated, &self.generator, &self.filter)?,
                    None => self.filter.pick(&self.generator, &generated)?,
                };
                found.extend(made.filter(|made| !self.is_excluded(made)));
            }
        }
        Ok(found)
    }

    fn is_excluded(&self, made: &Generated) -> bool {
        !self.excluded.is_empty() && self.excluded.contains(&canonical_solution(&made.solution))
    }

    /// How many attempts are worth making at once. More fill the lanes better, but come back later.
    pub fn batch_len(&self) -> usize {
        self.batch_len
    }
}
