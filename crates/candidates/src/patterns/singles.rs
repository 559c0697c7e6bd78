//! Cells that can be filled at once.

use ninebit_core::{Digit, Unit};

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
pub(crate) fn hidden(position: &Position, unit: Unit) -> impl Iterator<Item = Candidate> {
    Digit::ALL
        .into_iter()
        .zip(position.slots(unit))
        .filter(|(_, slots)| slots.is_power_of_two())
        .map(move |(digit, slots)| {
            Candidate::new(cell_at(unit, slots.trailing_zeros() as usize), digit)
        })
}

/// The blanks with one candidate.
#[inline]
pub(crate) fn naked(position: &Position) -> impl Iterator<Item = Candidate> {
    let single = |cell| Some(Candidate::new(cell, position.candidates(cell).single()?));
    position.blanks().iter().filter_map(single)
}
