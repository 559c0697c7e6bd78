//! The rules that rely on there being one solution: some extra candidate must be true.

pub mod grave;
pub mod loops;

use std::array;
use std::ops::ControlFlow;

use ninebit_core::{CellSet, DigitSet, Unit};

use crate::model::{cell_at, cells_at};
use crate::search::patterns::deadly::WayOut;
use crate::search::patterns::scale::stop_at;
use crate::search::patterns::subsets::tight_sets;
use crate::{Escape, Position, Subset};

/// One of `cells` is one of `extras`, and so makes a naked subset of `size` with other cells of
/// `unit`. Those others must show all of its digits that are not `implied`.
fn naked_subset(
    position: &Position,
    unit: Unit,
    size: usize,
    cells: CellSet,
    extras: DigitSet,
    implied: DigitSet,
) -> Option<WayOut> {
    let stand_in = cells.first();
    let masks = array::from_fn(|slot| match cell_at(unit, slot) {
        cell if Some(cell) == stand_in => extras.bits(),
        cell if cells.contains(cell) => 0,
        cell => position.candidates(cell).bits(),
    });
    let found = tight_sets(&masks, size, |slots, digits| {
        let (members, digits) = (cells_at(unit, slots), DigitSet::from_bits_truncate(digits));
        let others = members - cells;
        if others == members || position.digits_in(others) | implied != digits {
            return ControlFlow::Continue(());
        }
        let escape = Escape::NakedSubset(Subset { unit, cells: others, digits });
        stop_at(WayOut::new(escape, position.open(unit.cells() - others - cells, digits)))
    });
    found.break_value()
}
