//! Cells that can be filled at once.

use ninebit_core::{CellSet, DigitSet, Unit};

use crate::model::cell_at;
use crate::{Candidate, Position};

/// The only blank of `unit`, if it has one candidate.
#[inline]
pub(crate) fn last_cell(position: &Position, unit: Unit) -> Option<Candidate> {
    let cell = (position.blanks() & unit.cells()).single()?;
    Some(Candidate::new(cell, position.candidates(cell).single()?))
}

/// The digits with one place in `unit`.
#[inline]
pub(crate) fn hidden(position: &Position, unit: Unit) -> impl Iterator<Item = Candidate> + use<> {
    let slots = *position.slots(unit);
    // Without a branch for each digit, which could only be guessed.
    let is_single = |slots: u16| (slots != 0) & (slots & slots.wrapping_sub(1) == 0);
    let digits = (0..9).fold(0_u16, |all, digit| all | u16::from(is_single(slots[digit])) << digit);
    DigitSet::from_bits_truncate(digits).iter().map(move |digit| {
        Candidate::new(cell_at(unit, slots[digit.index()].trailing_zeros() as usize), digit)
    })
}

/// The blanks with one candidate.
#[inline]
pub(crate) fn naked(position: &Position) -> impl Iterator<Item = Candidate> + Clone {
    let single = |cell| Some(Candidate::new(cell, position.candidates(cell).first()?));
    position.cells_with(1).iter().filter_map(single)
}

/// Fills the naked singles that there are now, but for any whose digit an earlier one takes.
pub(crate) fn fill_naked_once(position: &mut Position) {
    for cell in position.cells_with(1) {
        if let Some(digit) = position.candidates(cell).first() {
            position.place(cell, digit);
        }
    }
}

/// Fills naked and hidden singles until there are none.
pub(crate) fn fill_all(position: &mut Position) {
    let mut before = CellSet::EMPTY;
    while before != position.blanks() {
        fill_hidden(position, &Unit::ALL);
        before = position.blanks();
        fill_naked_once(position);
    }
}

/// Fills the hidden singles of `units` until there are none. Their order makes no difference.
pub(crate) fn fill_hidden(position: &mut Position, units: &[Unit]) {
    let mut before = CellSet::EMPTY;
    while before != position.blanks() && !position.blanks().is_empty() {
        before = position.blanks();
        for &unit in units {
            hidden(position, unit).for_each(|single| position.place(single.cell, single.digit));
        }
    }
}
