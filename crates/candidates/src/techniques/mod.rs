//! The built-in techniques. A finder reads a position and reports steps, and changes nothing.

mod catalogue;
mod fish;
mod intersections;
mod singles;
mod subsets;
mod wings;

use ninebit_core::{Unit, UnitKind};

pub(crate) use catalogue::CATALOGUE;

/// Breaks when the caller has seen enough.
type Flow = std::ops::ControlFlow<()>;

const GO_ON: Flow = Flow::Continue(());

/// Boxes, rows, columns: the order in which players spot things.
fn units() -> impl Iterator<Item = Unit> {
    [UnitKind::Box, UnitKind::Row, UnitKind::Column].into_iter().flat_map(UnitKind::units)
}
