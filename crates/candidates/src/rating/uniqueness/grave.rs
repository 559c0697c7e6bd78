//! The four ways out of a bivalue universal grave.

use ninebit_core::{Cell, CellSet, DigitSet};

use super::{Exit, exit, naked_subset, shared_extra};
use crate::patterns::grave;
use crate::patterns::subsets::open;
use crate::rating::{RatedStep, scans};
use crate::{Candidate, Effect, Escape, Evidence, Position, Step};

pub fn find(position: &Position) -> Option<RatedStep> {
    let extras = grave::extras(position)?;
    let (rating, technique, (escape, removals)) = way_out(position, &extras)?;
    let evidence = Evidence::Grave { extras, escape };
    Some(RatedStep::new(rating, Step { technique, evidence, effect: Effect::Remove(removals) }))
}

fn way_out(position: &Position, extras: &[Candidate]) -> Option<(f64, &'static str, Exit)> {
    let cells: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    if cells.len() == 1 {
        return Some((5.6, "bug-1", exit(Escape::Extras, open(position, cells, !digits))?));
    }
    if let Some(exit) = digits.single().and_then(|digit| shared_extra(position, cells, digit)) {
        return Some((5.7, "bug-2", exit));
    }
    if let Some(exit) = confined(position, extras, cells, digits) {
        return Some((5.7, "bug-4", exit));
    }
    scans::common_units(cells).flat_map(|unit| (2..=6).map(move |size| (unit, size))).find_map(
        |(unit, size)| {
            let exit = naked_subset(position, unit, size, cells, digits, DigitSet::EMPTY)?;
            Some((5.7 + 0.1 * (size - 1) as f64, "bug-3", exit))
        },
    )
}

/// One of two cells is an extra, and the other is the digit that only they have in their unit.
fn confined(
    position: &Position,
    extras: &[Candidate],
    cells: CellSet,
    digits: DigitSet,
) -> Option<Exit> {
    let unit = scans::common_units(cells).next().filter(|_| cells.len() == 2)?;
    let shared = |common, cell: Cell| common & position.candidates(cell);
    let digit = cells.iter().fold(!digits, shared).single()?;
    let others = open(position, cells, !DigitSet::only(digit));
    exit(
        Escape::Confined { digit, units: vec![unit] },
        others.filter(|other| !extras.contains(other)),
    )
}
