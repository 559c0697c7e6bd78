//! How long a person looks for the next singles.

use ninebit_core::{CellSet, Digit, Unit, UnitKind};

use crate::search::patterns::singles;
use crate::{Candidate, Position};

/// How likely a single is to catch the eye, against one that is hidden in a box.
const IN_LINE: f64 = 0.6;
const NAKED: f64 = 0.05;

/// What is added to the open singles, so that a lone naked one is slow to find but not endless.
const LUCK: f64 = 0.5;

/// A search among so many blanks, with one single open, is about one unit of scanning.
const USUAL_BLANKS: f64 = 40.0;

/// One round of singles.
pub struct Wave {
    /// The work of finding them.
    pub scanning: f64,
    /// Whether they were naked ones, which a player looks for only when no hidden one is left.
    pub is_naked: bool,
}

/// Fills all the singles of the plainest kind that `position` has, if it has any.
///
/// A person would take them one by one, in any order. Taking them together leaves no choice, so
/// equivalent puzzles come to the same figure.
pub fn fill_wave(position: &mut Position) -> Option<Wave> {
    let (mut plain, mut in_lines) = (Singles::default(), Singles::default());
    for unit in Unit::ALL {
        let is_plain =
            unit.kind() == UnitKind::Box || (position.blanks() & unit.cells()).single().is_some();
        let found = if is_plain { &mut plain } else { &mut in_lines };
        singles::hidden(position, unit).for_each(|single| found.add(single));
    }
    let naked = position.cells_with(1) - plain.cells - in_lines.cells;
    let open = plain.cells.len() as f64
        + IN_LINE * (in_lines.cells - plain.cells).len() as f64
        + NAKED * naked.len() as f64;

    let blanks = position.blanks().len();
    let is_naked = plain.cells.is_empty() && in_lines.cells.is_empty();
    if is_naked {
        singles::fill_naked_once(position);
    } else if plain.cells.is_empty() {
        in_lines.fill(position);
    } else {
        plain.fill(position);
    }
    let filled = blanks - position.blanks().len();
    // Both the places to try and the digits that are missing grow with the blanks.
    let emptiness = blanks as f64 / USUAL_BLANKS;
    let scanning = filled as f64 * emptiness * emptiness / (LUCK + open);
    (filled > 0).then_some(Wave { scanning, is_naked })
}

/// Some singles, each counted once however many units show it.
#[derive(Default)]
struct Singles {
    cells: CellSet,
    by_digit: [CellSet; 9],
}

impl Singles {
    fn add(&mut self, single: Candidate) {
        self.cells.insert(single.cell);
        self.by_digit[single.digit.index()].insert(single.cell);
    }

    fn fill(&self, position: &mut Position) {
        for (digit, cells) in Digit::ALL.into_iter().zip(self.by_digit) {
            cells.iter().for_each(|cell| position.place(cell, digit));
        }
    }
}
