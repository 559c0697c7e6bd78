//! A position for each technique, taken from puzzles that we generated.

use std::ops::ControlFlow;

use ninebit_candidates::{Explainer, Position, Step};
use ninebit_core::{Digit, Grid, Marks};

/// Each row: the technique, the puzzle, the filled cells, and the candidates removed since.
const CASES: &str = include_str!("cases.tsv");

pub const HARD: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";

pub fn all() -> impl Iterator<Item = (&'static str, Position)> {
    CASES.lines().map(|row| {
        let fields: Vec<_> = row.split('\t').collect();
        let mut position = start(fields[1]).with_progress(&fields[2].parse().unwrap(), &Marks::ALL);
        for (cell, digit) in fields[3].split(' ').filter_map(|removed| removed.split_once('=')) {
            position.remove(cell.parse().unwrap(), Digit::new(digit.parse().unwrap()).unwrap());
        }
        (fields[0], position)
    })
}

pub fn of(technique: &str) -> Position {
    all().find(|case| case.0 == technique).unwrap_or_else(|| panic!("{technique} has no case")).1
}

pub fn start(puzzle: &str) -> Position {
    match puzzle.parse::<Marks>() {
        Ok(marks) => Position::from(&marks),
        Err(_) => Position::from(&puzzle.parse::<Grid>().unwrap()),
    }
}

pub fn only(technique: &str) -> Explainer {
    Explainer::new().only([technique]).unwrap()
}

pub fn steps(explainer: &Explainer, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = explainer.for_each_step(position, |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    steps
}
