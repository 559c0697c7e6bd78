//! Puzzles that are too rare to be drawn. Like a setter, a climb changes a clue or two, keeps what
//! is nearer the mark, and goes on from there.

use ninebit_core::{Cancelled, Generated, Generator};

use crate::DifficultyFilter;
use crate::filter::Fit;
use crate::rating::Grade;

/// After so many swaps, a new start is the better bet.
const MOST_SWAPS: usize = 3;

/// A way to get from a puzzle that was drawn to one that passes a filter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Climb {
    /// To harder puzzles. Only those that [resist](Generator::climb) this depth are worth rating.
    Up { depth: usize },
    /// From a puzzle that needs the required technique and more, to one that needs no more.
    Down,
}

impl Climb {
    /// The climb that suits `filter`, unless drawing is quick enough.
    pub fn to(filter: &DifficultyFilter) -> Option<Self> {
        let Some(ratings) = filter.ratings().filter(|it| it.start().grade() == Grade::Extreme)
        else {
            return filter.must_finish().then_some(Self::Down);
        };
        let depth = match (ratings.start().tenths(), ratings.end().tenths()) {
            (_, ..=88) => 2,
            (..=90, _) => 3,
            (91..=92, _) => 4,
            (93, _) => 5,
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
        let Self::Up { depth } = self else { return down(start, generator, filter) };
        for harder in generator.climb(&start, depth) {
            match filter.fit(&harder?.puzzle)? {
                Fit::Right => return harder.map(Some),
                Fit::TooEasy => {}
                Fit::Unfinished(_) | Fit::TooHard => break,
            }
        }
        Ok(None)
    }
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
        rivals = generator.swaps(nearest, |puzzle| filter.fit(puzzle) == Ok(Fit::Right))?;
    }
    Ok(None)
}
