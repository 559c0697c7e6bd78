//! The built-in techniques. A finder reads a position and reports steps, and changes nothing.

mod catalogue;
mod chains;
mod colouring;
mod fish;
mod forcing;
mod grave;
mod intersections;
mod links;
mod rectangles;
mod sets;
mod single_digit;
mod singles;
mod subsets;
mod survey;
mod templates;
mod wings;

use ninebit_core::{Unit, UnitKind};

use crate::patterns::Pattern;
use crate::{Evidence, Findings};
pub(crate) use catalogue::CATALOGUE;
pub(crate) use survey::Survey;

/// Breaks when the caller has seen enough.
type Flow = std::ops::ControlFlow<()>;

const GO_ON: Flow = Flow::Continue(());

/// Boxes, rows, columns: the order in which players spot things.
fn units() -> impl Iterator<Item = Unit> {
    [UnitKind::Box, UnitKind::Row, UnitKind::Column].into_iter().flat_map(UnitKind::units)
}

/// Reports patterns that share most of their cells as one step.
fn several<'a>(
    found: &mut Findings<'_>,
    patterns: impl IntoIterator<Item = &'a (impl Pattern + 'a)>,
) -> Flow {
    let step = |pattern: &'a _| Pattern::step(pattern, found.technique, found.survey.position);
    let parts: Vec<_> = patterns.into_iter().filter_map(step).collect();
    let removals: Vec<_> = parts.iter().flat_map(|part| part.effect.removals()).copied().collect();
    found.remove(removals, || match <[_; 1]>::try_from(parts) {
        Ok([only]) => only.evidence,
        Err(parts) => Evidence::Several { parts },
    })
}
