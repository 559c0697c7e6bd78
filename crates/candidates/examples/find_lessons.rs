//! Searches generated puzzles for the positions of the lessons, and prints their table:
//!
//! ```sh
//! cargo run --release --example find_lessons > examples.tsv
//! mv examples.tsv crates/candidates/src/search/techniques/
//! ```
//!
//! It keeps the positions that are still typical, and tops them up. The best position for a technique is
//! one in which all that come before it are stuck. Some always have a simpler rival, and get those in
//! which the most are.

use std::cmp::Reverse;
use std::error::Error;

use ninebit_candidates::course::CHAPTERS;
use ninebit_candidates::rating::Grade;
use ninebit_candidates::results::TechniqueList;
use ninebit_candidates::{Explainer, GradedGenerator, Position, Step};
use ninebit_core::{DigitSet, Marks, Recipe};

/// A core lesson has an example and ten positions for practice.
const PER_CHAPTER: usize = 11;
const PER_VARIANT: usize = 4;
const PUZZLES: [(Grade, u64); 5] = [
    (Grade::Easy, 20),
    (Grade::Medium, 100),
    (Grade::Hard, 1500),
    (Grade::Expert, 2500),
    (Grade::Extreme, 200),
];

/// How many positions a technique is tried in, of those that have the same simplest step.
const TRIES: usize = 500;

/// A position, and the place in the catalogue of its simplest step.
type Ranked = (usize, Position);

fn main() -> Result<(), Box<dyn Error>> {
    let (explainer, entries) = (Explainer::new(), TechniqueList::new(&Explainer::new()).entries);
    let rank = |name| entries.iter().take_while(|entry| entry.name != name).count();
    let mut pool: Vec<Ranked> = Vec::new();
    for (grade, count) in PUZZLES {
        for generated in GradedGenerator::new(Recipe::new(), grade, 1)?.generate(0..count)? {
            let explanation = explainer.explain(&Position::from(&generated.puzzle));
            let steps =
                explanation.walk().filter(|(_, step)| grade <= Grade::Medium || !is_single(step));
            pool.extend(steps.map(|(position, step)| (rank(step.technique), position)));
        }
    }
    for entry in &entries {
        let (own, only) = (rank(entry.name), Explainer::new().only([entry.name])?);
        // Few candidates are easy on the eye, but a grid that is nearly full leaves nothing to find.
        let merit = |(rank, position): &Ranked| {
            (Reverse(own.min(*rank)), position.blanks().len().abs_diff(32))
        };
        pool.sort_by_cached_key(merit);
        let known = only.techniques().flat_map(|technique| technique.examples());
        let is_core = CHAPTERS.iter().any(|chapter| chapter.technique == entry.name);
        let alike = pool.chunk_by(|a, b| own.min(a.0) == own.min(b.0));
        let tried = alike.flat_map(|alike| alike.iter().take(TRIES));
        // Those that are off by default take too long to find.
        let tried = tried.filter(|(rank, _)| *rank <= own && entry.default);
        let mut found: Vec<Position> = Vec::new();
        for position in known.chain(tried.map(|(_, position)| *position)) {
            let is_new = found.iter().all(|other| other.givens() != position.givens());
            let is_wanted = found.len() < if is_core { PER_CHAPTER } else { PER_VARIANT };
            if is_wanted
                && is_new
                && only.next_step(&position).is_some_and(|it| is_typical(&it, &position))
            {
                found.push(position);
                println!("{}\t{}", entry.name, row(&position));
            }
        }
    }
    Ok(())
}

fn is_single(step: &Step) -> bool {
    ["full-house", "hidden-single", "naked-single"].contains(&step.technique)
}

/// Whether `step` shows what its lesson speaks of.
fn is_typical(step: &Step, position: &Position) -> bool {
    match step.technique {
        // These are taught before any candidate is ever removed.
        _ if is_single(step) => position.marks() == Position::from(position.grid()).marks(),
        "sk-loop" => step.to_string().contains("16 cells"),
        "nested-forcing-net" => step.to_string().contains("Every case fails"),
        _ => true,
    }
}

fn row(position: &Position) -> String {
    let (puzzle, givens, grid) = (position.puzzle(), position.givens(), position.grid());
    let plain = Position::from(&puzzle).with_progress(grid, &Marks::ALL);
    let removed = plain.open(plain.blanks(), DigitSet::ALL).filter(|&it| !position.has(it));
    let removed = Vec::from_iter(removed.map(|candidate| candidate.to_string())).join(" ");
    match Position::from(&givens).puzzle() == puzzle {
        true => format!("{givens}\t{grid}\t{removed}"),
        false => format!("{puzzle}\t{grid}\t{removed}"),
    }
}
