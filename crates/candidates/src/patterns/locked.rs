//! Pointing and claiming.

use std::ops::ControlFlow;

use ninebit_core::{CellSet, Digit, DigitSet, Unit, UnitKind};

use super::Pattern;
use crate::model::cell_at;
use crate::{Candidate, Evidence, Position};

/// The two or more places of `digit` in `base` all lie in `cover`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked {
    pub digit: Digit,
    pub base: Unit,
    pub cover: Unit,
}

/// Loops over the units of kind `base`, the units of kind `cover` that cross each, and the digits.
/// One of the kinds is the box.
#[inline]
pub(crate) fn scan<B>(
    position: &Position,
    base: UnitKind,
    cover: UnitKind,
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let thirds = match cover {
        UnitKind::Column => [[0, 3, 6], [1, 4, 7], [2, 5, 8]],
        UnitKind::Row | UnitKind::Box => [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
    };
    for base in base.units() {
        let cells = thirds.map(|third| third.map(|slot| position.candidates(cell_at(base, slot))));
        let present: [DigitSet; 3] = cells.map(|[a, b, c]| a | b | c);
        for (third, [a, b, c]) in cells.into_iter().enumerate() {
            let repeated = a & b | (a | b) & c;
            for digit in repeated - present[(third + 1) % 3] - present[(third + 2) % 3] {
                let cover = cell_at(base, thirds[third][0]).units()[cover as usize];
                visit(Locked { digit, base, cover })?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Locked {
    /// The cells that lose the digit.
    #[inline]
    pub fn targets(&self, position: &Position) -> CellSet {
        position.places_in(self.cover, self.digit) - self.base.cells()
    }
}

impl Pattern for Locked {
    fn removals(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        Candidate::across(self.targets(position), self.digit)
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let Self { digit, base, cover } = *self;
        Evidence::LockedCandidates { digit, base, cover, cells: position.places_in(base, digit) }
    }
}
