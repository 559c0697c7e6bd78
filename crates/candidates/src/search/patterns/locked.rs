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

/// Those that remove something. Loops over the units of kind `base`, the units of kind `cover` that
/// cross each, and the digits. One of the kinds is the box.
#[inline]
pub(crate) fn scan<B>(
    position: &Position,
    base: UnitKind,
    cover: UnitKind,
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (is_pointing, is_across) = (base == UnitKind::Box, [base, cover].contains(&UnitKind::Row));
    let lines = if is_across { UnitKind::Row } else { UnitKind::Column }.units();
    // The digits in each third of each line, and those that may be locked: it has them twice or more.
    let ([mut present, mut locked], mut any) = ([[[DigitSet::EMPTY; 3]; 9]; 2], DigitSet::EMPTY);
    for (line, &unit) in lines.iter().enumerate() {
        for third in 0..3 {
            let digits = |slot| position.candidates(cell_at(unit, 3 * third + slot));
            let (a, b, c) = (digits(0), digits(1), digits(2));
            (present[line][third], locked[line][third]) = (a | b | c, a & b | (a | b) & c);
        }
    }

    for line in 0..9 {
        let [j, k] = [1, 2].map(|turn| line / 3 * 3 + (line + turn) % 3);
        for third in 0..3 {
            let in_line = present[line][(third + 1) % 3] | present[line][(third + 2) % 3];
            let in_box = present[j][third] | present[k][third];
            locked[line][third] &= if is_pointing { in_line - in_box } else { in_box - in_line };
            any |= locked[line][third];
        }
    }
    for index in 0..if any.is_empty() { 0 } else { 27 } {
        let (unit, crossing) = (index / 3, index % 3);
        let (line, third) = match (is_pointing, is_across) {
            (false, _) => (unit, crossing),
            (true, true) => (unit / 3 * 3 + crossing, unit % 3),
            (true, false) => (unit % 3 * 3 + crossing, unit / 3),
        };
        for digit in locked[line][third] {
            let units = cell_at(lines[line], 3 * third).units();
            visit(Locked { digit, base: units[base as usize], cover: units[cover as usize] })?;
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
