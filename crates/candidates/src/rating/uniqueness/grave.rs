//! The four ways out of a bivalue universal grave.

use ninebit_core::{Cell, CellSet, DigitSet};

use super::naked_subset;
use crate::model::names;
use crate::rating::RatedStep;
use crate::search::patterns::deadly::WayOut;
use crate::search::patterns::grave;
use crate::search::patterns::scale;
use crate::{Candidate, Effect, Escape, Evidence, Position, Step};

pub fn find(position: &Position) -> Option<RatedStep> {
    let extras = grave::extras(position)?;
    let (rating, technique, WayOut { escape, removals }) = first_way_out(position, &extras)?;
    let evidence = Evidence::Grave { extras, escape };
    Some(RatedStep::new(rating, Step { technique, evidence, effect: Effect::Remove(removals) }))
}

fn first_way_out(position: &Position, extras: &[Candidate]) -> Option<(f64, &'static str, WayOut)> {
    let cells: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    if cells.len() == 1 {
        return Some((
            5.6,
            names::BUG_1,
            WayOut::new(Escape::Extras, position.open(cells, !digits))?,
        ));
    }
    if let Some(way_out) =
        digits.single().and_then(|digit| WayOut::shared_extra(position, cells, digit))
    {
        return Some((5.7, names::BUG_2, way_out));
    }
    if let Some(way_out) = confined(position, extras, cells, digits) {
        return Some((5.7, names::BUG_4, way_out));
    }
    scale::common_units(cells).flat_map(|unit| (2..=6).map(move |size| (unit, size))).find_map(
        |(unit, size)| {
            let way_out = naked_subset(position, unit, size, cells, digits, DigitSet::EMPTY)?;
            Some((5.7 + 0.1 * (size - 1) as f64, names::BUG_3, way_out))
        },
    )
}

/// One of two cells is an extra, and the other is the digit that only they have in their unit.
fn confined(
    position: &Position,
    extras: &[Candidate],
    cells: CellSet,
    digits: DigitSet,
) -> Option<WayOut> {
    let unit = scale::common_units(cells).next().filter(|_| cells.len() == 2)?;
    let shared = |common, cell: Cell| common & position.candidates(cell);
    let digit = cells.iter().fold(!digits, shared).single()?;
    let others = position.open(cells, !DigitSet::only(digit));
    WayOut::new(
        Escape::Confined { digit, units: vec![unit] },
        others.filter(|other| !extras.contains(other)),
    )
}
