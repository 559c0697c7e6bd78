//! Sentences for patterns that would allow a second solution.

use ninebit_core::{CellSet, DigitSet};

use super::patterns::cleared_units;
use super::phrases::{and, any_of, cells_of, number, or, units};
use crate::{Candidate, Effect, Escape, Subset};

pub fn rectangle(
    cells: CellSet,
    digits: DigitSet,
    extras: &[Candidate],
    escape: &Escape,
    effect: &Effect,
) -> String {
    let danger = format!(
        "if {} (none of them a given) held only {}, those digits could swap places and give a second solution",
        and(cells),
        and(digits),
    );
    let Escape::Confined { digit, units } = escape else {
        return format!("{danger}, so {}", way_out(extras, escape, effect));
    };
    let floor = cells - cells_of(extras);
    format!(
        "{danger}; {} {} no other candidate, and the {digit} of {} must be in one of those cells, so {} would force exactly that pattern, and {effect}",
        and(floor),
        if floor.len() == 1 { "has" } else { "have" },
        units.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and of "),
        or(effect
            .removals()
            .iter()
            .map(|removed| format!("{} in {}", removed.digit, removed.cell))),
    )
}

pub fn grave(extras: &[Candidate], escape: &Escape, effect: &Effect) -> String {
    format!(
        "without {}, each blank would have two candidates and each candidate two places in every unit, which never gives just one solution, so {}",
        and(extras.iter().map(|extra| format!("the {} in {}", extra.digit, extra.cell))),
        way_out(extras, escape, effect),
    )
}

fn way_out(extras: &[Candidate], escape: &Escape, effect: &Effect) -> String {
    let (one_is_true, corners) = (any_of(extras), cells_of(extras));
    match escape {
        Escape::Extras if corners.len() == 1 && corners == cells_of(effect.removals()) => {
            format!(
                "{one_is_true}, and cannot be {}",
                or(effect.removals().iter().map(|removed| removed.digit))
            )
        }
        Escape::Extras => format!("{one_is_true}, and {effect}"),
        Escape::NakedSubset(Subset { cells, digits, .. }) => format!(
            "{one_is_true}; together with {}, that uses up {} in {}, so {effect}",
            and(*cells - corners),
            and(*digits),
            cleared_units(*cells | corners, effect),
        ),
        Escape::HiddenSubset(Subset { unit, cells, digits }) => format!(
            "{one_is_true}; the {} of {unit} fit only in {}, and need the other {} of those cells, so {effect}",
            and(*digits),
            and(*cells | corners),
            number(digits.len()),
        ),
        Escape::Confined { digit, units: confining } => {
            format!(
                "{one_is_true}; the other of those two cells must hold the {digit} of {}, so {effect}",
                units(confining)
            )
        }
    }
}
