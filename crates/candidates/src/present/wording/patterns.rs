//! Sentences for patterns of a fixed shape.

use std::fmt;

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit};

use super::phrases::{and, cells_of, claim, is, number, or, units};
use super::prose::Prose;
use crate::model::common_units;
use crate::{Candidate, Effect, Evidence, Subset};

/// The sentence for each digit that a single places. Most steps are singles, so it is written with
/// no strings in between.
pub struct Single<'a>(pub &'a Evidence, pub &'a Effect);

impl fmt::Display for Single<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Candidate { cell, digit }) in self.1.placements().iter().enumerate() {
            if index > 0 {
                f.write_str(". ")?;
            }
            match self.0 {
                Evidence::LastCell { unit } => {
                    write!(f, "{cell} is the last blank in {unit}, so it is {digit}")
                }
                Evidence::HiddenSingle { unit } | Evidence::Direct { unit, .. } => {
                    write!(
                        f,
                        "{cell} is the only place left for {digit} in {unit}, so it is {digit}"
                    )
                }
                _ => write!(f, "{cell} has only one candidate left, so it is {digit}"),
            }?;
        }
        Ok(())
    }
}

/// The one or two units of `cells` that the removals need.
pub fn cleared_units(cells: CellSet, effect: &Effect) -> String {
    let losers = cells_of(effect.removals());
    match common_units(cells).find(|unit| losers.is_subset(unit.cells())) {
        Some(unit) => unit.to_string(),
        None => and(common_units(cells)),
    }
}

pub fn locked(
    prose: &mut Prose,
    digit: Digit,
    [base, cover]: [Unit; 2],
    cells: CellSet,
    effect: &Effect,
) {
    prose.say(format_args!("the {digit} of {base} must be in {}", or(cells)));
    prose.conclude(&format!("that makes it the {digit} of {cover} too, so"), effect);
}

pub fn naked_subset(prose: &mut Prose, &Subset { cells, digits, .. }: &Subset, effect: &Effect) {
    let (cleared, count) = (cleared_units(cells, effect), number(digits.len()));
    prose.say(format_args!("{} can only be {}", and(cells), or(digits)));
    prose.conclude(&format!("they use up those {count} digits in {cleared}, so"), effect);
}

pub fn hidden_subset(prose: &mut Prose, &Subset { unit, cells, digits }: &Subset, effect: &Effect) {
    prose.say(format_args!("the {} of {unit} fit only in {}", and(digits), and(cells)));
    prose.conclude(&format!("they fill those {} cells, so", number(cells.len())), effect);
}

pub fn fish(
    prose: &mut Prose,
    digit: Digit,
    [base, cover]: [&[Unit]; 2],
    [cells, fins]: [CellSet; 2],
    effect: &Effect,
) {
    let count = number(base.len());
    prose.say(format_args!("the base is {}, which need {count} {digit}s", units(base)));
    let mut result = format!("the base uses up every {digit} of the cover");
    if cells.intersects(cells_of(effect.removals())) {
        result += ", and has none where two of its units cross";
    }
    if fins.is_empty() {
        prose.say(format_args!("all their places lie in the cover, which is {}", units(cover)));
        return prose.conclude(&format!("{result}, so"), effect);
    }
    let (noun, any) = if fins.len() == 1 { ("fin", "the fin") } else { ("fins", "every fin") };
    prose.say(format_args!(
        "but for the {noun} in {}, their places lie in the cover, which is {}",
        and(fins),
        units(cover)
    ));
    prose.say(format_args!("either a fin is {digit}, or {result}"));
    prose.conclude(&format!("a cell of the cover that sees {any} loses either way, so"), effect);
}

pub fn wing(
    prose: &mut Prose,
    (pivot, pivot_digits): (Cell, DigitSet),
    pincers: &[Candidate; 2],
    digit: Digit,
    effect: &Effect,
) {
    prose.say(format_args!("the pivot {pivot} is {}", or(pivot_digits)));
    let mut holders: CellSet = pincers.iter().map(|pincer| pincer.cell).collect();
    prose.say(format_args!(
        "it sees the pincers {}, which each have {digit} and one of its other digits",
        and(holders)
    ));
    for pincer in pincers {
        prose
            .say(format_args!("if the pivot is {}, then {} is {digit}", pincer.digit, pincer.cell));
    }
    if pivot_digits.contains(digit) {
        holders.insert(pivot);
    }
    one_of_these(prose, holders, digit, effect);
}

/// Ends a step that has shown that one of `holders` is `digit`.
pub fn one_of_these(prose: &mut Prose, holders: CellSet, digit: Digit, effect: &Effect) {
    prose.say(format_args!("so {}", is(holders, digit)));
    let them = if holders.len() == 2 { "both" } else { "them all" };
    prose.conclude(&format!("a cell that sees {them} loses the {digit}, so"), effect);
}

pub fn aligned_exclusion(prose: &mut Prose, cells: CellSet, excluders: CellSet, effect: &Effect) {
    prose.say(format_args!("try every way to fill {} together", and(cells)));
    prose.say(format_args!(
        "drop those that repeat a digit in a unit, or leave {} with no candidate",
        or(excluders)
    ));
    prose.conclude("the rest show that", effect);
}

pub fn templates(
    prose: &mut Prose,
    digit: Digit,
    count: usize,
    reserved: &[Candidate],
    effect: &Effect,
) {
    if !reserved.is_empty() {
        let taken = reserved.iter().map(|&other| claim(other, true));
        prose.list(
            "listing the ways to place each other digit shows that",
            taken,
            "it also shows that",
        );
    }
    let ways =
        if count == 1 { "is only one way".into() } else { format!("are {} ways", number(count)) };
    prose.say(format_args!(
        "there {ways} to place all the missing {digit}s, one to a row, column and box"
    ));
    let opening = match effect {
        Effect::Place(_) => "a cell that every way uses must have it, so",
        Effect::Remove(_) => "a cell that no way uses cannot have it, so",
    };
    prose.conclude(opening, effect);
}
