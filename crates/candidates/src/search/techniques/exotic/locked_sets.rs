//! Naked subsets that span several units. Each digit of a unit can fill one cell. If some cells
//! have only as many of those to draw on as there are cells, they need them all.

use std::collections::BTreeMap;

use ninebit_core::{Cell, CellSet, Digit, DigitSet, UnitKind};

use super::cover;
use crate::model::bits;
use crate::search::techniques::{Flow, GO_ON};
use crate::{Evidence, Findings, Position, Subset};

/// How many rows by how many columns. Larger sets take too long to check by hand, or by the rule.
const SHAPES: [(u32, u32); 7] = [(3, 4), (4, 3), (4, 4), (3, 5), (5, 3), (4, 5), (5, 4)];

/// How many of the crossings of those lines may be filled.
const MOST_FILLED: usize = 1;

/// Four filled cells make a rectangle in four boxes. The set is the other cells of those boxes that
/// lie on its sides.
pub fn sk_loop(position: &Position, found: &mut Findings<'_>) -> Flow {
    let filled = !position.blanks();
    for first in filled {
        let is_opposite = |last: &Cell| {
            let [(a, b), (c, d)] = [first, *last].map(|it| (it.index() / 27, it.index() % 9 / 3));
            a < c && b < d
        };
        for last in filled.iter().filter(is_opposite) {
            let rows = first.row().cells() | last.row().cells();
            let columns = first.column().cells() | last.column().cells();
            let corners = rows & columns;
            let boxes: CellSet = corners.iter().flat_map(|corner| corner.block().cells()).collect();
            let cells = (rows | columns) & boxes & position.blanks();
            if corners.is_subset(filled) && cells.len() >= 14 {
                report(position, cells, found)?;
            }
        }
    }
    GO_ON
}

/// The set is the blanks where some rows cross some columns.
pub fn multi_sector(position: &Position, found: &mut Findings<'_>) -> Flow {
    let lines = |kind: UnitKind, count: u32| {
        let masks = (0..512_u16).filter(move |mask| mask.count_ones() == count);
        let cells =
            move |mask| bits(mask).fold(CellSet::EMPTY, |all, at| all | kind.units()[at].cells());
        Vec::from_iter(masks.map(cells))
    };
    for (height, width) in SHAPES {
        let all_columns = lines(UnitKind::Column, width);
        for rows in lines(UnitKind::Row, height) {
            let filled = rows - position.blanks();
            for &columns in all_columns.iter().filter(|&&it| (it & filled).len() <= MOST_FILLED) {
                report(position, (rows & columns) - filled, found)?;
            }
        }
    }
    GO_ON
}

fn report(position: &Position, cells: CellSet, found: &mut Findings<'_>) -> Flow {
    let Some(sets) = supply(position, cells) else { return GO_ON };
    let removals = sets.iter().flat_map(|set| position.open(set.unit.cells() - cells, set.digits));
    found.remove(removals, || Evidence::LockedSets { sets: sets.clone() })
}

/// The digits of each unit that `cells` draw on, if those are as many as the cells.
fn supply(position: &Position, cells: CellSet) -> Option<Vec<Subset>> {
    let places = Digit::ALL.map(|digit| position.places(digit) & cells);
    let least = places.map(cover::lower_bound);
    let mut spare = cells.len().checked_sub(least.iter().sum())?;
    let mut supply = BTreeMap::<_, DigitSet>::new();
    for ((digit, places), least) in Digit::ALL.into_iter().zip(places).zip(least) {
        let units = cover::smallest(places, least + spare)?;
        spare -= units.len() - least;
        units.into_iter().for_each(|unit| supply.entry(unit).or_default().insert(digit));
    }
    let sets = supply.into_iter().map(|(unit, digits)| Subset {
        unit,
        cells: cells & unit.cells(),
        digits,
    });
    (spare == 0).then(|| sets.collect())
}
