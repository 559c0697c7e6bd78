//! Sentences for patterns of almost locked sets.

use ninebit_core::{Cell, CellSet, Digit, DigitSet};

use super::phrases::{and, is, number, or};
use crate::{Effect, Petal, Subset};

/// `r1c1 is 5`, or `r1c1 and r1c2 must hold 5 and 6`
pub fn filled_with(cells: CellSet, digits: DigitSet) -> String {
    format!("{} {} {}", and(cells), if cells.len() == 1 { "is" } else { "must hold" }, and(digits))
}

pub fn blossom(stem: Cell, digit: Digit, petals: &[Petal], effect: &Effect) -> String {
    let case = |petal: &Petal| {
        format!(
            "if it is {}, then {}; ",
            petal.key,
            filled_with(petal.cells, petal.digits.without(petal.key))
        )
    };
    format!(
        "{stem} is {}; {}every case puts a {digit} in those cells, so {effect}",
        or(petals.iter().map(|petal| petal.key)),
        petals.iter().map(case).collect::<String>(),
    )
}

pub fn sue_de_coq(line: &Subset, block: &Subset, effect: &Effect) -> String {
    let cells = line.cells | block.cells;
    // A digit that only the crossing has is locked in both units, but can be used only once.
    let spare = cells.len().saturating_sub(line.digits.len());
    let from_block =
        if block.digits.len() == spare { block.digits } else { block.digits - line.digits };
    let supply = if from_block.len() == spare {
        format!(
            "the {} of {} and the {} of {}",
            and(line.digits),
            line.unit,
            and(from_block),
            block.unit
        )
    } else {
        format!(
            "the {} of {} and the {} of {}, with one copy of a digit that fits only where they cross",
            and(line.digits),
            line.unit,
            and(block.digits),
            block.unit,
        )
    };
    format!(
        "the {} cells {} can be filled only with {supply}, and need all {0} of those, so {effect}",
        number(cells.len()),
        and(cells),
    )
}

pub fn bent_set(
    cells: CellSet,
    digits: DigitSet,
    digit: Digit,
    holders: CellSet,
    effect: &Effect,
) -> String {
    format!(
        "{} can only be {}, and {} can fill just one of them each, as their places see each other; so {}, and {effect}",
        and(cells),
        or(digits),
        and(digits.without(digit)),
        is(holders, digit),
    )
}
