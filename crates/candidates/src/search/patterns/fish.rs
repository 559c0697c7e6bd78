//! Basic fish: rows against columns, with no fins.

use std::ops::ControlFlow;

use ninebit_core::{CellSet, Digit, Unit, UnitKind};

use super::Pattern;
use super::subsets::tight_sets;
use crate::model::bits;
use crate::{Candidate, Evidence, Position};

/// The places of `digit` in some lines of kind `kind` lie in as many crossing lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub digit: Digit,
    pub kind: UnitKind,
    /// Bit `i` is line `i + 1` of `kind`.
    pub base: u16,
    /// Bit `i` is crossing line `i + 1`.
    pub cover: u16,
}

/// The fish of `size` base lines of `kind` on `digit`, by ascending `base`.
#[inline]
pub(crate) fn scan<B>(
    position: &Position,
    kind: UnitKind,
    digit: Digit,
    size: usize,
    mut visit: impl FnMut(Fish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let masks = kind.units().map(|line| position.slots(line)[digit.index()]);
    tight_sets(&masks, size, |base, cover| visit(Fish { digit, kind, base, cover }))
}

impl Fish {
    fn base_units(&self) -> impl Iterator<Item = Unit> {
        bits(self.base).map(|line| self.kind.units()[line])
    }

    fn cover_units(&self) -> impl Iterator<Item = Unit> {
        let crossing = if self.kind == UnitKind::Row { UnitKind::Column } else { UnitKind::Row };
        bits(self.cover).map(move |line| crossing.units()[line])
    }

    /// Every cell of the base lines.
    pub fn base_cells(&self) -> CellSet {
        self.base_units().fold(CellSet::EMPTY, |cells, line| cells | line.cells())
    }

    /// Every cell of the cover lines.
    pub fn cover_cells(&self) -> CellSet {
        self.cover_units().fold(CellSet::EMPTY, |cells, line| cells | line.cells())
    }

    /// The cells that lose the digit.
    pub fn targets(&self, position: &Position) -> CellSet {
        position.places(self.digit) & (self.cover_cells() - self.base_cells())
    }
}

impl Pattern for Fish {
    fn removals(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        Candidate::across(self.targets(position), self.digit)
    }

    fn evidence(&self, position: &Position) -> Evidence {
        Evidence::Fish {
            digit: self.digit,
            base: self.base_units().collect(),
            cover: self.cover_units().collect(),
            cells: position.places(self.digit) & self.base_cells(),
            fins: CellSet::EMPTY,
        }
    }
}
