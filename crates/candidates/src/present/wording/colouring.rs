//! Sentences for patterns whose cells alternate.

use ninebit_core::{Cell, CellSet, Digit, DigitSet};

use super::phrases::{and, or};
use crate::Effect;

pub fn colouring(
    digit: Digit,
    clusters: &[[CellSet; 2]],
    clashes: &[[Cell; 2]],
    effect: &Effect,
) -> String {
    let choices =
        clusters.iter().map(|&[a, b]| format!("either in {} or else in {}", all_of(a), all_of(b)));
    let choices = choices.collect::<Vec<_>>().join(", and likewise ");
    let setup =
        format!("following the units that have only two places for {digit}, it goes {choices}");
    let seen = and(clashes.iter().map(|[a, b]| format!("{a} sees {b}")));
    match (clusters, clashes) {
        (_, []) => format!("{setup}; either way, {effect}"),
        (&[[_, a], [_, b]], [_]) => format!(
            "{setup}; {seen}, so it goes in {} or in {}; either way, {effect}",
            all_of(a),
            all_of(b),
        ),
        _ => format!("{setup}; the first is impossible, because {seen}, so {effect}"),
    }
}

fn all_of(cells: CellSet) -> String {
    match cells.len() {
        1 => and(cells),
        2 => format!("both {}", and(cells)),
        _ => format!("all of {}", and(cells)),
    }
}

pub fn remote_pair(cells: &[Cell], digits: DigitSet, effect: &Effect) -> String {
    let ends = [cells.first(), cells.last()].into_iter().flatten();
    format!(
        "{} can only be {} and each sees the next, so they alternate and {} take one digit each, which means that {effect}",
        and(cells),
        or(digits),
        and(ends),
    )
}
