//! Templates: the ways to place all nine copies of one digit.

use std::ops::ControlFlow;

use ninebit_core::{CellSet, UnitKind};

/// Visits each way to choose one of `open` in every row of `rows`, no two seeing each other.
pub fn extend(
    chosen: CellSet,
    open: CellSet,
    rows: &[CellSet],
    visit: &mut impl FnMut(CellSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some((&row, rest)) = rows.split_first() else { return visit(chosen) };
    (open & row)
        .iter()
        .try_for_each(|cell| extend(chosen.with(cell), open - cell.peers(), rest, visit))
}

/// The rows that have a place among `places`, the tightest first.
pub fn open_rows(places: CellSet) -> Vec<CellSet> {
    let rows = UnitKind::Row.units().into_iter().map(|row| row.cells() & places);
    let mut rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    rows.sort_by_key(|row| row.len());
    rows
}

/// The places that no template uses. No argument about one digit alone can remove any other.
pub fn unplaceable(places: CellSet) -> CellSet {
    let (rows, mut unused) = (open_rows(places), places);
    for cell in places {
        if unused.contains(cell) {
            let _ = extend(CellSet::EMPTY, places - cell.peers(), &rows, &mut |template| {
                unused -= template;
                ControlFlow::Break(())
            });
        }
    }
    unused
}
