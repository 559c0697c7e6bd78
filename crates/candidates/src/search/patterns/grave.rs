//! The bivalue universal grave.

use ninebit_core::{Digit, Unit};

use crate::{Candidate, Position};

/// The candidates, in order, without which every blank would have two candidates and every digit
/// two places or none in each unit.
///
/// It finds those that some unit gives away: its digit has a wrong number of places there, and only
/// one of them has a candidate to spare.
pub(crate) fn extras(position: &Position) -> Option<Vec<Candidate>> {
    let is_even = |slots: &u16| *slots == 0 || (slots & (slots - 1)).is_power_of_two();
    let crowded = position.blanks() - position.cells_with(2);
    let mut extras = Vec::new();
    for unit in Unit::ALL {
        for (digit, _) in
            Digit::ALL.into_iter().zip(position.slots(unit)).filter(|(_, s)| !is_even(s))
        {
            let suspects = position.places_in(unit, digit) & crowded;
            suspects.first()?;
            extras.extend(suspects.single().map(|cell| Candidate::new(cell, digit)));
        }
    }
    extras.sort_unstable();
    extras.dedup();
    let mut grave = *position;
    extras.iter().for_each(|extra| grave.remove(extra.cell, extra.digit));
    let is_grave = grave.cells_with(2) == grave.blanks()
        && Unit::ALL.into_iter().all(|unit| grave.slots(unit).iter().all(is_even));
    (is_grave && !extras.is_empty()).then_some(extras)
}
