//! The flags that say which puzzles are wanted.

use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::Args;
use ninebit_candidates::DifficultyFilter;
use ninebit_candidates::rating::{Grade, Score};
use ninebit_core::{
    Attempt, CancelToken, Cancelled, CellSet, Generated, Generator, Recipe, Solver, Symmetry,
};

use super::pattern;
use crate::commands::shared::reasoning::known_name;
use crate::options::{SeedArgs, symmetry_parser};

#[derive(Debug, Args)]
pub struct RequestArgs {
    #[command(flatten)]
    seed: SeedArgs,

    /// Take clues in the groups of this symmetry
    #[arg(long, value_name = "NAME", default_value_t, value_parser = symmetry_parser())]
    symmetry: Symmetry,

    /// The number of clues, such as 24, 22..26, ..23 or 30..
    #[arg(long, value_name = "A..B", value_parser = clue_range)]
    clues: Option<RangeInclusive<usize>>,

    /// Put the clues where this has `x` or 1-9, and not `.` or 0: 81 cells, or a file of them
    #[arg(long, value_name = "CELLS", value_parser = pattern::parse, allow_hyphen_values = true)]
    pattern: Option<CellSet>,

    /// Insist on minimal puzzles, however long that takes
    #[arg(long)]
    minimal: bool,

    /// Only this grade: easy, medium, hard, expert or extreme
    #[arg(long, conflicts_with = "rating")]
    grade: Option<Grade>,

    /// Only these ER ratings, such as 4.2, 7..8 or 9..
    #[arg(long, value_name = "A..B", value_parser = rating_range)]
    rating: Option<RangeInclusive<Score>>,

    /// Only puzzles where the simpler techniques get stuck without this technique or family
    #[arg(long, value_name = "TECHNIQUE", value_parser = known_name)]
    requires: Option<String>,
}

pub struct Request {
    pub seed: u64,
    generator: Generator,
    filter: Option<DifficultyFilter>,
    has_pattern: bool,
}

impl RequestArgs {
    pub fn request(&self, solver: Solver, cancel: &CancelToken) -> io::Result<Request> {
        let recipe = Recipe::new().with_symmetry(self.symmetry).with_minimal(self.minimal);
        let recipe = self.clues.iter().cloned().fold(recipe, Recipe::with_clues);
        let recipe = self.pattern.into_iter().fold(recipe, Recipe::with_pattern);
        recipe.check().map_err(io::Error::other)?;
        let ratings = self.grade.map(Grade::scores).or(self.rating.clone());
        // Each grade gets a series of its own. Otherwise an easy puzzle could be a hard one of the
        // same seed with a few more clues, and the two could meet in one booklet.
        let series = ratings.as_ref().map_or(0, |ratings| u64::from(ratings.end().tenths()) << 56);
        let filter = (ratings.is_some() || self.requires.is_some())
            .then(|| DifficultyFilter::new(ratings, self.requires.as_deref()))
            .transpose()
            .map_err(io::Error::other)?;

        let seed = self.seed.given_or_drawn();
        let generator = Generator::new(recipe, seed ^ series).map_err(io::Error::other)?;
        Ok(Request {
            seed,
            generator: generator.with_solver(solver.with_cancel(cancel.clone())),
            filter: filter.map(|filter| filter.with_cancel(cancel.clone())),
            has_pattern: self.pattern.is_some(),
        })
    }
}

impl Request {
    /// How many attempts are worth making at once. More fill the lanes better, but come back later.
    pub fn batch_len(&self) -> usize {
        match (self.has_pattern, &self.filter) {
            (true, _) => 1,
            (false, Some(_)) => 64,
            (false, None) => 1024,
        }
    }

    /// The first success at each puzzle among `attempts`, which are in order.
    pub fn attempt(&self, attempts: &[Attempt]) -> Result<Vec<Generated>, Cancelled> {
        let mut found: Vec<Generated> = Vec::new();
        for generated in self.generator.attempt_batch(attempts)?.into_iter().flatten() {
            if found.last().is_none_or(|last| last.attempt.index != generated.attempt.index) {
                found.extend(match &self.filter {
                    Some(filter) => filter.pick(&self.generator, &generated)?,
                    None => Some(generated),
                });
            }
        }
        Ok(found)
    }
}

fn clue_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, 0..=81)
}

fn rating_range(text: &str) -> Result<RangeInclusive<Score>, String> {
    range(text, Score::MIN..=Score::MAX)
}

/// Reads `A..B` with both ends included, or one value. An end that is left out is that of `all`.
fn range<T>(text: &str, all: RangeInclusive<T>) -> Result<RangeInclusive<T>, String>
where
    T: FromStr<Err: Display> + Copy + Ord + Display,
{
    let ends = ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between));
    let (low, high) = ends.unwrap_or((text, text));
    let end = |part: &str, open: &T| match part.trim() {
        "" if ends.is_some() => Ok(*open),
        part => part.parse::<T>().map_err(|error| format!("`{part}` in a range A..B: {error}")),
    };
    match (end(low, all.start())?, end(high, all.end())?) {
        (low, _) if low > *all.end() => Err(format!("the most there can be is {}", all.end())),
        (low, high) if low > high => Err(format!("{low} is above {high}")),
        (low, high) => Ok(low..=high),
    }
}
