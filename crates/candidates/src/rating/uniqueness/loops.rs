//! Unique rectangles, and the longer loops in which two digits could swap places.
//!
//! The scale meets them by a walk whose order and oversights are part of it, so it cannot use the
//! explainer's list of rectangles.

use ninebit_core::{Cell, CellSet, DigitSet, Unit, UnitKind};

use super::naked_subset;
use crate::model::names;
use crate::rating::RatedStep;
use crate::search::patterns::deadly::{Deadly, WayOut};
use crate::search::patterns::loops::viable;
use crate::search::patterns::scale;
use crate::{Effect, Escape, Position, Step, Subset};

const RECTANGLES: [&str; 4] = [
    names::UNIQUE_RECTANGLE_1,
    names::UNIQUE_RECTANGLE_2,
    names::UNIQUE_RECTANGLE_3,
    names::UNIQUE_RECTANGLE_4,
];
const LOOPS: [&str; 4] =
    [names::UNIQUE_LOOP_1, names::UNIQUE_LOOP_2, names::UNIQUE_LOOP_3, names::UNIQUE_LOOP_4];

/// The step with the lowest rating, then the lowest type, then the first found.
pub fn find(position: &Position) -> Option<RatedStep> {
    let bivalue = position.cells_with(2);
    let mut best = None;
    for start in bivalue {
        let pair = position.candidates(start);
        let usable = pair.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        let viable = viable(usable);
        if !viable.contains(start) {
            continue;
        }
        let walk = Walk { cells: CellSet::EMPTY, crowded: Vec::new(), units: [0; 2] };
        let mut search =
            LoopSearch { position, start, pair, usable, viable, walk, best: &mut best };
        search.enter(start, None, DigitSet::EMPTY);
    }
    best.map(|((rating, _), step)| RatedStep::new(rating, step))
}

struct LoopSearch<'a> {
    position: &'a Position,
    start: Cell,
    pair: DigitSet,
    /// The cells that have both digits.
    usable: CellSet,
    viable: CellSet,
    walk: Walk,
    /// With its rating and type.
    best: &'a mut Option<((f64, usize), Step)>,
}

/// The path so far.
struct Walk {
    cells: CellSet,
    /// Those that have extras, in path order.
    crowded: Vec<Cell>,
    /// Masks of the units that hold a cell at an even position, and at an odd one.
    units: [u32; 2],
}

impl LoopSearch<'_> {
    /// Goes on from `cell`, which was reached through a unit of kind `came_by`.
    ///
    /// `seen` gathers the extras of every cell looked at, entered or not. That is a quirk of the
    /// scale, which makes it miss some loops.
    fn enter(&mut self, cell: Cell, came_by: Option<UnitKind>, mut seen: DigitSet) {
        let parity = self.walk.cells.len() % 2;
        let units = cell.units().iter().fold(0, |units, unit| units | 1 << unit.index());
        if self.walk.units[parity] & units != 0 || !self.viable.contains(cell) {
            return;
        }
        self.walk.units[parity] ^= units;
        self.walk.cells.insert(cell);
        self.walk.crowded.extend(Some(cell).filter(|&cell| !self.extras(cell).is_empty()));
        for unit in scale::units_of(cell).into_iter().filter(|unit| Some(unit.kind()) != came_by) {
            for next in unit.cells() & self.usable {
                if next == self.start && self.walk.units[0] == self.walk.units[1] {
                    self.close();
                } else if !self.walk.cells.contains(next) {
                    let extras = self.extras(next);
                    seen |= extras;
                    if extras.is_empty() || self.walk.crowded.len() < 2 || seen.len() == 1 {
                        self.enter(next, Some(unit.kind()), seen);
                    }
                }
            }
        }
        self.walk.crowded.pop_if(|last| *last == cell);
        self.walk.cells.remove(cell);
        self.walk.units[parity] ^= units;
    }

    fn extras(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell) - self.pair
    }

    /// Offers the steps of the loop that the path has become.
    fn close(&mut self) {
        let position = self.position;
        // Written as sums, because the scale breaks ties by their rounding errors.
        let base = match self.walk.cells.len() {
            4 => 4.5,
            6 => 4.5 + 0.1,
            8 => 4.5 + 0.2,
            _ => 4.5 + 0.3 + 0.2,
        };
        let deadly = Deadly::new(position, self.walk.cells, self.pair);
        let Deadly { roof: crowded, extra_digits: extras, .. } = deadly;
        if crowded.len() == 1 {
            self.offer(&deadly, base, 1, deadly.lone_roof(position));
        } else {
            self.offer(&deadly, base, 2, deadly.lone_extra(position));
        }
        let &[first, second] = &self.walk.crowded[..] else { return };
        let shared = self.extras(first) & self.extras(second);
        for size in (extras.len()..=4).filter(|_| extras.len() >= 2) {
            for unit in scale::common_units(crowded) {
                let blanks = (position.blanks() & unit.cells()).len();
                if blanks >= 2 * size {
                    let way_out = naked_subset(position, unit, size, crowded, extras, shared);
                    self.offer(&deadly, base + (size - 1) as f64 * 0.1, 3, way_out);
                }
                if blanks > 2 * size {
                    let way_out = self.hidden_subset(unit, size, [first, second], extras);
                    self.offer(&deadly, base + (size - 2) as f64 * 0.1, 3, way_out);
                }
            }
        }
        let confined = |digit| deadly.confined_roof(position, digit, scale::common_units(crowded));
        self.offer(&deadly, base, 4, self.pair.iter().find_map(confined));
    }

    /// The pair and `size - 2` more digits have `size` places, if the two cells count as one.
    fn hidden_subset(
        &self,
        unit: Unit,
        size: usize,
        [first, second]: [Cell; 2],
        extras: DigitSet,
    ) -> Option<WayOut> {
        let places = |digit| self.position.places_in(unit, digit).without(second);
        let spare = self.position.digits_in(unit.cells()) - self.pair - extras;
        let choices = (0..=spare.bits()).map(DigitSet::from_bits_truncate);
        choices.filter(|more| more.is_subset(spare) && more.len() == size - 2).find_map(|more| {
            let digits = self.pair | more;
            let cells = digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | places(digit));
            let escape = Escape::HiddenSubset(Subset { unit, cells: cells.with(second), digits });
            let removals = self.position.open(cells.without(first), !digits);
            if cells.len() == size { WayOut::new(escape, removals) } else { None }
        })
    }

    fn offer(&mut self, deadly: &Deadly, rating: f64, kind: usize, way_out: Option<WayOut>) {
        let Some(WayOut { escape, removals }) = way_out else { return };
        if self.best.as_ref().is_none_or(|(rank, _)| (rating, kind) < *rank) {
            let technique = if deadly.cells.len() == 4 { RECTANGLES } else { LOOPS }[kind - 1];
            let evidence = deadly.evidence(self.position, escape);
            let step = Step { technique, evidence, effect: Effect::Remove(removals) };
            *self.best = Some(((rating, kind), step));
        }
    }
}
