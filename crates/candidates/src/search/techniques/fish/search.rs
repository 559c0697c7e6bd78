//! The search for fish of any shape, with or without fins.
//!
//! For each choice of base units, take the first place that is not yet dealt with, and either cover
//! it with one of its three units or call it a fin. A removal must see every fin, so each fin
//! shrinks the set of possible removals, and the search backs up when that is empty.

use ninebit_core::{CellSet, Digit, Unit, UnitKind};

use crate::model::{bits, common_peers};
use crate::search::patterns::Pattern;
use crate::search::techniques::{Flow, GO_ON};
use crate::{Candidate, Evidence, Position};

/// Which units a fish is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Rows against columns.
    Basic,
    /// Rows and boxes against columns and boxes.
    Franken,
    /// Any other mixture.
    Mutant,
}

/// Bit `i` is `Unit::ALL[i]`.
type UnitSet = u32;

const ROWS: UnitSet = 0o777;
const COLUMNS: UnitSet = ROWS << 9;
const BOXES: UnitSet = ROWS << 18;

const MAX_FINS: usize = 5;
/// Of those, the most that may lie in two base units.
const MAX_INNER_FINS: usize = 2;

fn members(units: UnitSet) -> impl Iterator<Item = Unit> {
    bits(units).map(|index| Unit::ALL[index])
}

/// A fish, finished or under construction.
#[derive(Clone, Copy, Debug)]
pub struct Catch {
    pub digit: Digit,
    pub base: UnitSet,
    pub cover: UnitSet,
    /// The places of the digit in the base units, fins included.
    places: CellSet,
    pub fins: CellSet,
    /// The cells that lose the digit or, until the fish is finished, that still might.
    pub targets: CellSet,
}

impl Catch {
    pub fn is_sashimi(&self, position: &Position) -> bool {
        members(self.base).any(|unit| (position.places_in(unit, self.digit) - self.fins).len() < 2)
    }

    fn shape(&self) -> Shape {
        let fits = |extra: UnitSet| {
            [(ROWS, COLUMNS), (COLUMNS, ROWS)].into_iter().any(|(base, cover)| {
                self.base & !(base | extra) == 0 && self.cover & !(cover | extra) == 0
            })
        };
        match (fits(0), fits(BOXES)) {
            (true, _) => Shape::Basic,
            (false, true) => Shape::Franken,
            (false, false) => Shape::Mutant,
        }
    }
}

impl Pattern for Catch {
    fn removals(&self, _: &Position) -> impl Iterator<Item = Candidate> {
        Candidate::across(self.targets, self.digit)
    }

    fn evidence(&self, _: &Position) -> Evidence {
        Evidence::Fish {
            digit: self.digit,
            base: members(self.base).collect(),
            cover: members(self.cover).collect(),
            cells: self.places - self.fins,
            fins: self.fins,
        }
    }
}

pub struct FishSearch {
    pub digit: Digit,
    pub places: CellSet,
    /// The only cells that any fish could take the digit from.
    pub removable: CellSet,
    pub size: usize,
    pub shape: Shape,
    pub has_fins: bool,
}

impl FishSearch {
    /// Visits all the fish of one base at a time.
    pub fn run(&self, visit: &mut dyn FnMut(&[Catch]) -> Flow) -> Flow {
        if self.removable.is_empty() {
            return GO_ON;
        }
        let open = Unit::ALL.into_iter().filter(|unit| (self.places & unit.cells()).len() > 1);
        let open = open.fold(0, |units, unit| units | 1 << unit.index());
        let sides: &[_] = match self.shape {
            Shape::Basic => &[(ROWS, COLUMNS), (COLUMNS, ROWS)],
            Shape::Franken => &[(ROWS | BOXES, COLUMNS | BOXES), (COLUMNS | BOXES, ROWS | BOXES)],
            Shape::Mutant => &[(UnitSet::MAX, UnitSet::MAX)],
        };
        let (digit, places, fins) = (self.digit, CellSet::EMPTY, CellSet::EMPTY);
        let start = Catch { digit, base: 0, cover: 0, places, fins, targets: self.removable };
        sides
            .iter()
            .try_for_each(|&(bases, covers)| self.add_base(start, bases & open, covers, visit))
    }

    fn add_base(
        &self,
        fish: Catch,
        bases: UnitSet,
        covers: UnitSet,
        visit: &mut dyn FnMut(&[Catch]) -> Flow,
    ) -> Flow {
        if fish.base.count_ones() as usize == self.size {
            let mut catches = Vec::new();
            self.add_cover(fish, fish.places - fish.fins, covers & !fish.base, &mut catches);
            return visit(&catches);
        }
        for unit in members(bases) {
            let places = self.places & unit.cells();
            // A place in two base units would serve both, so it counts as a fin.
            let shared = places & fish.places;
            let next = Catch {
                base: fish.base | 1 << unit.index(),
                places: fish.places | places,
                fins: fish.fins | shared,
                targets: fish.targets & common_peers(shared),
                ..fish
            };
            let may_share = self.has_fins && next.fins.len() <= MAX_INNER_FINS;
            if !next.targets.is_empty()
                && (shared.is_empty() || may_share)
                && !self.is_too_wide(&next)
            {
                self.add_base(next, bases & (!1 << unit.index()), covers, visit)?;
            }
        }
        GO_ON
    }

    /// Whether the places of a basic fish lie in too many lines to be covered. Its fins share a box, so
    /// they take up two more lines at most.
    fn is_too_wide(&self, fish: &Catch) -> bool {
        let covers = if fish.base & ROWS == 0 { UnitKind::Row } else { UnitKind::Column };
        let lines = || {
            covers.units().into_iter().filter(|line| line.cells().intersects(fish.places)).count()
        };
        self.shape == Shape::Basic && lines() > self.size + 2
    }

    fn add_cover(
        &self,
        mut fish: Catch,
        mut bare: CellSet,
        mut covers: UnitSet,
        catches: &mut Vec<Catch>,
    ) {
        let is_full = fish.cover.count_ones() as usize == self.size;
        while let Some(cell) = bare.first() {
            for unit in cell.units() {
                let bit = 1 << unit.index();
                if !is_full && covers & bit != 0 {
                    covers &= !bit;
                    let next = Catch { cover: fish.cover | bit, ..fish };
                    self.add_cover(next, bare - unit.cells(), covers, catches);
                }
            }
            bare.remove(cell);
            fish.fins.insert(cell);
            fish.targets &= cell.peers();
            if !self.has_fins || fish.targets.is_empty() || fish.fins.len() > MAX_FINS {
                return;
            }
        }
        if is_full && fish.shape() == self.shape {
            let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
            for unit in members(fish.cover) {
                twice |= once & unit.cells();
                once |= unit.cells();
            }
            fish.targets &= (once - fish.places) | twice;
            catches.extend((!fish.targets.is_empty()).then_some(fish));
        }
    }
}
