//! Deadly patterns of six or more cells, in which each unit has two of the cells or none.

use ninebit_core::{Cell, CellSet, DigitSet};

use super::deadly::Deadly;
use crate::Position;

/// Longer ones are too rare to look for, and too long to follow.
const LONGEST: usize = 12;

/// The loops that have a floor and a roof. The roof has two cells at most, or one extra digit.
pub fn all(position: &Position) -> Vec<Deadly> {
    let (mut loops, mut tried) = (Vec::new(), CellSet::EMPTY);
    for start in position.cells_with(2) {
        let digits = position.candidates(start);
        let usable =
            digits.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        // A loop is found from the first cell of its floor.
        let usable = viable(usable - tried);
        if usable.contains(start) && usable.len() >= 6 {
            LoopSearch { position, digits, usable, loops: &mut loops }
                .extend([CellSet::only(start), CellSet::EMPTY]);
        }
        tried.insert(start);
    }
    loops.sort_by_key(|found| found.cells.len());
    loops
}

/// Those of `cells` that could be on a loop, which needs a second cell in each of their units.
pub fn viable(mut cells: CellSet) -> CellSet {
    loop {
        let before = cells;
        for cell in before {
            if !cell.units().iter().all(|unit| unit.cells().intersects(cells.without(cell))) {
                cells.remove(cell);
            }
        }
        if cells == before {
            return cells;
        }
    }
}

struct LoopSearch<'a> {
    position: &'a Position,
    digits: DigitSet,
    /// The cells that have both digits.
    usable: CellSet,
    loops: &'a mut Vec<Deadly>,
}

impl LoopSearch<'_> {
    /// Goes on from the cells that would take the one digit and the other.
    fn extend(&mut self, sides: [CellSet; 2]) {
        let so_far = Deadly::new(self.position, sides[0] | sides[1], self.digits);
        if so_far.roof.len() > 2 && so_far.extra_digits.len() > 1 || so_far.cells.len() > LONGEST {
            return;
        }
        let mut units = so_far.cells.iter().flat_map(Cell::units);
        let Some(unit) = units.find(|unit| (unit.cells() & so_far.cells).len() == 1) else {
            if so_far.cells.len() > 4 && !so_far.roof.is_empty() {
                self.loops.push(so_far);
            }
            return;
        };
        let side = usize::from(unit.cells().intersects(sides[0]));
        for next in (unit.cells() & self.usable) - so_far.cells {
            if !next.peers().intersects(sides[side]) {
                let mut sides = sides;
                sides[side].insert(next);
                self.extend(sides);
            }
        }
    }
}
