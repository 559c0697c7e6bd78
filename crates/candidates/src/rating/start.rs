//! Where the rating of a puzzle starts.

use ninebit_core::{Cell, CellSet, DigitSet, Marks, Start};

use crate::Position;

/// The position from which a puzzle is rated.
pub(super) fn start_position(start: Start<'_>) -> Position {
    match start {
        Start::Marks(marks) => position(marks),
        _ => start.into(),
    }
}

/// A cell with one candidate is a given, unless a peer still has that digit: then it is a naked
/// single, and placing it is a step. So a puzzle's pencil marks rate as the puzzle does. With
/// no marks at all, every such cell is a given.
fn position(marks: &Marks) -> Position {
    if Cell::ALL.iter().all(|&cell| marks[cell] == DigitSet::ALL || marks[cell].single().is_some())
    {
        return marks.into();
    }
    let is_pending = |&cell: &Cell| {
        marks[cell].len() == 1
            && cell.peers().iter().any(|peer| marks[peer].intersects(marks[cell]))
    };
    let pending: CellSet = Cell::ALL.into_iter().filter(is_pending).collect();
    let widened =
        Marks::from_fn(|cell| if pending.contains(cell) { DigitSet::ALL } else { marks[cell] });
    let mut position = Position::from(&widened);
    for cell in pending {
        (!marks[cell]).iter().for_each(|digit| position.remove(cell, digit));
    }
    position
}
