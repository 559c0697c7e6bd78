//! Playing, and the hints that go with it.

use ninebit_candidates::results::{ResultRecord, Status};
use std::slice;

use ninebit_candidates::{
    Claim, Explainer, Game, Hint, HintLevel, Mistake, Position, Step, WrongAnswer, check_answer,
};
use ninebit_core::{Cell, CellSet, Digit, DigitSet, Grid, MarkKind, Marks, Progress};

use crate::cases::{self, HARD, only};

fn hard() -> Grid {
    HARD.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// Makes a move of any kind, and says whether it changed anything.
pub fn random_move(game: &mut Game, rng: &mut fastrand::Rng) -> bool {
    let (cell, digit) = (Cell::ALL[rng.usize(..18)], Digit::ALL[rng.usize(..9)]);
    match rng.u8(..12) {
        0 => game.enter(cell, digit),
        1..3 => game.place(cell, digit),
        3..6 => game.erase(cell),
        6..9 => game.toggle_mark(cell, digit),
        9 => game.set_marks(cell, MarkKind::Candidates, DigitSet::from_bits_truncate(rng.u16(..))),
        10 => game.fill_marks(),
        _ => only("singles").next_step(&game.position()).is_some_and(|s| game.apply(&s.effect)),
    }
}

#[test]
fn every_move_is_undone_and_redone() {
    let shown = |game: &Game| game.progress();
    for seed in 0..20 {
        let (mut game, rng) = (Game::new(&hard()), &mut fastrand::Rng::with_seed(seed));
        let mut states = vec![shown(&game)];
        for _ in 0..60 {
            let has_changed = random_move(&mut game, rng);
            assert_eq!(has_changed, states.last() != Some(&shown(&game)));
            states.extend(has_changed.then(|| shown(&game)));
            assert!(!game.entries().filled().intersects(hard().filled()));
        }
        let end = game.clone();
        for state in states.iter().rev().skip(1) {
            assert!(game.undo() && shown(&game) == *state);
        }
        assert!(!game.can_undo() && !game.undo());
        for state in &states[1..] {
            assert!(game.redo() && shown(&game) == *state);
        }
        assert!(!game.can_redo() && !game.redo());
        assert_eq!(game, end);
    }
}

#[test]
fn only_a_move_that_changes_something_ends_what_could_be_redone() {
    let mut game = Game::new(&hard());
    game.enter(cell("r1c2"), digit(2));
    game.undo();
    assert!(!game.enter(cell("r1c1"), digit(2)) && !game.erase(cell("r1c2")) && game.can_redo());
    assert!(game.toggle_mark(cell("r1c2"), digit(2)) && !game.can_redo());
}

#[test]
fn erasing_takes_the_entry_and_then_the_marks_under_it() {
    let (mut game, cell) = (Game::new(&hard()), cell("r1c2"));
    game.toggle_mark(cell, digit(4));
    game.enter(cell, digit(9));
    assert_eq!((game.grid().get(cell), game.marks(cell)), (Some(digit(9)), DigitSet::EMPTY));
    game.erase(cell);
    assert_eq!((game.grid().get(cell), game.marks(cell)), (None, DigitSet::only(digit(4))));
    game.erase(cell);
    assert_eq!(game.position(), Game::new(&hard()).position());
}

#[test]
fn a_full_grid_wins_only_if_it_is_right() {
    let filled = |puzzle: &Grid, text: &str| {
        Game::new(puzzle).with_progress(&Progress::new(text.parse().unwrap()))
    };
    let solution = ninebit_core::solve(&hard()).unwrap().to_string();
    assert!(filled(&hard(), &solution).is_won() && filled(&Grid::EMPTY, &solution).is_won());
    assert!(!filled(&hard(), &solution.replacen('2', ".", 1)).is_won());

    let ones = filled(&Grid::EMPTY, &"1".repeat(81));
    assert!(Explainer::new().explain(&ones.position()).is_solved());
    assert_eq!((ones.is_won(), ones.clashes()), (false, CellSet::ALL));

    let mut miscopied = filled(&hard(), &solution.replacen('6', "7", 1));
    assert!(!miscopied.is_won());
    assert_eq!(miscopied.diagnose().unwrap().mistakes(), [Mistake::WrongDigit(cell("r1c1"))]);
    assert!(miscopied.erase(cell("r1c1")) && miscopied.is_won());
}

#[test]
fn each_kind_of_wrong_answer_is_named() {
    let solution = *ninebit_core::solve(&hard()).unwrap().grid();
    let with = |name, value| {
        let mut answer = solution;
        answer.set(cell(name), Digit::new(value));
        check_answer(&hard(), &answer).unwrap_err().to_string()
    };
    assert_eq!(check_answer(&hard(), &solution), Ok(()));
    assert_eq!(with("r1c2", 0), "the answer leaves r1c2 blank");
    assert_eq!(with("r1c1", 5), "the answer changes the given 6 at r1c1 to 5");
    assert_eq!(with("r1c2", 6), "the answer breaks the rules: row 1 has 6 twice, at r1c1 and r1c2");
    let mut marks = Marks::ALL;
    marks[cell("r1c1")].remove(digit(6));
    assert!(matches!(check_answer(&marks, &solution), Err(WrongAnswer::RuledOut(_))));
}

#[test]
fn each_level_of_a_hint_gives_away_more() {
    let game = Game::new(&hard());
    let [look, technique, step] = [HintLevel::Look, HintLevel::Technique, HintLevel::Step]
        .map(|level| Hint::new(&Explainer::new(), &game, level));
    assert_eq!((look.look(), look.technique()), (Some("Look at box 4."), None));
    assert_eq!((technique.technique(), technique.step()), (Some("hidden-single"), None));
    assert_eq!(step.step(), Explainer::new().next_step(&game.position()).as_ref());
    let marked = |hint: &Hint| hint.scene().unwrap().diagram().roles.len();
    assert_eq!([&look, &technique, &step].map(marked), [0, 0, 1]);
    assert!(Hint::new(&only("jellyfish"), &game, HintLevel::Look).is_stuck() && !look.is_stuck());
}

#[test]
fn a_mistake_comes_before_any_hint() {
    let mut game = Game::new(&hard());
    game.toggle_mark_as(cell("r1c2"), digit(9), MarkKind::Candidates);
    let hint = Hint::new(&Explainer::new(), &game, HintLevel::Step);
    assert_eq!((hint.status(), hint.step()), (Status::Mistake, None));
    assert_eq!(hint.diagnosis().unwrap().mistakes(), [Mistake::MissingCandidate(cell("r1c2"))]);
}

/// Follows hints from the start, and returns how many of them had more than one step.
fn follow_hints(puzzle: Grid, keeps_marks: bool) -> usize {
    let (explainer, mut game, mut long) = (Explainer::new(), Game::new(&puzzle), 0);
    for _ in 0..81 - puzzle.filled().len() {
        let hint = Hint::new(&explainer, &game, HintLevel::Step);
        let (last, removals) = hint.steps().split_last().unwrap();
        assert_eq!((hint.step(), last.effect.placements().len()), (hint.steps().first(), 1));
        assert!(removals.iter().all(|step| step.effect.placements().is_empty()), "{hint}");
        assert_needs_all(game.position(), hint.steps());
        for step in if keeps_marks { hint.steps() } else { slice::from_ref(last) } {
            assert!(!game.is_won() && game.apply(&step.effect) && !game.apply(&step.effect));
        }
        long += usize::from(!removals.is_empty());
    }
    assert!(game.is_won());
    long
}

fn assert_needs_all(start: Position, steps: &[Step]) {
    let (mut position, mut claims) = (start, Vec::new());
    for step in steps {
        claims.push(Claim::new(&position, step));
        position.apply(&step.effect);
    }
    let holds_without = |skipped| {
        let (mut position, mut others) = (start, claims.iter().enumerate());
        others.all(|(index, claim)| {
            index == skipped || claim.check(&position).map(|()| claim.apply(&mut position)).is_ok()
        })
    };
    assert!(holds_without(steps.len()) && !(0..steps.len() - 1).any(holds_without));
}

#[test]
fn each_hint_ends_in_a_digit_so_that_hints_win_with_or_without_marks() {
    for (technique, keeps_marks) in [("aic", true), ("aic", false), ("x-wing", false)] {
        assert!(follow_hints(cases::of(technique).givens(), keeps_marks) > 0);
    }
}

#[test]
fn a_placed_digit_leaves_the_marks_of_its_peers() {
    let mut start = Game::new(&crate::cases::HARD.parse::<ninebit_core::Grid>().unwrap());
    start.fill_marks();
    let step = Explainer::new().next_step(&start.position()).unwrap();
    let placed = step.effect.placements()[0];
    let (mut by_hand, mut by_hint) = (start.clone(), start.clone());
    assert!(by_hand.place(placed.cell, placed.digit) && by_hint.apply(&step.effect));
    for game in [&mut by_hand, &mut by_hint] {
        assert!(Cell::ALL.iter().all(|&cell| game.marks(cell) == game.position().candidates(cell)));
        game.undo();
        assert!(Cell::ALL.iter().all(|&cell| game.marks(cell) == start.marks(cell)));
    }
}

#[test]
fn notes_are_never_judged_and_never_a_premise() {
    let plain = Hint::new(&Explainer::new(), &Game::new(&hard()), HintLevel::Step);
    // The right digit of r1c2 is 2.
    for noted in [2, 9] {
        let mut game = Game::new(&hard());
        game.toggle_mark(cell("r1c2"), digit(noted));
        let hint = Hint::new(&Explainer::new(), &game, HintLevel::Step);
        assert_eq!((game.diagnose(), hint.steps()), (None, plain.steps()));
        assert_eq!(hint.to_string().matches("reasons from the digits").count(), 1);
        assert_eq!(hint.without_remark().to_string(), plain.to_string());
        assert!(game.take_marks_as(MarkKind::Candidates));
        assert_eq!(game.diagnose().is_some(), noted == 9);
    }
}

#[test]
fn a_mark_that_a_digit_took_off_comes_back_when_that_digit_goes() {
    let mut start = Game::new(&hard());
    start.toggle_mark(cell("r1c3"), digit(4));
    start.fill_marks();
    // The player's own removal is not undone.
    start.toggle_mark(cell("r1c5"), digit(4));
    let mut game = start.clone();
    game.place(cell("r1c2"), digit(4));
    assert!(!game.marks(cell("r1c3")).contains(digit(4)));
    game.place(cell("r1c2"), digit(9));
    assert_eq!(game.notes(cell("r1c3")), DigitSet::only(digit(4)));
    game.erase(cell("r1c2"));
    assert_eq!(game.progress(), start.progress());
}

#[test]
fn candidates_that_were_written_beside_a_wrong_digit_are_whole_without_it() {
    let mut filled_late = Game::new(&hard());
    filled_late.place(cell("r1c2"), digit(4));
    filled_late.fill_marks();
    let brought = Game::new(&hard()).with_progress(&filled_late.progress());
    for mut game in [filled_late, brought] {
        game.place(cell("r1c2"), digit(2));
        assert_eq!(game.diagnose(), None);
    }
}

#[test]
fn no_digit_that_comes_and_goes_leaves_a_player_to_blame() {
    for seed in 0..20 {
        let (mut game, mut rng) = (Game::new(&hard()), fastrand::Rng::with_seed(seed));
        for _ in 0..60 {
            let (cell, digit) = (Cell::ALL[rng.usize(..27)], Digit::ALL[rng.usize(..9)]);
            match rng.u8(..8) {
                0 => game.fill_marks(),
                1 => game.enter(cell, digit),
                2 => game.toggle_mark_as(cell, digit, MarkKind::Notes),
                _ => game.place(cell, digit),
            };
        }
        game.entries().filled().iter().for_each(|cell| assert!(game.erase(cell)));
        assert_eq!(game.position(), Position::from(&hard()), "seed {seed}");
    }
}

#[test]
fn a_game_goes_back_to_before_its_mistake_and_starts_again_as_one_move() {
    let puzzle =
        "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";
    let mut game = Game::new(&puzzle.parse::<Grid>().unwrap());
    for (cell, digit, moves) in [("r1c2", 2, 0), ("r1c3", 9, 1), ("r2c1", 9, 2), ("r1c3", 4, 0)] {
        game.place(cell.parse().unwrap(), Digit::new(digit).unwrap());
        assert_eq!(game.moves_since_mistake(), Some(moves));
    }
    let played = game.progress();
    assert!(game.restart());
    assert_eq!(game.grid(), game.givens());
    game.undo();
    assert_eq!(game.progress(), played);

    let mistyped = game.with_given(Cell::ALL[0], Digit::new(7));
    assert_eq!(mistyped.moves_since_mistake(), None);
    let mended = mistyped.with_given(Cell::ALL[0], Digit::new(6));
    assert_eq!((mended.puzzle(), mended.progress()), (game.puzzle(), played));
}
