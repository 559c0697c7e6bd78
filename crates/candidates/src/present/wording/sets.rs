//! Sentences for patterns of almost locked sets.

use ninebit_core::{Cell, CellSet, Digit, DigitSet};

use super::patterns::one_of_these;
use super::phrases::{and, number, or};
use super::prose::Prose;
use crate::present::parts::letter;
use crate::{Effect, Petal, Subset};

/// Says what the set called `name` is.
pub fn introduce_set(prose: &mut Prose, name: char, cells: CellSet, digits: DigitSet) {
    let count =
        if cells.len() == 1 { "one cell".into() } else { format!("{} cells", number(cells.len())) };
    prose.say(format_args!("set {name} is {}: {count} with just {}", and(cells), and(digits)));
}

pub fn blossom(prose: &mut Prose, stem: Cell, digit: Digit, petals: &[Petal], effect: &Effect) {
    prose.say(format_args!("the stem {stem} is {}", or(petals.iter().map(|petal| petal.key))));
    prose.indented(|prose| {
        for (index, &Petal { key, cells, digits }) in petals.iter().enumerate() {
            prose.break_line();
            introduce_set(prose, letter(index), cells, digits);
            prose.say(format_args!(
                "if the stem is {key}, the set loses its {key} and needs all the rest"
            ));
        }
    });
    prose.say(format_args!("in every case, one of the sets holds a {digit}"));
    prose.conclude(&format!("a cell that sees all their {digit}s loses it, so"), effect);
}

pub fn sue_de_coq(prose: &mut Prose, line: &Subset, block: &Subset, effect: &Effect) {
    for (name, part) in [("line", line), ("box", block)] {
        prose.say(format_args!(
            "the {name} part is {}, which draws on the {} of {}",
            and(part.cells),
            and(part.digits),
            part.unit
        ));
    }
    let count = (line.cells | block.cells).len();
    if line.digits.len() + block.digits.len() > count {
        prose.say("a digit that fits only where the two parts overlap counts once");
    }
    prose.conclude(
        &format!("that is {0} digits for {0} cells, which need them all, so", number(count)),
        effect,
    );
}

pub fn bent_set(
    prose: &mut Prose,
    (cells, digits): (CellSet, DigitSet),
    digit: Digit,
    holders: CellSet,
    effect: &Effect,
) {
    prose.say(format_args!("{} can only be {}", and(cells), or(digits)));
    prose.say(format_args!(
        "the digits {} can fill just one of those cells each, as their places see each other, so one cell is left over",
        and(digits.without(digit))
    ));
    one_of_these(prose, holders, digit, effect);
}
