//! Sentences for patterns that would allow a second solution.

use ninebit_core::{CellSet, DigitSet};

use super::phrases::{and, any_of, number, units};
use crate::{Candidate, Effect, Escape, Subset};

pub fn rectangle(
    cells: CellSet,
    digits: DigitSet,
    extras: &[Candidate],
    escape: &Escape,
    effect: &Effect,
) -> String {
    let danger = format!(
        "if {} held only {}, those digits could swap places and give a second solution",
        and(cells),
        and(digits),
    );
    match escape {
        Escape::Confined { digit, units: confining } => format!(
            "{danger}; the {digit} of {} must be in those cells, and {} would force exactly that pattern, so {effect}",
            confining.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and of "),
            any_of_these(effect),
        ),
        _ => format!("{danger}, so {}", way_out(extras, escape, effect)),
    }
}

pub fn grave(extras: &[Candidate], escape: &Escape, effect: &Effect) -> String {
    format!(
        "without {}, each blank would have two candidates and each candidate two places in every unit, which never gives just one solution, so {}",
        and(extras.iter().map(|extra| format!("the {} in {}", extra.digit, extra.cell))),
        way_out(extras, escape, effect),
    )
}

fn any_of_these(effect: &Effect) -> String {
    let removed = effect.removals().iter();
    super::phrases::or(removed.map(|removed| format!("{} in {}", removed.digit, removed.cell)))
}

fn way_out(extras: &[Candidate], escape: &Escape, effect: &Effect) -> String {
    let one_is_true = any_of(extras);
    match escape {
        Escape::Extras => format!("{one_is_true}, and {effect}"),
        Escape::NakedSubset(Subset { unit, cells, digits }) => {
            let corners: CellSet = extras.iter().map(|extra| extra.cell).collect();
            format!(
                "{one_is_true}; together with {}, that uses up {} in {unit}, so {effect}",
                and(*cells - corners),
                and(*digits),
            )
        }
        Escape::HiddenSubset(Subset { unit, cells, digits }) => format!(
            "{one_is_true}; in {unit}, {} fit only in {} and need the other {} of them, so {effect}",
            and(*digits),
            and(*cells | extras.iter().map(|extra| extra.cell).collect()),
            number(digits.len()),
        ),
        Escape::Confined { digit, units: confining } => format!(
            "{one_is_true}; the other cell must hold the {digit} of {}, so {effect}",
            units(confining),
        ),
    }
}
