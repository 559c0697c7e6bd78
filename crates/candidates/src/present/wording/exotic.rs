//! Sentences for the large patterns of the hardest puzzles.

use ninebit_core::{CellSet, DigitSet, Unit};

use super::phrases::{and, any_of, cells_of, number, or, units};
use crate::{Candidate, Effect, Firework, Subset};

pub fn locked_sets(sets: &[Subset], effect: &Effect) -> String {
    let cells: CellSet = sets.iter().flat_map(|set| set.cells).collect();
    let supply = sets.iter().map(|set| format!("the {} of {}", and(set.digits), set.unit));
    format!(
        "the {} cells {} can be filled only with {}; those are {0} digits, so the cells need them all, and {effect}",
        number(cells.len()),
        and(cells),
        and(supply),
    )
}

pub fn fireworks(wings: CellSet, fireworks: &[Firework], effect: &Effect) -> String {
    let confined = |&Firework { centre, digits }: &Firework| {
        format!(
            "outside {}, {} and {} have {} only in {}, so each of those digits is there, or else in {centre} where the lines cross",
            centre.block(),
            centre.row(),
            centre.column(),
            and(digits),
            or(wings),
        )
    };
    let cells = fireworks.iter().fold(wings, |cells, firework| cells.with(firework.centre));
    let is_wider = !cells_of(effect.removals()).is_subset(cells);
    format!(
        "{}; so {} digits fill those {1} cells{}, and {effect}",
        Vec::from_iter(fireworks.iter().map(confined)).join("; likewise, "),
        number(cells.len()),
        if is_wider {
            ", one to a cell, which puts each in that box on one of the lines"
        } else {
            ""
        },
    )
}

pub fn exocet(
    base: CellSet,
    digits: DigitSet,
    targets: CellSet,
    lines: &[Unit],
    effect: &Effect,
) -> String {
    let boxes = Vec::from_iter(
        (base | targets).iter().map(|cell| cell.block()).collect::<std::collections::BTreeSet<_>>(),
    );
    format!(
        "{} hold two of {}; {} need three copies of each, and have room for only two outside {}; so whichever two digits those are, their third copies can only be in {}, and {effect}",
        and(base),
        and(digits),
        units(lines),
        units(&boxes),
        and(targets),
    )
}

pub fn tridagon(cells: CellSet, digits: DigitSet, extras: &[Candidate], effect: &Effect) -> String {
    let premise = tridagon_extras(cells, digits, extras);
    if extras == effect.placements() { premise } else { format!("{premise}, and {effect}") }
}

/// Why one of `extras` is true.
pub fn tridagon_extras(cells: CellSet, digits: DigitSet, extras: &[Candidate]) -> String {
    format!(
        "{} cannot all be {}: they make a diagonal in each of four boxes, neighbouring boxes need those digits in the same cyclic order, and an odd number of the diagonals rise, which reverses it; so {}",
        and(cells),
        or(digits),
        any_of(extras),
    )
}
