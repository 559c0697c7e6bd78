//! Teaches the explainer a technique of our own: `cargo run --example custom_technique`.

use std::error::Error;
use std::ops::ControlFlow;

use ninebit_candidates::{Candidate, Evidence, Explainer, Findings, Position, Technique};
use ninebit_core::{Cell, CellSet, Digit, Puzzle, Unit, UnitKind};

/// Two cells have the same two candidates, and cannot both take the first, because between them
/// they see all its places in some box. So one of them takes the second.
struct ChutePair;

impl Technique for ChutePair {
    fn name(&self) -> &'static str {
        "chute-pair"
    }

    fn summary(&self) -> &'static str {
        "Two cells with the same two candidates see all the places of one of them in a box"
    }

    fn find(&self, position: &Position, found: &mut Findings<'_>) -> ControlFlow<()> {
        let pairs = position.cells_with(2);
        for a in pairs {
            let digits = position.candidates(a);
            for b in pairs.iter().filter(|&b| b > a && position.candidates(b) == digits) {
                for (first, second) in
                    digits.iter().filter_map(|first| Some((first, digits.without(first).single()?)))
                {
                    let Some(block) = starved_box(position, [a, b], first) else { continue };
                    // `remove` keeps only the candidates that are still there.
                    found.remove(Candidate::across(a.peers() & b.peers(), second), || Evidence::Custom {
                        reason: format!(
                            "if {a} and {b} were both {first}, {block} would have no place for it, and one that is not {first} is {second}"
                        ),
                        units: vec![block],
                        candidates: Candidate::each(CellSet::only(a).with(b), digits).collect(),
                    })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// A box that would have no place left for `digit` if both cells took it.
fn starved_box(position: &Position, [a, b]: [Cell; 2], digit: Digit) -> Option<Unit> {
    UnitKind::Box.units().into_iter().find(|&block| {
        let places = position.places_in(block, digit);
        !places.is_empty() && places.is_subset((a.peers() | b.peers()).without(a).without(b))
    })
}

const PUZZLE: &str =
    "2..........764..5......8.439..1.5.6.......7.5...3.......18.......92..3..67...12..";

fn explainer() -> Result<Explainer, Box<dyn Error>> {
    Ok(Explainer::new().with_before("x-wing", ChutePair)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (explainer, start) = (explainer()?, Position::from(&PUZZLE.parse::<Puzzle>()?));
    for step in explainer.explain(&start).steps {
        println!("[{}] {step}", step.technique);
    }
    println!();
    for (number, pass) in (1..).zip(explainer.passes(&start)) {
        println!("Pass {number}: {} x {}", pass.steps.len(), pass.steps[0].technique);
    }
    Ok(())
}

#[test]
fn it_appears_in_explanations_and_reports() -> Result<(), Box<dyn Error>> {
    let (explainer, start) = (explainer()?, Position::from(&PUZZLE.parse::<Puzzle>()?));
    let explanation = explainer.explain(&start);
    assert_eq!(explanation.end.grid(), start.solution()?.grid());
    assert!(explanation.steps.iter().any(|step| step.technique == "chute-pair"));
    assert!(explainer.passes(&start).any(|pass| pass.steps[0].technique == "chute-pair"));
    Ok(())
}
