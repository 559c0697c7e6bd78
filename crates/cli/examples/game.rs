//! What an app does with the libraries: paste, generate, play, hint, draw, save and load.
//! It needs `ninebit-candidates` with `serde`, `ninebit-formats` and `ninebit-render`.

use std::error::Error;

use ninebit_candidates::rating::{self, Grade};
use ninebit_candidates::{Explainer, Game, Hint, HintLevel};
use ninebit_core::Digit;
use ninebit_render::terminal;

const PASTED: &str = "
    6 . . | 3 . . | 1 . .
    . 7 1 | 6 2 . | . . .
    8 . 5 | . . 1 | . . .
    5 . . | 8 7 . | 9 . 1
    . . 9 | . . . | 6 . .
    4 . 7 | . 6 9 | . . 8
    . . . | 2 . . | 8 . 7
    . . . | . 8 6 | 4 1 .
    . . 8 | . . 3 | . . 2";

fn main() -> Result<(), Box<dyn Error>> {
    // Paste. An error names its line, its column and its cause.
    let pasted = ninebit_formats::read(PASTED).remove(0).puzzle?;
    println!("The pasted puzzle is {}.", rating::rate(&pasted)?.grade());

    // Generate.
    let generated = ninebit_candidates::generate(Grade::Hard, 2024);
    println!("A hard one: {}\n", generated.puzzle);

    // Play, and go wrong.
    let (explainer, mut game) = (Explainer::new(), Game::new(&pasted));
    game.enter("r1c2".parse()?, Digit::ALL[8]);
    println!("{}", Hint::new(&explainer, &game, HintLevel::Look));
    game.undo();

    // Hint, a little and then all of it.
    println!("{}", Hint::new(&explainer, &game, HintLevel::Look));
    let hint = Hint::new(&explainer, &game, HintLevel::Step);

    // Draw.
    let scene = hint.scene().ok_or("the hint has no picture")?;
    println!("{hint}{}", terminal::plain(&scene));
    println!("As SVG, that is {} bytes.", ninebit_render::svg(&scene).len());

    // Save, and load.
    let saved = serde_json::to_string(&game)?;
    let mut loaded: Game = serde_json::from_str(&saved)?;
    assert_eq!(loaded, game);

    // Follow the hints to the end.
    while let Some(step) = Hint::new(&explainer, &loaded, HintLevel::Step).step() {
        loaded.apply(&step.effect);
    }
    assert!(loaded.is_won());
    println!("Won: {}", loaded.grid());
    Ok(())
}
