//! Sentences for patterns that would allow a second solution.

use ninebit_core::{CellSet, DigitSet};

use super::patterns::cleared_units;
use super::phrases::{and, cells_of, group, number, or, units};
use super::prose::Prose;
use crate::{Candidate, Effect, Escape, Subset};

pub fn rectangle(
    prose: &mut Prose,
    (cells, digits): (CellSet, DigitSet),
    extras: &[Candidate],
    escape: &Escape,
    effect: &Effect,
) {
    let (roof, both) = (cells_of(extras), and(digits));
    prose.say(format_args!("the floor is {}, with no digit but {both}", and(cells - roof)));
    prose.say(format_args!("the roof is {}, which can have those too", and(roof)));
    prose.say(format_args!(
        "none is a given, so if they all held only {both}, those digits could swap places and give a second solution"
    ));
    let Escape::Confined { digit, units } = escape else {
        return way_out(prose, extras, escape, effect);
    };
    let confining = Vec::from_iter(units.iter().map(ToString::to_string)).join(" and of ");
    prose.say(format_args!("the {digit} of {confining} must be in one of those cells"));
    let culprits =
        effect.removals().iter().map(|removed| format!("{} in {}", removed.digit, removed.cell));
    prose
        .conclude(&format!("a {} would then force exactly that pattern, so", or(culprits)), effect);
}

pub fn grave(prose: &mut Prose, extras: &[Candidate], escape: &Escape, effect: &Effect) {
    let named = extras.iter().map(|extra| format!("the {} in {}", extra.digit, extra.cell));
    prose.list("set aside", named, "also set aside");
    prose.say(
        "every blank would then have two candidates, and each candidate two places in every unit",
    );
    prose.say("such a grid never has just one solution");
    way_out(prose, extras, escape, effect);
}

fn way_out(prose: &mut Prose, extras: &[Candidate], escape: &Escape, effect: &Effect) {
    let corners = cells_of(extras);
    let claims = group(extras).map(|(cells, digits)| format!("{} is {}", or(cells), or(digits)));
    prose.say(format_args!("so {}", Vec::from_iter(claims).join(", or ")));
    let opening = match escape {
        Escape::Extras if extras == effect.placements() => return,
        Escape::Extras => "that means that".to_owned(),
        Escape::NakedSubset(Subset { cells, digits, .. }) => {
            let cleared = cleared_units(*cells | corners, effect);
            prose.say(format_args!(
                "together with {}, that uses up {} in {cleared}",
                and(*cells - corners),
                and(*digits)
            ));
            "so".to_owned()
        }
        Escape::HiddenSubset(Subset { unit, cells, digits }) => {
            prose.say(format_args!(
                "the {} of {unit} fit only in {}",
                and(*digits),
                and(*cells | corners)
            ));
            format!("they need the other {} of those cells, so", number(digits.len()))
        }
        Escape::Confined { digit, units: confining } => {
            format!(
                "the other of those two cells must hold the {digit} of {}, so",
                units(confining)
            )
        }
    };
    prose.conclude(&opening, effect);
}
