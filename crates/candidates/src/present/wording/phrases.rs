//! Lists and claims in the words of the built-in techniques, for the sentences of your own.
//!
//! ```
//! use ninebit_candidates::phrases;
//! use ninebit_core::{Cell, CellSet, Digit};
//!
//! let cells: CellSet = Cell::ALL[..3].iter().copied().collect();
//! assert_eq!(phrases::is(cells, Digit::ALL[4]), "r1c1, r1c2 or r1c3 is 5");
//! ```

use std::collections::BTreeMap;
use std::fmt::Display;

use ninebit_core::{CellSet, Digit, DigitSet, Unit, UnitKind};

use crate::model::names;
use crate::{Candidate, Effect};

/// `a, b and c`
pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

/// `a, b or c`
pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => rest.join(", ") + conjunction + last,
        _ => items.concat(),
    }
}

pub(crate) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

/// `items` in order, without repeats.
pub(crate) fn each_once<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

/// `rows 1 and 5`, or `row 1, row 5 and box 2`
pub fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] if units.iter().all(|unit| unit.kind() == first.kind()) => {
            let ending = if first.kind() == UnitKind::Box { "es" } else { "s" };
            format!("{}{ending} {}", first.kind(), and(units.iter().map(|unit| unit.number())))
        }
        _ => and(units),
    }
}

/// `rows 1 and 5` if `cells` are just some whole units, and otherwise `r1c1 and r1c2`.
pub fn region(cells: CellSet) -> String {
    let (mut whole, mut left) = (Vec::new(), cells);
    for unit in Unit::ALL {
        if unit.cells().is_subset(cells) && unit.cells().intersects(left) {
            whole.push(unit);
            left -= unit.cells();
        }
    }
    if left.is_empty() { units(&whole) } else { and(cells) }
}

/// `two`
pub fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `1 blank`, `2 passes`
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}

/// A technique's name within a sentence: `naked pair`, `finned X-wing`.
pub fn technique(name: &str) -> String {
    names::title(name)
}

/// `r1c1 is 5`, or `r1c1 or r1c2 is 5`
pub fn is(cells: CellSet, digit: Digit) -> String {
    format!("{} is {digit}", or(cells))
}

/// `r1c1 is not 5`, or `r1c1 and r1c2 are not 5`
pub fn is_not(cells: CellSet, digit: Digit) -> String {
    format!("{} {} not {digit}", and(cells), if cells.len() == 1 { "is" } else { "are" })
}

/// `r1c1 is 5`, or `r1c1 is not 5`
pub fn claim(Candidate { cell, digit }: Candidate, holds: bool) -> String {
    format!("{cell} is {}{digit}", if holds { "" } else { "not " })
}

/// `r1c1 is 5 or 6, or r1c2 is 7`
pub fn any_of(candidates: &[Candidate]) -> String {
    let claims =
        group(candidates).map(|(cells, digits)| format!("{} is {}", or(cells), or(digits)));
    claims.collect::<Vec<_>>().join(", or ")
}

/// `r1c1 is 5`, or `r1c1 and r1c2 cannot be 5 or 6, and r2c2 cannot be 5`
pub fn conclusion(effect: &Effect) -> String {
    match effect {
        Effect::Place(placed) => and(placed.iter().map(|&candidate| claim(candidate, true))),
        Effect::Remove(removed) => {
            let claims = group(removed)
                .map(|(cells, digits)| format!("{} cannot be {}", and(cells), or(digits)));
            list(claims, ", and ")
        }
    }
}

/// Gathers the cells that have the same digits, in the order of their first cells.
pub(super) fn group(candidates: &[Candidate]) -> impl Iterator<Item = (CellSet, DigitSet)> {
    let mut by_cell = BTreeMap::<_, DigitSet>::new();
    for candidate in candidates {
        by_cell.entry(candidate.cell).or_default().insert(candidate.digit);
    }
    let mut groups = Vec::<(CellSet, DigitSet)>::new();
    for (cell, digits) in by_cell {
        match groups.iter_mut().find(|group| group.1 == digits) {
            Some(group) => group.0.insert(cell),
            None => groups.push((CellSet::only(cell), digits)),
        }
    }
    groups.into_iter()
}
