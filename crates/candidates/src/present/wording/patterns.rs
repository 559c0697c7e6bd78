//! Sentences for patterns of a fixed shape.

use std::fmt;

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit};

use super::phrases::{and, cells_of, claim, is, number, or, units};
use crate::model::common_units;
use crate::{Candidate, Effect, Evidence, Subset};

/// The sentence for each digit that a single places. Most steps are singles, so it is written with
/// no strings in between.
pub struct Single<'a>(pub &'a Evidence, pub &'a Effect);

impl fmt::Display for Single<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Candidate { cell, digit }) in self.1.placements().iter().enumerate() {
            if index > 0 {
                f.write_str("; ")?;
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

pub fn locked(digit: Digit, base: Unit, cover: Unit, cells: CellSet, effect: &Effect) -> String {
    let places = or(cells);
    format!(
        "the {digit} of {base} must be in {places}, which makes it the {digit} of {cover} too, so {effect}"
    )
}

pub fn naked_subset(&Subset { cells, digits, .. }: &Subset, effect: &Effect) -> String {
    let cleared = cleared_units(cells, effect);
    let (cells, count, digits) = (and(cells), number(digits.len()), or(digits));
    format!(
        "{cells} can only be {digits}, which uses up those {count} digits in {cleared}, so {effect}"
    )
}

pub fn hidden_subset(&Subset { unit, cells, digits }: &Subset, effect: &Effect) -> String {
    let (count, cells, digits) = (number(cells.len()), and(cells), and(digits));
    format!(
        "the {digits} of {unit} fit only in {cells}, which fills those {count} cells, so {effect}"
    )
}

pub fn fish(
    digit: Digit,
    base: &[Unit],
    cover: &[Unit],
    cells: CellSet,
    fins: CellSet,
    effect: &Effect,
) -> String {
    let mut core = format!(
        "the {} {digit}s of {} must lie in {}, which leaves no other {digit} there",
        number(base.len()),
        units(base),
        units(cover),
    );
    if cells.intersects(cells_of(effect.removals())) {
        core += " and none where two of those cross";
    }
    if fins.is_empty() {
        format!("{core}, so {effect}")
    } else {
        format!("either {}, or {core}; either way, {effect}", is(fins, digit))
    }
}

pub fn wing(
    pivot: Cell,
    pivot_digits: DigitSet,
    [first, second]: &[Candidate; 2],
    digit: Digit,
    effect: &Effect,
) -> String {
    let mut holders = CellSet::only(first.cell).with(second.cell);
    if pivot_digits.contains(digit) {
        holders.insert(pivot);
    }
    format!(
        "{pivot} is {}; if it is {} then {} is {digit}, and if it is {} then {} is {digit}; so {}, and {effect}",
        or(pivot_digits),
        first.digit,
        first.cell,
        second.digit,
        second.cell,
        is(holders, digit),
    )
}

pub fn aligned_exclusion(cells: CellSet, excluders: CellSet, effect: &Effect) -> String {
    format!(
        "try every way to fill {} together, and drop those that repeat a digit in a unit or leave {} with no candidate; the rest show that {effect}",
        and(cells),
        or(excluders),
    )
}

pub fn templates(digit: Digit, count: usize, reserved: &[Candidate], effect: &Effect) -> String {
    let cells = cells_of(effect.placements()) | cells_of(effect.removals());
    let (ways, verdict) = match (count, effect) {
        (1, Effect::Place(_)) => ("is only one way".to_owned(), format!("it uses {}", and(cells))),
        (1, Effect::Remove(_)) => {
            ("is only one way".to_owned(), format!("it avoids {}", and(cells)))
        }
        (_, Effect::Place(_)) => {
            (format!("are {} ways", number(count)), format!("all use {}", and(cells)))
        }
        (_, Effect::Remove(_)) => {
            (format!("are {} ways", number(count)), format!("none uses {}", or(cells)))
        }
    };
    let taken = and(reserved.iter().map(|&other| claim(other, true)));
    let preface = match reserved {
        [] => String::new(),
        _ => format!(
            "listing the ways to place each of the other digits in turn shows that {taken}; then "
        ),
    };
    format!(
        "{preface}there {ways} to place all the missing {digit}s, one to a row, column and box, and {verdict}, so {effect}"
    )
}
