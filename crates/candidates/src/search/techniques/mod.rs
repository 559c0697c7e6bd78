//! The built-in techniques. A finder reads a position and reports steps, and changes nothing.

mod cache;
mod catalogue;
mod chains;
mod colouring;
mod exotic;
pub(crate) mod families;
mod fish;
mod forcing;
mod grave;
mod intersections;
mod links;
mod medusa;
mod rectangles;
mod row;
mod sets;
mod single_digit;
mod singles;
mod subsets;
mod technique;
mod templates;
mod wings;

use ninebit_core::{Unit, UnitKind};

pub(crate) use cache::{Links, SearchCache};
pub(crate) use catalogue::{CATALOGUE, built_in_name, row_of};
pub(crate) use chains::{chain_against, shortest_chains};
pub(crate) use row::Reach;
pub(crate) use technique::SolutionCache;
pub use technique::{Findings, Technique};

/// Breaks when the caller has seen enough.
type Flow = std::ops::ControlFlow<()>;

const GO_ON: Flow = Flow::Continue(());

/// Boxes, rows, columns: the order in which players spot things.
fn units() -> impl Iterator<Item = Unit> {
    [UnitKind::Box, UnitKind::Row, UnitKind::Column].into_iter().flat_map(UnitKind::units)
}
