//! The shared pattern searches, in the rating scale's order and with its limits. That order
//! defines the scale, so the explainer keeps an order of its own.

use std::convert::Infallible;
use std::ops::ControlFlow;

use ninebit_core::{Cell, CellSet, Digit, Unit, UnitKind};

use crate::Position;
use crate::model::names;
use crate::search::patterns::fish::{self, Fish};
use crate::search::patterns::locked::{self, Locked};
use crate::search::patterns::subsets::{self, Hidden, Naked};

/// Boxes, columns, rows.
pub fn units() -> impl Iterator<Item = Unit> {
    Unit::ALL.as_chunks::<9>().0.iter().rev().flatten().copied()
}

/// Box, row, column.
pub fn units_of(cell: Cell) -> [Unit; 3] {
    [cell.block(), cell.row(), cell.column()]
}

/// The units that hold all of `cells`: box, row, column.
pub fn common_units(cells: CellSet) -> impl Iterator<Item = Unit> + Clone {
    cells.first().into_iter().flat_map(units_of).filter(move |unit| cells.is_subset(unit.cells()))
}

/// The peers of `cell` that are `among` some cells: its box, the rest of its row, of its column.
pub fn peers(cell: Cell, among: CellSet) -> impl Iterator<Item = Cell> {
    let [block, row, column] = units_of(cell).map(|unit| unit.cells() & among.without(cell));
    block.iter().chain(row - block).chain(column - block)
}

/// How full the grid is. The scale skips a search where a smaller pattern would do the same.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// For each unit.
    blanks: [usize; 27],
    /// For each digit, how many are still to be placed.
    missing: [usize; 9],
}

impl Counts {
    pub fn new(position: &Position) -> Self {
        let mut counts = Self::near(position, CellSet::ALL);
        for digit in (!position.blanks()).iter().filter_map(|cell| position.grid().get(cell)) {
            counts.missing[digit.index()] = counts.missing[digit.index()].saturating_sub(1);
        }
        counts
    }

    /// For subsets alone. A unit with none of `cells` counts as full, and so is not searched.
    pub fn near(position: &Position, cells: CellSet) -> Self {
        let mut counts = Self { blanks: [0; 27], missing: [9; 9] };
        for unit in Unit::ALL.into_iter().filter(|unit| unit.cells().intersects(cells)) {
            counts.blanks[unit.index()] = (position.blanks() & unit.cells()).len();
        }
        counts
    }

    pub fn blanks(&self, unit: Unit) -> usize {
        self.blanks[unit.index()]
    }
}

/// Pointing, then claiming.
pub fn locked<B>(
    position: &Position,
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use UnitKind::{Box, Column, Row};
    [(Box, Column), (Box, Row), (Column, Box), (Row, Box)]
        .into_iter()
        .try_for_each(|(base, cover)| locked::scan(position, base, cover, &mut visit))
}

pub fn locked_name(locked: &Locked) -> &'static str {
    if locked.base.kind() == UnitKind::Box { names::POINTING } else { names::CLAIMING }
}

pub fn hidden<B>(
    position: &Position,
    counts: &Counts,
    size: usize,
    mut visit: impl FnMut(Hidden) -> ControlFlow<B>,
) -> ControlFlow<B> {
    units()
        .filter(|&unit| counts.blanks(unit) > 2 * size)
        .try_for_each(|unit| subsets::hidden(position, unit, size, &mut visit))
}

pub fn naked<B>(
    position: &Position,
    counts: &Counts,
    size: usize,
    mut visit: impl FnMut(Naked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    units()
        .filter(|&unit| counts.blanks(unit) >= 2 * size)
        .try_for_each(|unit| subsets::naked(position, unit, size, &mut visit))
}

/// The fish that remove something: in columns, then in rows; by base lines, then by digit.
pub fn fish<B>(
    position: &Position,
    counts: &Counts,
    size: usize,
    mut visit: impl FnMut(Fish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for kind in [UnitKind::Column, UnitKind::Row] {
        let mut found = Vec::new();
        for digit in Digit::ALL.into_iter().filter(|d| counts.missing[d.index()] >= 2 * size) {
            let ControlFlow::Continue(()) = fish::scan(position, kind, digit, size, |fish| {
                if !fish.targets(position).is_empty() {
                    found.push(fish);
                }
                ControlFlow::<Infallible>::Continue(())
            });
        }
        found.sort_by_key(|fish| fish.base);
        found.into_iter().try_for_each(&mut visit)?;
    }
    ControlFlow::Continue(())
}

/// Stops a scan at `found`, if it is something.
pub fn stop_at<T>(found: Option<T>) -> ControlFlow<T> {
    found.map_or(ControlFlow::Continue(()), ControlFlow::Break)
}
