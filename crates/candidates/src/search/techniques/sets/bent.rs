use ninebit_core::{CellSet, Digit, DigitSet, UnitKind};

use crate::model::common_peers;
use crate::search::techniques::{Flow, GO_ON};
use crate::{Candidate, Evidence, Findings, Position};

const SIZE: usize = 4;

/// Four cells of a line and a box have four digits between them. If three of those can go in only
/// one cell each, the fourth is needed too.
pub fn wxyz_wing(position: &Position, found: &mut Findings<'_>) -> Flow {
    let mut seen = Vec::new();
    for block in UnitKind::Box.units() {
        let lines = [UnitKind::Row, UnitKind::Column].into_iter().flat_map(UnitKind::units);
        for line in lines.filter(|line| line.cells().intersects(block.cells())) {
            let pool = position.blanks() & (line.cells() | block.cells());
            grow(position, CellSet::EMPTY, DigitSet::EMPTY, pool, &mut |cells, digits| {
                let holders = |digit: Digit| position.places(digit) & cells;
                let is_loose = |&digit: &Digit| {
                    let places = holders(digit);
                    places.iter().any(|cell| !places.without(cell).is_subset(cell.peers()))
                };
                let loose: DigitSet = digits.iter().filter(is_loose).collect();
                let Some(digit) = loose.single().filter(|_| !seen.contains(&cells)) else {
                    return GO_ON;
                };
                seen.push(cells);
                let holders = holders(digit);
                let losers = Candidate::across(common_peers(holders), digit);
                found.remove(losers, || Evidence::BentSet { cells, digits, digit, holders })
            })?;
        }
    }
    GO_ON
}

/// Shows `visit` each way to fill up `cells` from `pool` that has as many digits as cells.
fn grow(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
    mut pool: CellSet,
    visit: &mut dyn FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    if cells.len() == SIZE {
        return if digits.len() == SIZE { visit(cells, digits) } else { GO_ON };
    }
    while let Some(cell) = pool.first() {
        pool.remove(cell);
        let digits = digits | position.candidates(cell);
        if digits.len() <= SIZE {
            grow(position, cells.with(cell), digits, pool, visit)?;
        }
    }
    GO_ON
}
