//! A technique from another crate takes part in everything.

use std::ops::ControlFlow;

use ninebit_candidates::{
    Arrow, Candidate, Diagram, DifficultyFilter, Evidence, Explainer, Findings, Game,
    GradedGenerator, Hint, HintLevel, Illustrated, Position, Role, Technique,
};
use ninebit_core::{CancelToken, CellSet, DigitSet, Recipe};

use crate::cases::{HARD, only, start};

/// Tries a candidate, and removes it if singles then leave a cell with none.
struct Scout;

impl Technique for Scout {
    fn name(&self) -> &'static str {
        "scout"
    }

    fn summary(&self) -> &'static str {
        "Singles refute a candidate"
    }

    fn find(&self, position: &Position, found: &mut Findings<'_>) -> ControlFlow<()> {
        let singles = only("singles");
        for tried in position.open(position.cells_with(2), DigitSet::ALL) {
            let mut after = *position;
            after.place(tried.cell, tried.digit);
            let Some(emptied) = singles.explain(&after).end.cells_with(0).first() else { continue };
            found.remove([tried], || {
                // Most of these are gone already.
                let all = Candidate::each(CellSet::only(emptied), DigitSet::ALL);
                let why = Illustrated::new(format!("it would empty {emptied}"));
                let why = all.clone().fold(why, |why, to| why.with_arrow(Arrow::weak(tried, to)));
                why.with_role(Role::Off, all).into()
            })?;
        }
        ControlFlow::Continue(())
    }
}

/// It comes first, so that even an easy puzzle has its steps.
pub fn with_scout() -> Explainer {
    Explainer::new().with_before("hidden-single", Scout).unwrap()
}

#[test]
fn its_picture_marks_only_open_candidates() {
    let position = start(HARD);
    let step = with_scout().next_step(&position).unwrap();
    let (diagram, Evidence::Illustrated(why)) = (Diagram::new(&position, [&step]), &step.evidence)
    else {
        panic!("{step}")
    };
    let open = position.candidates(why.arrows[0].to.cell).len();
    assert!(open < 9 && step.to_string().starts_with("It would empty r"));
    assert_eq!((diagram.roles.len(), diagram.arrows.len()), (open + 1, open));
}

#[test]
fn it_gives_hints_and_passes() {
    let explainer = with_scout().only(["singles", "scout"]).unwrap();
    let expert = start(include_str!("../../../../fixtures/expert.txt").trim());
    let stuck = only("singles").explain(&expert).end;
    let game = Game::new(stuck.grid());
    let hint = Hint::new(&explainer, &game, HintLevel::Technique).to_string();
    assert!(hint.contains(".\nTechnique: scout. Singles refute a candidate.\n"), "{hint}");
    assert!(hint.starts_with("Look at box "), "{hint}");
    assert_eq!(explainer.passes(&game.position()).next().unwrap().steps[0].technique, "scout");
}

#[test]
fn a_filter_can_require_it() {
    let explainer = Explainer::new().with_before("x-wing", Scout).unwrap();
    assert!(DifficultyFilter::new(None, Some("scout")).is_err());
    let filter = DifficultyFilter::for_explainer(&explainer, None, Some("scout")).unwrap();
    for generated in GradedGenerator::new(Recipe::new(), filter, 1).unwrap().generate(0..3).unwrap()
    {
        let steps = explainer.explain(&Position::from(&generated.puzzle)).steps;
        assert!(steps.iter().any(|step| step.technique == "scout"));
    }
}

#[test]
fn it_can_tell_when_to_stop() {
    struct Quitter(CancelToken);
    impl Technique for Quitter {
        fn name(&self) -> &'static str {
            "quitter"
        }

        fn summary(&self) -> &'static str {
            "Is cancelled while it searches"
        }

        fn find(&self, _: &Position, found: &mut Findings<'_>) -> ControlFlow<()> {
            assert!(!found.is_cancelled());
            self.0.cancel();
            assert!(found.is_cancelled());
            ControlFlow::Continue(())
        }
    }
    let token = CancelToken::new();
    let explainer = only("naked-single").with_before("x-wing", Quitter(token.clone())).unwrap();
    let explanation = explainer.with_cancel(token).explain(&start(HARD));
    assert!(explanation.is_cancelled() && !explanation.steps.is_empty());
}
