//! Checks many puzzles in one call, which keeps every SIMD lane busy.
//!
//! Here each is a puzzle less one of its givens, to find those that it could do without.

use std::error::Error;

use ninebit_core::{Grid, Solver, Verdict};

const PUZZLE: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle: Grid = PUZZLE.parse()?;
    let without = |given| Grid::from_fn(|cell| puzzle.get(cell).filter(|_| cell != given));
    let batch: Vec<Grid> = puzzle.filled().iter().map(without).collect();

    let verdicts = Solver::new().check_batch(&batch)?;
    for (given, verdict) in puzzle.filled().iter().zip(verdicts) {
        let role = if matches!(verdict, Verdict::Unique(_)) { "can go" } else { "is needed" };
        println!("{given} {role}");
    }
    Ok(())
}
