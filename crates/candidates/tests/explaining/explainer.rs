use ninebit_candidates::rating::{Grade, Rater, Unrated};
use ninebit_candidates::results::{ExplainResult, ResultRecord, Status, StepsResult};
use ninebit_candidates::{Evidence, Explainer, Game, GradedGenerator, Hint, HintLevel, Position};
use ninebit_core::{CancelToken, Cancelled, Cell, DigitSet, Marks, Recipe, Solver};

use crate::cases::{self, HARD, only, start, steps};
use crate::checker::assert_proven;

#[test]
fn the_hardest_case_is_explained_to_the_end() {
    let start = cases::of("nested-forcing-net");
    let explanation =
        Explainer::new().only(["singles", "nested-forcing-net"]).unwrap().explain(&start);
    assert_eq!(explanation.end.grid(), start.solution().unwrap().grid());
    explanation.walk().for_each(|(position, step)| assert_proven(&position, step));
}

#[test]
fn it_stops_where_the_chosen_techniques_do() {
    let explanation = only("naked-single").explain(&start(HARD));
    assert_eq!((explanation.is_solved(), explanation.end.blanks().len()), (false, 44));
}

#[test]
fn names_choose_techniques_and_families() {
    let explainer =
        Explainer::new().only(["x-wing", "singles"]).unwrap().without(["full-house"]).unwrap();
    let names: Vec<_> = explainer.techniques().map(|technique| technique.name()).collect();
    assert_eq!(names, ["hidden-single", "naked-single", "x-wing"]);
    assert_eq!(Explainer::new().without(["z-wing"]).unwrap_err().name, "z-wing");
    let spellings = ["Naked Pair", "xwing", "SINGLES"].map(|name| explainer.resolve(name).unwrap());
    assert_eq!(spellings, ["naked-pair", "x-wing", "singles"]);
}

#[test]
fn a_cancelled_explainer_takes_no_step() {
    let token = CancelToken::new();
    let explainer = Explainer::new().with_cancel(token.clone());
    assert!(explainer.next_step(&start(HARD)).is_some());
    token.cancel();
    assert!(explainer.explain(&start(HARD)).steps.is_empty());
}

#[test]
fn a_cancelled_search_is_told_from_a_stuck_one() {
    let (token, start) = (CancelToken::new(), start(HARD));
    token.cancel();
    let (stuck, cancelled) = (only("jellyfish"), Explainer::new().with_cancel(token.clone()));
    let game = Game::new(start.grid());
    assert_eq!([&stuck, &cancelled].map(|e| e.try_next_step(&start)), [Ok(None), Err(Cancelled)]);
    for (explainer, is_stuck) in [(&stuck, true), (&cancelled, false)] {
        let (explanation, hint) =
            (explainer.explain(&start), Hint::new(explainer, &game, HintLevel::Look));
        assert_eq!(
            [explanation.is_stuck(), !explanation.is_cancelled(), hint.is_stuck()],
            [is_stuck; 3]
        );
        let result = ExplainResult::new(explainer, &start);
        assert!(result.to_string().starts_with(if is_stuck { "Stuck" } else { "Cancelled" }));
        let statuses =
            [hint.status(), result.status(), StepsResult::new(explainer, &start).status()];
        assert_eq!(statuses, [if is_stuck { Status::Unique } else { Status::Unfinished }; 3]);
    }
    let rater = Rater::new().with_cancel(token.clone());
    assert!(matches!(rater.path(start.grid()).try_next(), Err(Unrated::Cancelled { .. })));
    assert_eq!(
        ExplainResult::rated(&Explainer::new().with_cancel(token.clone()), &start).status(),
        Status::Unfinished
    );
    let generator = GradedGenerator::new(Recipe::new(), Grade::Extreme, 1).unwrap();
    assert_eq!(
        generator.with_cancel(token).with_solver(Solver::new()).generate(0..1),
        Err(Cancelled)
    );
}

#[test]
fn uniqueness_needs_a_unique_puzzle() {
    let position = cases::of("unique-rectangle-1");
    assert!(!steps(&only("uniqueness"), &position).is_empty());
    let no_givens = Position::from(&Marks::ALL).with_progress(position.grid(), &position.marks());
    assert_eq!(no_givens.marks(), position.marks());
    assert_eq!(steps(&only("uniqueness"), &no_givens), []);
}

#[test]
fn a_rectangle_that_the_puzzle_forbids_to_swap_is_not_deadly() {
    let position = cases::of("unique-rectangle-1");
    let step = only("unique-rectangle-1").next_step(&position).unwrap();
    let Evidence::Rectangle { cells, .. } = step.evidence else { panic!("{step}") };
    let mut marks = position.marks();
    let gone = step.effect.removals()[0];
    marks[gone.cell].remove(gone.digit);
    let uses_it = |position: Position| {
        let found = steps(&only("uniqueness"), &position);
        found.iter().any(|step| matches!(step.evidence, Evidence::Rectangle { cells: used, .. } if used == cells))
    };
    assert!(uses_it(position.with_progress(position.grid(), &marks)));
    assert!(!uses_it(Position::from(&marks)));
}

#[test]
fn a_cell_with_no_marks_is_not_yet_marked() {
    let (start, cell) = (start(HARD), Cell::ALL[1]);
    let mut marks = Marks::from_fn(|_| DigitSet::EMPTY);
    assert_eq!(start.with_progress(start.grid(), &marks), start);
    marks[cell] = DigitSet::from_bits_truncate(0b000_100_010);
    assert_eq!(start.with_progress(start.grid(), &marks).candidates(cell).to_string(), "2");
}

#[test]
fn the_limit_ends_an_explanation_early_and_changes_no_step() {
    let (nets, start) = (only("nested-forcing-net"), start(HARD));
    let (whole, limited) = (nets.explain(&start), nets.clone().with_limit(100).explain(&start));
    assert!(limited.is_cancelled() && !limited.is_stuck() && !whole.is_cancelled());
    assert!(!limited.steps.is_empty() && limited.steps.len() < whole.steps.len());
    assert!(whole.steps.starts_with(&limited.steps));
    assert_eq!(nets.with_limit(0).try_next_step(&start), Err(Cancelled));
}

#[test]
fn a_cancelled_explainer_does_not_look_for_a_flaw() {
    let (token, many) = (CancelToken::new(), Position::from(&Marks::ALL));
    let explainer = Explainer::new().with_cancel(token.clone());
    assert_eq!(ExplainResult::new(&explainer, &many).status(), Status::Multiple);
    token.cancel();
    assert_eq!(ExplainResult::new(&explainer, &many).status(), Status::Unfinished);
}
