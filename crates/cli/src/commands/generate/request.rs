//! The flags that say which puzzles are wanted.

use std::fmt::Display;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::{fs, iter};

use clap::Args;
use ninebit_candidates::DifficultyFilter;
use ninebit_candidates::rating::{Grade, Score};
use ninebit_core::{
    Attempt, CancelToken, Cancelled, Cell, CellSet, Generated, Generator, Recipe, Solver, Symmetry,
};

use crate::commands::making::{seed_or_draw, symmetry_parser};
use crate::commands::reasoning::known_name;

#[derive(Debug, Args)]
pub struct RequestArgs {
    /// Repeat the results of an earlier run, on any machine [default: a new seed, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Take clues in the groups of this symmetry
    #[arg(long, value_name = "NAME", default_value_t, value_parser = symmetry_parser())]
    symmetry: Symmetry,

    /// The number of clues, such as 24, 22..26, ..23 or 30..
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range(text, 0_usize..=81))]
    clues: Option<RangeInclusive<usize>>,

    /// Put the clues where this has `x` or 1-9, and not `.` or 0: 81 cells, or a file of them
    #[arg(long, value_name = "CELLS", value_parser = pattern, allow_hyphen_values = true)]
    pattern: Option<CellSet>,

    /// Insist on minimal puzzles, however long that takes
    #[arg(long)]
    minimal: bool,

    /// Only this grade: easy, medium, hard, expert or extreme
    #[arg(long, conflicts_with = "rating")]
    grade: Option<Grade>,

    /// Only these ER ratings, such as 4.2, 7..8 or 9..
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range(text, Score::MIN..=Score::MAX))]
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

        let seed = seed_or_draw(self.seed);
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

/// Reads the cells from `text` itself, or from the file that it names.
fn pattern(text: &str) -> Result<CellSet, String> {
    let Ok(file) = fs::File::open(text) else {
        return cells(text).map_err(|cause| format!("{cause}, and no such file can be opened"));
    };
    let contents = io::read_to_string(file.take(1 << 16)).map_err(|error| error.to_string())?;
    cells(contents.trim_start_matches('\u{feff}'))
}

/// Frames and spaces are skipped. `-` is a blank only where there is no other kind.
fn cells(text: &str) -> Result<CellSet, String> {
    let dash_is_blank = !text.contains(['.', '0', '_', '+']);
    let mut is_clue = Vec::new();
    for sign in text.chars() {
        match sign {
            'x' | 'X' | '#' | '*' | '1'..='9' => is_clue.push(true),
            '.' | '0' | '_' => is_clue.push(false),
            '-' => is_clue.extend(dash_is_blank.then_some(false)),
            '|' | '+' | ',' => {}
            _ if sign.is_whitespace() => {}
            _ => return Err(format!("{sign:?} is neither a clue (x, 1-9) nor a blank (. or 0)")),
        }
    }
    if is_clue.len() != 81 {
        return Err(format!("expected 81 cells, found {}", is_clue.len()));
    }
    Ok(iter::zip(Cell::ALL, is_clue)
        .filter_map(|(cell, is_clue)| is_clue.then_some(cell))
        .collect())
}
