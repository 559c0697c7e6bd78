//! Unique and avoidable rectangles, and the longer loops, type by type.

use ninebit_core::{Cell, CellSet, DigitSet, Unit};

use super::{Flow, GO_ON};
use crate::model::{bits, common_peers, common_units};
use crate::search::patterns::deadly::{Deadly, WayOut};
use crate::{Escape, Findings, Position, Subset};

/// Shows `take` each way out of one type that a rectangle may have.
type Rule = fn(&Deadly, &Position, &mut Take<'_>) -> Flow;

type Take<'a> = dyn FnMut(Option<WayOut>) -> Flow + 'a;

/// Applies `rule` to the rectangles whose corners are all blank.
pub fn unique(rule: Rule, position: &Position, found: &mut Findings<'_>) -> Flow {
    apply(rule, true, position, found)
}

/// Applies `rule` to the rectangles in which the player has filled some corners.
pub fn avoidable(rule: Rule, position: &Position, found: &mut Findings<'_>) -> Flow {
    apply(rule, false, position, found)
}

/// Applies `rule` to the loops of six cells or more.
pub fn looped(rule: Rule, position: &Position, found: &mut Findings<'_>) -> Flow {
    found.cache.loops().iter().try_for_each(|pattern| report(rule, pattern, position, found))
}

fn apply(rule: Rule, is_blank: bool, position: &Position, found: &mut Findings<'_>) -> Flow {
    let is_wanted = |rectangle: &&Deadly| rectangle.cells.is_subset(position.blanks()) == is_blank;
    let mut wanted = found.cache.rectangles().iter().filter(is_wanted);
    wanted.try_for_each(|rectangle| report(rule, rectangle, position, found))
}

fn report(rule: Rule, pattern: &Deadly, position: &Position, found: &mut Findings<'_>) -> Flow {
    rule(pattern, position, &mut |way_out| {
        let Some(WayOut { escape, removals }) = way_out else { return GO_ON };
        found.remove(removals, || pattern.evidence(position, escape))
    })
}

/// Two cells of a loop or more have the same one extra.
pub fn one_extra(pattern: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    take(pattern.lone_extra(position).filter(|_| pattern.roof.len() > 1))
}

/// The units that hold both cells of a roof of two.
fn roof_units(rectangle: &Deadly) -> impl Iterator<Item = Unit> {
    common_units(rectangle.roof).filter(|_| rectangle.roof.len() == 2)
}

/// One corner has extras, so it is one of them.
pub fn type_1(rectangle: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    take(rectangle.lone_roof(position))
}

/// Two corners of one side have the same one extra.
pub fn type_2(rectangle: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    take(roof_units(rectangle).next().and_then(|_| rectangle.lone_extra(position)))
}

/// The extras of one side act as one cell of a naked subset.
pub fn type_3(rectangle: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    let roof = rectangle.roof;
    for unit in roof_units(rectangle) {
        let others: Vec<_> = ((position.blanks() & unit.cells()) - roof).iter().collect();
        for choice in (1..1_u32 << others.len()).filter(|choice| choice.count_ones() <= 4) {
            let cells: CellSet = bits(choice).map(|index| others[index]).collect();
            let digits = position.digits_in(cells) | rectangle.extra_digits;
            let is_first_unit = common_units(cells | roof).next() == Some(unit);
            if digits.len() == cells.len() + 1
                && !digits.intersects(rectangle.digits)
                && is_first_unit
            {
                let escape = Escape::NakedSubset(Subset { unit, cells, digits });
                take(WayOut::new(escape, position.open(common_peers(cells | roof), digits)))?;
            }
        }
    }
    GO_ON
}

/// One of the digits must be in the side that has the extras, so the other cannot.
pub fn type_4(rectangle: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    let confined = |digit| rectangle.confined_roof(position, digit, roof_units(rectangle));
    rectangle.digits.iter().map(confined).try_for_each(take)
}

/// Two opposite corners, or three, have the same one extra.
pub fn type_5(rectangle: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    if common_units(rectangle.roof).next().is_some() {
        return GO_ON;
    }
    take(rectangle.lone_extra(position))
}

/// Two opposite corners have extras, and in two parallel sides a digit has no other place.
pub fn type_6(rectangle: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    if rectangle.roof.len() != 2 || roof_units(rectangle).next().is_some() {
        return GO_ON;
    }
    for digit in rectangle.digits {
        let sides = |side: fn(Cell) -> Unit| rectangle.roof.iter().map(side);
        let confines =
            |&side: &_| sides(side).all(|unit| rectangle.confines(position, digit, unit));
        if let Some(side) = [Cell::row, Cell::column].into_iter().find(confines) {
            let escape = Escape::Confined { digit, units: sides(side).collect() };
            take(WayOut::new(escape, position.open(rectangle.roof, DigitSet::only(digit))))?;
        }
    }
    GO_ON
}

/// In the row and column of the corner opposite a floor cell, a digit has no other place.
pub fn hidden(rectangle: &Deadly, position: &Position, take: &mut Take<'_>) -> Flow {
    let floor = rectangle.cells - rectangle.roof;
    for corner in
        rectangle.cells.iter().filter(|&corner| !floor.without(corner).is_subset(corner.peers()))
    {
        for digit in rectangle.digits {
            let units = [corner.row(), corner.column()];
            if units.iter().all(|&unit| rectangle.confines(position, digit, unit)) {
                let removals =
                    position.open(CellSet::only(corner), rectangle.digits.without(digit));
                take(WayOut::new(Escape::Confined { digit, units: units.into() }, removals))?;
            }
        }
    }
    GO_ON
}
