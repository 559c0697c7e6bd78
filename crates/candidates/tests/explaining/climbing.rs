//! Puzzles that are too rare to be drawn.

use ninebit_candidates::rating::{Grade, Score, rate};
use ninebit_candidates::{DifficultyFilter, Explainer, GradedGenerator, Position};
use ninebit_core::{Generated, Minimizer, Recipe};

/// Four puzzles, each of them minimal, on a grid of its own, and the same when asked for alone.
fn climbed(filter: impl Into<DifficultyFilter>) -> Vec<Generated> {
    let generator = GradedGenerator::new(Recipe::new(), filter, 15).unwrap();
    let puzzles = generator.generate(0..4).unwrap();
    assert_eq!(generator.generate(2..3).unwrap(), [puzzles[2]]);
    for (index, made) in puzzles.iter().enumerate() {
        assert_eq!(Minimizer::new().redundant(made.puzzle.grid()), Ok(Some(Vec::new())));
        assert!(puzzles[..index].iter().all(|earlier| earlier.solution != made.solution));
    }
    puzzles
}

#[test]
fn extreme_puzzles_rate_as_asked() {
    for made in climbed(Grade::Extreme) {
        assert_eq!(rate(&made.puzzle).unwrap().grade(), Grade::Extreme);
    }
    let narrow = Score::from_tenths(85)..=Score::from_tenths(86);
    for made in climbed(DifficultyFilter::new(Some(narrow.clone()), None).unwrap()) {
        assert!(narrow.contains(&rate(&made.puzzle).unwrap().er));
    }
}

#[test]
fn a_required_technique_is_the_hardest_that_is_needed() {
    let explainer = Explainer::new();
    let names = Vec::from_iter(explainer.techniques().map(|technique| technique.name()));
    for made in climbed(DifficultyFilter::new(None, Some("x-wing")).unwrap()) {
        let steps = explainer.explain(&Position::from(&made.puzzle)).steps;
        let hardest = names.iter().rfind(|&&name| steps.iter().any(|step| step.technique == name));
        assert_eq!(hardest, Some(&"x-wing"));
    }
}
