//! What an app stores reads back equal, and what is damaged is refused.

use std::fmt::Debug;

use ninebit_candidates::rating::{Grade, Rater, Score, rate};
use ninebit_candidates::{
    Explainer, Explanation, Game, OwnedExplanation, OwnedStep, Position, Step,
};
use ninebit_core::{CancelToken, Cell, DigitSet, Grid, Marks};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_str, from_value, json, to_string, to_value};

use crate::cases::{self, HARD, start};
use crate::custom::with_scout;
use crate::game::random_move;
use crate::json::many_steps;
use crate::techniques::assert_marks_its_effect;

/// A game as format version 1 stores it. Every release must read it.
const GAME_1: &str = include_str!("../../../../fixtures/game-1.json");
const MARKS: &str = include_str!("../../../../fixtures/nested.sukaku");

/// The text is compared too, as it holds each step's sentence.
#[track_caller]
fn reads_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = to_string(value).unwrap();
    let read: T = from_str(&text).unwrap();
    assert_eq!((&read, to_string(&read).unwrap()), (value, text));
}

#[test]
fn steps_of_every_kind() {
    many_steps().iter().for_each(reads_back);
}

#[test]
fn positions_and_explanations() {
    cases::all().for_each(|(_, position)| reads_back(&position));
    let ones: Grid = "1".repeat(81).parse().unwrap();
    reads_back(&[Position::from(&ones), start(HARD).with_progress(&ones, &Marks::ALL)]);
    reads_back(&[start(MARKS.trim()), start(&".".repeat(729))]);
    reads_back(&Explainer::new().explain(&cases::of("aic")));
    let token = CancelToken::new();
    token.cancel();
    reads_back(&Explainer::new().with_cancel(token).explain(&start(HARD)));
}

#[test]
fn ratings() {
    reads_back(&Vec::from_iter((0..=200).map(Score::from_tenths)));
    reads_back(&Grade::ALL);
    let puzzle = cases::of("aic").givens();
    reads_back(&[
        rate(&puzzle).unwrap(),
        rate(ninebit_core::solve(&puzzle).unwrap().grid()).unwrap(),
    ]);
    reads_back(&Vec::from_iter(Rater::new().path(&puzzle)));
    assert!(
        [json!(7.25), json!(-1), json!(20.1)].map(from_value::<Score>).iter().all(Result::is_err)
    );
}

#[test]
fn a_custom_step_is_restored_by_its_explainer() {
    let explanation = with_scout().explain(&start(HARD));
    let text = to_string(&explanation).unwrap();
    let owned: OwnedExplanation = from_str(&text).unwrap();
    assert_eq!(owned.clone().restore(&with_scout()), Ok(explanation));
    assert_eq!(owned.restore(&Explainer::new()).unwrap_err().name, "scout");
    assert!(from_str::<Explanation>(&text).unwrap_err().to_string().contains("OwnedExplanation"));
}

#[test]
fn games_with_their_moves() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let marks: Marks = MARKS.trim().parse().unwrap();
    for mut game in [Game::new(&HARD.parse::<Grid>().unwrap()), Game::new(&marks)] {
        for turn in 0..50 {
            let _ = if turn % 5 == 4 { game.undo() } else { random_move(&mut game, rng) };
            reads_back(&game);
        }
    }
}

#[test]
fn a_game_of_format_version_1() {
    let mut game: Game = from_str(GAME_1).unwrap();
    assert_eq!(to_value(&game).unwrap()["version"], 2);
    let top =
        |game: &Game| format!("{} {}", &game.grid().to_string()[..4], game.marks(Cell::ALL[2]));
    assert_eq!(top(&game), "62.3 24");
    assert!(game.redo() && top(&game) == "6243 ");
    while game.undo() {}
    assert_eq!(game.position(), start(HARD));

    let later = from_str::<Game>(&GAME_1.replace(r#""version":1"#, r#""version":3,"undo":0"#));
    assert!(later.unwrap_err().to_string().contains("format version 3"));
}

#[test]
fn what_contradicts_itself_is_refused() {
    let mut position = to_value(start(HARD)).unwrap();
    position["grid"] = HARD.replacen('6', "7", 1).into();
    assert!(from_value::<Position>(position).unwrap_err().to_string().ends_with("at r1c1"));
    let mut step = to_value(Explainer::new().next_step(&start(HARD))).unwrap();
    step["remove"] = step["place"].clone();
    assert!(from_value::<OwnedStep>(step).is_err());
}

/// Empties a list, or changes a number, somewhere in `value`.
fn damage(value: &mut Value, rng: &mut fastrand::Rng) {
    let mut parts: Vec<_> = match value {
        Value::Array(items) if rng.u8(..3) == 0 => {
            return items.truncate(rng.usize(..=items.len()));
        }
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Number(number) => return *number = rng.u8(1..=9).into(),
        _ => return,
    };
    if !parts.is_empty() {
        damage(parts.swap_remove(rng.usize(..parts.len())), rng);
    }
}

#[test]
fn a_damaged_step_that_is_read_can_be_worded_and_drawn() {
    let (rng, mut read) = (&mut fastrand::Rng::with_seed(1), 0);
    for (name, position) in cases::all() {
        let whole = to_value(cases::only(name).next_step(&position)).unwrap();
        for _ in 0..20 {
            let mut value = whole.clone();
            (0..3).for_each(|_| damage(&mut value["evidence"], rng));
            let Ok(step) = from_value::<Step>(value) else { continue };
            read += 1;
            reads_back(&step);
            assert_marks_its_effect(&position, &step);
        }
    }
    assert!(read > 1000, "only {read} were read");
}

/// The entries and marks that a game of version 1 shows now, and after each undo.
fn states_of_version_1(game: &Value) -> Vec<(Grid, Marks)> {
    let givens: Grid = from_value(game["puzzle"].clone()).unwrap();
    let mut entries: Grid = from_value(game["entries"].clone()).unwrap();
    let mut marks: Marks = from_value(game["marks"].clone()).unwrap();
    let shown = |entries: Grid, marks: Marks| {
        let filled = entries.filled() | givens.filled();
        (
            entries,
            Marks::from_fn(
                |cell| if filled.contains(cell) { DigitSet::EMPTY } else { marks[cell] },
            ),
        )
    };
    let mut states = vec![shown(entries, marks)];
    for cells in game["undo"].as_array().unwrap().iter().rev() {
        for written in cells.as_array().unwrap() {
            let cell = from_value(written["cell"].clone()).unwrap();
            entries.set(cell, from_value(written["entry"].clone()).unwrap());
            marks[cell] = from_value(written["marks"].clone()).unwrap();
        }
        states.push(shown(entries, marks));
    }
    states
}

#[test]
fn released_games_open_with_every_entry_mark_and_move() {
    let released = [
        (include_str!("../../../../fixtures/released/game-with-notes.json"), false),
        (include_str!("../../../../fixtures/released/game-by-hints.json"), false),
        (include_str!("../../../../fixtures/released/game-with-all-marks.json"), true),
    ];
    for (text, has_candidates) in released {
        let stored = &from_str::<Value>(text).unwrap()["game"];
        let opened: Game = from_value(stored.clone()).unwrap();
        assert_eq!(opened.progress().candidates != Marks::EMPTY, has_candidates);
        assert_eq!(opened.can_redo(), stored["redo"] != json!([]));
        reads_back(&opened);
        let (mut game, states) = (opened.clone(), states_of_version_1(stored));
        for (number, state) in states.iter().enumerate() {
            assert!(number == 0 || game.undo());
            assert_eq!((game.entries(), Marks::from_fn(|cell| game.marks(cell))), *state);
        }
        assert!(!game.can_undo());
        states[1..].iter().for_each(|_| assert!(game.redo()));
        assert_eq!(game.progress(), opened.progress());
    }
}

#[test]
fn a_game_of_either_version_opens_from_a_format_without_keys() {
    let in_order = |object: &Value, keys: &[&str]| {
        Value::from_iter(keys.iter().map(|key| object[key].clone()))
    };
    let old: Value = from_str(GAME_1).unwrap();
    let game: Game = from_value(old.clone()).unwrap();
    let mut bare = in_order(&old, &["version", "puzzle", "entries", "marks", "undo", "redo"]);
    for moves in &mut bare.as_array_mut().unwrap()[4..] {
        let cells =
            moves.as_array_mut().unwrap().iter_mut().flat_map(|it| it.as_array_mut().unwrap());
        cells.for_each(|written| *written = in_order(written, &["cell", "entry", "marks"]));
    }
    assert_eq!(from_value::<Game>(bare).unwrap(), game);
    let keys = ["version", "puzzle", "entries", "notes", "candidates", "covered", "undo", "redo"];
    assert_eq!(from_value::<Game>(in_order(&to_value(&game).unwrap(), &keys)).unwrap(), game);
}

#[test]
fn stored_evidence_of_the_kind_custom_reads_with_all_its_marks() {
    let stored = r#"{"technique":"pointing","place":[],"remove":[{"cell":"r1c1","digit":5}],"evidence":
        {"kind":"custom","reason":"we say so","units":["row 1"],"candidates":[{"cell":"r1c2","digit":5}]}}"#;
    let step: ninebit_candidates::Step = serde_json::from_str(stored).unwrap();
    assert_eq!(step.to_string(), "We say so, so r1c1 cannot be 5.");
    let evidence = &to_value(&step).unwrap()["evidence"];
    assert_eq!(evidence["units"][0], "row 1");
    assert_eq!(evidence["roles"]["pattern"][0]["cell"], "r1c2");
}

#[test]
fn a_rating_from_before_there_were_minutes_keeps_its_grade() {
    let stored = r#"{"er":7.1,"ep":1.2,"ed":1.2,"technique":"simple-forcing-chain"}"#;
    let rating: ninebit_candidates::rating::Rating = serde_json::from_str(stored).unwrap();
    assert_eq!((rating.grade(), rating.minutes()), (Grade::Expert, None));
}
