//! A report of your own: a map that shows at which step each cell is filled.

use std::error::Error;

use ninebit_candidates::report::{Field, Frame};
use ninebit_candidates::{Explainer, Position};
use ninebit_core::{Cell, Puzzle};

const PUZZLE: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle: Puzzle = PUZZLE.parse()?;
    let explanation = Explainer::new().explain(&Position::from(&puzzle));

    let mut filled_at = [None; 81];
    for (number, step) in (1_u32..).zip(&explanation.steps) {
        for placement in step.effect.placements() {
            filled_at[placement.cell.index()] = Some(number);
        }
    }
    let field = |cell: Cell| filled_at[cell.index()].map(|number| number.to_string());
    print!("{}", Frame(|cell| Field::plain(field(cell).unwrap_or_default())));
    Ok(())
}
