//! Teaches the explainer a technique of our own: `cargo run --example custom_technique`.

use std::error::Error;
use std::ops::ControlFlow;

use ninebit_candidates::{
    Arrow, Candidate, Evidence, Explainer, Findings, Illustrated, Position, Role, Technique,
    phrases,
};
use ninebit_core::{Cell, Digit, DigitSet, Puzzle, Unit, UnitKind};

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
                    let targets = Candidate::across(a.peers() & b.peers(), second);
                    found.remove(targets, || evidence(position, [a, b], block, [first, second]))?;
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

/// The reason, and what a picture marks and calls it.
fn evidence(
    position: &Position,
    pair: [Cell; 2],
    block: Unit,
    [first, second]: [Digit; 2],
) -> Evidence {
    let both = phrases::and(pair);
    let mut why = Illustrated::new(format!(
        "if {both} were both {first}, {block} would have no place for it, and one that is not {first} is {second}"
    ))
    .with_unit(block)
    .with_role(Role::Pattern, position.open(pair.into_iter().collect(), DigitSet::ALL))
    .with_role(Role::Extra, Candidate::across(block.cells(), first))
    .with_label(Role::Extra, "last places");
    for cell in pair {
        let seen = Candidate::across(position.places_in(block, first) & cell.peers(), first);
        why.arrows.extend(seen.map(|to| Arrow::weak(Candidate::new(cell, first), to)));
    }
    why.into()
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
