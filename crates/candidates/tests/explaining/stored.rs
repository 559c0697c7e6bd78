//! What an app stores reads back equal, and what is damaged is refused.

use std::fmt::Debug;

use ninebit_candidates::rating::{Grade, Rater, Score, rate};
use ninebit_candidates::{
    Explainer, Explanation, Game, OwnedExplanation, OwnedStep, Position, Step,
};
use ninebit_core::{CancelToken, Cell, Grid, Marks};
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
    assert_eq!(to_value(&game).unwrap(), from_str::<Value>(GAME_1).unwrap());
    let top =
        |game: &Game| format!("{} {}", &game.grid().to_string()[..4], game.marks(Cell::ALL[2]));
    assert_eq!(top(&game), "62.3 24");
    assert!(game.redo() && top(&game) == "6243 ");
    while game.undo() {}
    assert_eq!(game.position(), start(HARD));

    let later = from_str::<Game>(&GAME_1.replace(r#""version":1"#, r#""version":2,"undo":0"#));
    assert!(later.unwrap_err().to_string().contains("format version 2"));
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
