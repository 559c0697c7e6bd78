//! Searches generated puzzles for the positions of the lessons, and prints their table:
//!
//! ```sh
//! cargo run --release --example find_lessons > examples.tsv
//! mv examples.tsv crates/candidates/src/search/techniques/
//! ```
//!
//! The best position for a technique is one in which all that come before it are stuck. Some always
//! have a simpler rival, and get those in which the most are. The rarest keep what they have.

use std::cmp::Reverse;
use std::error::Error;

use ninebit_candidates::rating::Grade;
use ninebit_candidates::results::{Lesson, TechniqueList};
use ninebit_candidates::{Explainer, GradedGenerator, Position};
use ninebit_core::{DigitSet, Marks, Recipe};

const PER_TECHNIQUE: usize = 4;
const PUZZLES: [(Grade, u64); 4] =
    [(Grade::Medium, 100), (Grade::Hard, 3000), (Grade::Expert, 9000), (Grade::Extreme, 300)];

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
            let steps = explanation
                .walk()
                .filter(|(_, step)| grade == Grade::Medium || step.effect.placements().is_empty());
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
        let known = Lesson::new(entry.name).map(|lesson| *lesson.example().position());
        let alike = pool.chunk_by(|a, b| own.min(a.0) == own.min(b.0));
        let tried = alike.flat_map(|alike| alike.iter().take(TRIES));
        let tried = tried.filter(|(rank, _)| *rank <= own || !entry.default);
        let mut found: Vec<Position> = Vec::new();
        for position in tried.map(|(_, position)| *position).chain(known) {
            let is_new = found.iter().all(|other| other.givens() != position.givens());
            if found.len() < PER_TECHNIQUE && is_new && only.next_step(&position).is_some() {
                found.push(position);
                println!("{}\t{}", entry.name, row(&position));
            }
        }
    }
    Ok(())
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
