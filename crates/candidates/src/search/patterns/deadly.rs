//! Deadly patterns: cells around which two digits could swap places, and the ways out of them.
//!
//! If the solution had just those two digits there, swapping them would give a second one. So in a
//! puzzle with one solution, some cell holds another digit: an extra.

use std::sync::LazyLock;

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit};

use crate::model::common_peers;
use crate::{Candidate, Escape, Evidence, Position};

static CORNERS: LazyLock<Vec<([Cell; 4], CellSet)>> =
    LazyLock::new(|| corners().map(|corners| (corners, CellSet::from_iter(corners))).collect());

/// A rectangle in two boxes, or a longer loop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadly {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells that have extras. The others are the floor.
    pub roof: CellSet,
    pub extra_digits: DigitSet,
}

/// What follows from one of the extras being true.
pub(crate) struct WayOut {
    pub escape: Escape,
    /// In order, and never empty.
    pub removals: Vec<Candidate>,
}

impl WayOut {
    pub fn new(escape: Escape, removals: impl Iterator<Item = Candidate>) -> Option<Self> {
        let removals: Vec<_> = removals.collect();
        (!removals.is_empty()).then_some(Self { escape, removals })
    }

    /// One of `cells` is `digit`, so their common peers are not.
    pub fn shared_extra(position: &Position, cells: CellSet, digit: Digit) -> Option<Self> {
        let targets = position.places(digit) & common_peers(cells);
        Self::new(Escape::Extras, Candidate::across(targets, digit))
    }
}

impl Deadly {
    pub fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let has_extras = |&cell: &Cell| !position.candidates(cell).is_subset(digits);
        let roof: CellSet = cells.iter().filter(has_extras).collect();
        Self { cells, digits, roof, extra_digits: position.digits_in(roof) - digits }
    }

    /// The rectangles that could still take the deadly pattern, and have a floor and a roof.
    pub fn rectangles(position: &Position) -> Vec<Self> {
        let (marks, mut rectangles) = (position.marks(), Vec::new());
        let (givens, wide) = (
            position.givens().filled(),
            position.blanks() - position.cells_with(1) - position.cells_with(2),
        );
        for &(corners @ [a, b, c, d], cells) in CORNERS.iter() {
            if cells.intersects(givens) || cells.is_subset(wide) {
                continue;
            }
            let (falling, rising) = (marks[a] & marks[b], marks[c] & marks[d]);
            for (x, y) in falling.iter().flat_map(|x| rising.without(x).iter().map(move |y| (x, y)))
            {
                let digits = DigitSet::only(x).with(y);
                let is_repeat = x > y && digits.is_subset(falling & rising);
                // The swapped grid is a solution only if the puzzle allows it, which a given does not.
                let can_swap = cells.is_subset(position.allowed(x) & position.allowed(y));
                let has_floor = corners.iter().any(|&cell| marks[cell].is_subset(digits));
                if can_swap && !is_repeat && has_floor {
                    let rectangle = Self::new(position, cells, digits);
                    rectangles.extend(Some(rectangle).filter(|found| !found.roof.is_empty()));
                }
            }
        }
        rectangles
    }

    pub fn evidence(&self, position: &Position, escape: Escape) -> Evidence {
        let extras = position.open(self.roof, !self.digits).collect();
        Evidence::Rectangle { cells: self.cells, digits: self.digits, extras, escape }
    }

    /// Only one cell has extras, so it is one of them.
    pub fn lone_roof(&self, position: &Position) -> Option<WayOut> {
        self.roof.single()?;
        WayOut::new(Escape::Extras, position.open(self.roof, self.digits))
    }

    /// The roof has only one extra digit, so one of its cells is that.
    pub fn lone_extra(&self, position: &Position) -> Option<WayOut> {
        WayOut::shared_extra(position, self.roof, self.extra_digits.single()?)
    }

    /// In one of `units`, which hold a roof of two, `digit` has no other place. So neither cell is
    /// the other digit.
    pub fn confined_roof(
        &self,
        position: &Position,
        digit: Digit,
        mut units: impl Iterator<Item = Unit>,
    ) -> Option<WayOut> {
        let units = vec![units.find(|&unit| self.confines(position, digit, unit))?];
        let removals = position.open(self.roof, self.digits.without(digit));
        WayOut::new(Escape::Confined { digit, units }, removals)
    }

    /// Whether `digit` has places in `unit`, and all of them in the pattern.
    pub fn confines(&self, position: &Position, digit: Digit, unit: Unit) -> bool {
        let places = position.places_in(unit, digit);
        !places.is_empty() && places.is_subset(self.cells)
    }
}

/// The corners of every rectangle that lies in two boxes, one diagonal after the other.
fn corners() -> impl Iterator<Item = [Cell; 4]> {
    let pairs = || (0..9).flat_map(|low| (low + 1..9).map(move |high| (low, high)));
    pairs().flat_map(move |(top, bottom)| {
        let sides =
            pairs().filter(move |(left, right)| (top / 3 == bottom / 3) != (left / 3 == right / 3));
        sides.map(move |(left, right)| {
            [(top, left), (bottom, right), (top, right), (bottom, left)]
                .map(|(row, column)| Cell::ALL[9 * row + column])
        })
    })
}
