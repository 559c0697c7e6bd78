//! The fewest units that hold some cells. A digit can go in no more of the cells than that.

use ninebit_core::{CellSet, Unit};

/// How many units it takes at least: as many as there are cells that do not see each other.
pub fn lower_bound(mut cells: CellSet) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.first() {
        cells -= cell.peers().with(cell);
        count += 1;
    }
    count
}

/// The fewest units that hold `cells`, if `most` will do.
pub fn smallest(cells: CellSet, most: usize) -> Option<Vec<Unit>> {
    (lower_bound(cells)..=most).find_map(|count| within(cells, count))
}

fn within(cells: CellSet, count: usize) -> Option<Vec<Unit>> {
    let Some(cell) = cells.first() else { return Some(Vec::new()) };
    (lower_bound(cells) <= count).then_some(())?;
    cell.units().into_iter().find_map(|unit| {
        let mut units = within(cells - unit.cells(), count - 1)?;
        units.push(unit);
        Some(units)
    })
}
