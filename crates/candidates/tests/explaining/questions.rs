//! Hints about one cell.

use ninebit_candidates::rating::Grade;
use ninebit_candidates::{
    Candidate, Explainer, Game, Hint, HintLevel, Position, Question, generate,
};
use ninebit_core::{Digit, DigitSet, Grid};

use crate::cases::HARD;
use crate::checker::assert_proven;

fn answer(game: &Game, cell: &str, digit: Option<u8>) -> String {
    let question = Question::new(cell.parse().unwrap(), digit.and_then(Digit::new));
    Hint::answering(&Explainer::new(), game, question, HintLevel::Step).to_string()
}

#[test]
fn each_way_is_proven_and_ends_at_its_goal() {
    let explainer = Explainer::new();
    for grade in [Grade::Medium, Grade::Hard, Grade::Expert] {
        let made = generate(grade, 1);
        let start = Position::from(&made.puzzle);
        for cell in start.blanks().iter().step_by(9) {
            let way = explainer.explain_cell(&start, cell);
            assert_eq!(
                way.steps.last().unwrap().effect.placements(),
                [Candidate::new(cell, made.solution[cell])]
            );
            way.walk().for_each(|(position, step)| assert_proven(&position, step));

            for digit in
                (start.candidates(cell) - DigitSet::only(made.solution[cell])).iter().take(1)
            {
                let way = explainer.explain_removal(&start, Candidate::new(cell, digit));
                assert!(
                    !way.end.has(Candidate::new(cell, digit)) && way.end.leads_to(&made.solution)
                );
                way.walk().for_each(|(position, step)| assert_proven(&position, step));
            }
        }
    }
}

#[test]
fn a_cell_that_is_open_takes_one_step_and_no_way_has_a_step_to_spare() {
    let (explainer, start) = (Explainer::new(), Position::from(&HARD.parse::<Grid>().unwrap()));
    assert_eq!(explainer.explain_cell(&start, "r5c2".parse().unwrap()).steps.len(), 1);
    let total: usize =
        start.blanks().iter().map(|cell| explainer.explain_cell(&start, cell).steps.len()).sum();
    // In the order of an explanation, the 49 cells would take 25 steps on average.
    assert!(total < 49 * 13, "{total}");
}

#[test]
fn plain_cases_get_plain_answers() {
    let mut game = Game::new(&HARD.parse::<Grid>().unwrap());
    assert_eq!(answer(&game, "r1c1", None), "r1c1 is a given, and is 6.\n");
    assert_eq!(answer(&game, "r1c2", Some(3)), "r1c2 is not 3, because row 1 has its 3 in r1c4.\n");
    assert!(answer(&game, "r5c2", Some(8)).ends_with("Nothing rules that digit out: r5c2 is 8.\n"));
    game.place("r5c2".parse().unwrap(), Digit::ALL[1]);
    assert!(answer(&game, "r5c2", Some(2)).ends_with("r5c2 is 8, so it is not 2.\n"));
}
