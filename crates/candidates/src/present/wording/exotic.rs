//! Sentences for the large patterns of the hardest puzzles.

use std::collections::BTreeSet;

use ninebit_core::{CellSet, DigitSet, Unit};

use super::phrases::{and, any_of, cells_of, number, or, units};
use super::prose::Prose;
use crate::present::parts;
use crate::{Candidate, Effect, Firework, Subset};

pub fn locked_sets(prose: &mut Prose, sets: &[Subset], effect: &Effect) {
    let cells: CellSet = sets.iter().flat_map(|set| set.cells).collect();
    let count = number(cells.len());
    prose.list(&format!("take the {count} cells"), cells, "take also");
    let supply = sets.iter().map(|set| format!("the {} of {}", and(set.digits), set.unit));
    prose.list("they can be filled only with", supply, "or with");
    prose.conclude(&format!("those are {count} digits, and the cells need them all, so"), effect);
}

pub fn fireworks(prose: &mut Prose, wings: CellSet, fireworks: &[Firework], effect: &Effect) {
    for &Firework { centre, digits } in fireworks {
        let (block, row, column) = (centre.block(), centre.row(), centre.column());
        prose.say(format_args!(
            "outside {block}, {row} and {column} have {} only in the wings {}",
            and(digits),
            and(wings)
        ));
        prose.say(format_args!(
            "so each of those digits is in a wing, or in the centre {centre}, where the lines cross"
        ));
    }
    let cells = fireworks.iter().fold(wings, |cells, firework| cells.with(firework.centre));
    let mut opening = format!("{0} digits fill those {0} cells", number(cells.len()));
    if !cells_of(effect.removals()).is_subset(cells) {
        opening += ", which puts each in that box on one of the lines";
    }
    prose.conclude(&(opening + ", so"), effect);
}

pub fn exocet(
    prose: &mut Prose,
    [base, targets]: [CellSet; 2],
    digits: DigitSet,
    lines: &[Unit],
    effect: &Effect,
) {
    prose.say(format_args!("the base is {}, which hold two of {}", and(base), and(digits)));
    prose.say(format_args!(
        "the crossing lines, {}, need three copies of each, and have room for only two outside {}",
        units(lines),
        boxes_of(base | targets)
    ));
    prose.say(format_args!(
        "so a digit of the base has its third copy in one of the targets, {}",
        and(targets)
    ));
    prose.conclude("those take the same two digits, so", effect);
}

pub fn tridagon(
    prose: &mut Prose,
    cells: CellSet,
    digits: DigitSet,
    extras: &[Candidate],
    effect: &Effect,
) {
    tridagon_extras(prose, cells, digits, extras);
    if extras != effect.placements() {
        prose.conclude("then", effect);
    }
}

/// Says why one of `extras` is true.
pub fn tridagon_extras(prose: &mut Prose, cells: CellSet, digits: DigitSet, extras: &[Candidate]) {
    let rising = parts::rising(cells);
    prose.say(format_args!("{} each have a diagonal, which may wrap round", boxes_of(cells)));
    prose.say(format_args!("{} are rising, and {} falling", and(rising), and(cells - rising)));
    prose.say(format_args!("they cannot all be {}", or(digits)));
    prose.say("neighbouring boxes need those digits in the same cyclic order, which an odd number of rising diagonals reverses");
    prose.say(format_args!("so an extra is true: {}", any_of(extras)));
}

fn boxes_of(cells: CellSet) -> String {
    let boxes = BTreeSet::from_iter(cells.iter().map(|cell| cell.block()));
    units(&Vec::from_iter(boxes))
}
