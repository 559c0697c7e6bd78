//! Puzzles that are too rare to be drawn. Like a setter, a climb changes a clue or two, keeps what
//! is nearer the mark, and goes on from there.

use ninebit_core::{Cancelled, Cell, Generated, Generator, Recipe, Symmetry};

use crate::DifficultyFilter;
use crate::generate::requirement::Fit;
use crate::rating::Grade;

/// A technique that turns up within so many draws is quicker drawn than climbed to.
const FIRST_DRAWS: u64 = 32;

/// After so many swaps, a new start is the better bet. Adding clues to the stuck position instead,
/// until it fits, gains nothing: only one in ten of its minimal puzzles needs just an X-wing.
const MOST_SWAPS: usize = 3;

/// A way to get from a puzzle that was drawn to one that passes a filter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Climb {
    /// To harder puzzles. Only those that [resist](Generator::climb) this depth are worth rating.
    Up { depth: usize },
    /// To puzzles that no trial solves, from a grid that is made for that.
    FromTridagon,
    /// From a puzzle that needs the required technique and more, to one that needs no more.
    Down,
}

impl Climb {
    /// The climb that suits `filter`, unless drawing is quick enough.
    pub fn to(filter: &DifficultyFilter, recipe: &Recipe) -> Option<Self> {
        // Where clues come in fours, a neighbour is as unlike its puzzle as a new one is.
        if recipe.pattern().is_some() || recipe.symmetry().group(Cell::ALL[1]).len() > 2 {
            return None;
        }
        let Some(ratings) = filter.ratings().filter(|it| it.start().grade() == Grade::Extreme)
        else {
            return filter.must_finish().then_some(Self::Down);
        };
        let depth = match (ratings.start().tenths(), ratings.end().tenths()) {
            (_, ..=88) => 2,
            (..=90, _) => 3,
            (91..=92, _) => 4,
            (95.., _) if recipe.symmetry() == Symmetry::None => return Some(Self::FromTridagon),
            _ => 6,
        };
        Some(Self::Up { depth })
    }

    /// A puzzle that passes `filter`, if the climb from `start` comes to one.
    pub fn from(
        self,
        start: Generated,
        generator: &Generator,
        filter: &DifficultyFilter,
    ) -> Result<Option<Generated>, Cancelled> {
        match self {
            Self::Up { depth } => first_fitting(generator.climb(&start, depth), filter),
            Self::FromTridagon => {
                first_fitting(generator.climb_from_tridagon(start.attempt)?, filter)
            }
            Self::Down if start.attempt.number < FIRST_DRAWS => filter.pick(generator, &start),
            Self::Down => down(start, generator, filter),
        }
    }
}

fn first_fitting(
    ever_harder: impl Iterator<Item = Result<Generated, Cancelled>>,
    filter: &DifficultyFilter,
) -> Result<Option<Generated>, Cancelled> {
    for harder in ever_harder {
        match filter.fit(&harder?.puzzle)? {
            Fit::Right => return harder.map(Some),
            Fit::TooEasy => {}
            Fit::Unfinished(_) | Fit::TooHard => break,
        }
    }
    Ok(None)
}

fn down(
    start: Generated,
    generator: &Generator,
    filter: &DifficultyFilter,
) -> Result<Option<Generated>, Cancelled> {
    let mut rivals = vec![start];
    for _ in 0..MOST_SWAPS {
        let mut unfinished = Vec::new();
        for rival in rivals {
            match filter.fit(&rival.puzzle)? {
                Fit::Right => return Ok(Some(rival)),
                Fit::Unfinished(blanks) => unfinished.push((blanks, rival)),
                Fit::TooEasy | Fit::TooHard => {}
            }
        }
        let Some((_, nearest)) = unfinished.iter().min_by_key(|(blanks, _)| blanks) else { break };
        // Taking clues away makes nothing easier, so the new one must be enough by itself.
        let is_promising = |puzzle: &_| filter.fit(puzzle) == Ok(Fit::Right);
        rivals = generator.swaps(nearest, is_promising)?;
    }
    Ok(None)
}
