//! The second rule, for uniqueness steps: digits that could be exchanged for others in their own
//! cells are not part of a solution that is the only one.

use ninebit_core::{CellSet, Digit, DigitSet, Unit};

use super::bad_step::{BadStep, require};
use super::choices::{Places, open_places};
use crate::{Candidate, Position};

/// Two `digits` in `cells` can change places if each unit has two of the cells or none, and the
/// puzzle allows either digit in each.
pub fn rectangle(position: &Position, cells: CellSet, digits: DigitSet) -> Result<Places, BadStep> {
    require(
        digits.len() == 2 && !cells.is_empty(),
        || "its pattern needs two digits and some cells",
    )?;
    let puzzle = position.puzzle();
    for cell in cells {
        require(digits.is_subset(puzzle[cell]), || {
            format!("the puzzle fixes {cell}, so no digits can change places there")
        })?;
    }
    for unit in Unit::ALL {
        let count = (cells & unit.cells()).len();
        require(matches!(count, 0 | 2), || {
            format!("{unit} has {count} of its pattern's cells, not 2")
        })?;
    }
    Ok(Digit::ALL.map(|digit| if digits.contains(digit) { cells } else { CellSet::EMPTY }))
}

/// If every blank has two candidates but for the `extras`, and every digit two places or none in
/// each unit, then the candidates that one solution leaves over make another.
pub fn grave(position: &Position, extras: &[Candidate]) -> Result<Places, BadStep> {
    let mut places = open_places(position);
    extras.iter().for_each(|extra| places[extra.digit.index()].remove(extra.cell));
    for cell in position.blanks() {
        let count = places.iter().filter(|cells| cells.contains(cell)).count();
        require(count == 2, || {
            format!("but for its extras, {cell} has {count} candidates, not 2")
        })?;
    }
    for (digit, cells) in Digit::ALL.into_iter().zip(places) {
        for unit in Unit::ALL {
            let count = (cells & unit.cells()).len();
            require(matches!(count, 0 | 2), || {
                format!("but for its extras, {digit} has {count} places in {unit}, not 2")
            })?;
        }
    }
    Ok(places)
}
