//! The rules that rely on there being one solution: some extra candidate must be true.

pub mod grave;
pub mod loops;

use std::array;
use std::ops::ControlFlow;

use ninebit_core::{CellSet, Digit, DigitSet, Unit};

use super::scans::stop_at;
use crate::patterns::subsets::{open, tight_sets};
use crate::patterns::{cell_at, cells_at, common_peers};
use crate::{Candidate, Escape, Position, Subset};

/// A way out, and the candidates that it removes, of which there is at least one.
type Exit = (Escape, Vec<Candidate>);

fn exit(escape: Escape, removals: impl Iterator<Item = Candidate>) -> Option<Exit> {
    let removals: Vec<_> = removals.collect();
    (!removals.is_empty()).then_some((escape, removals))
}

/// One of `cells` is `digit`, so their common peers are not.
fn shared_extra(position: &Position, cells: CellSet, digit: Digit) -> Option<Exit> {
    exit(Escape::Extras, Candidate::across(position.places(digit) & common_peers(cells), digit))
}

/// One of `cells` is one of `extras`, and so makes a naked subset of `size` with other cells of
/// `unit`. Those others must show all of its digits that are not `implied`.
fn naked_subset(
    position: &Position,
    unit: Unit,
    size: usize,
    cells: CellSet,
    extras: DigitSet,
    implied: DigitSet,
) -> Option<Exit> {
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
        stop_at(exit(escape, open(position, unit.cells() - others - cells, digits)))
    });
    found.break_value()
}
