//! The textbook search: a free-digit mask per row, column and box, and the fewest candidates first.
//! It is named for the article on solving with bit masks that this project grew from.
//!
//! It shares no propagation with the fast engine, which makes it the reference in the tests.

use std::ops::ControlFlow;

use crate::search::is_cancelled;
use crate::{CancelToken, Cell, CellSet, Grid, Solution, Start, UnitMasks};

/// Shows each solution to `visit`, until that breaks or the search is cancelled.
pub(crate) fn search(
    start: Start<'_>,
    cancel: Option<&CancelToken>,
    visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>,
) {
    // Givens need no special case: they are cells with one candidate, so they are filled first.
    let _ = Backtracker { start, cancel, visit, grid: Grid::EMPTY }
        .fill(CellSet::ALL, UnitMasks::ALL_FREE);
}

struct Backtracker<'a> {
    start: Start<'a>,
    cancel: Option<&'a CancelToken>,
    visit: &'a mut dyn FnMut(&Solution) -> ControlFlow<()>,
    grid: Grid,
}

impl Backtracker<'_> {
    fn fill(&mut self, blanks: CellSet, masks: UnitMasks) -> ControlFlow<()> {
        if is_cancelled(self.cancel) {
            return ControlFlow::Break(());
        }
        let start = self.start;
        let candidates = |cell: Cell| masks.candidates(cell) & start.allowed(cell);
        // Of equal cells, `min_by_key` returns the first.
        let Some(cell) = blanks.iter().min_by_key(|&cell| candidates(cell).len()) else {
            return (self.visit)(&Solution { grid: self.grid });
        };
        for digit in candidates(cell) {
            let mut masks = masks;
            masks.take(cell, digit);
            self.grid.set(cell, Some(digit));
            self.fill(blanks.without(cell), masks)?;
        }
        ControlFlow::Continue(())
    }
}
