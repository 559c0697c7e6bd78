//! Unique and avoidable rectangles.
//!
//! If the solution had just two digits on four cells of two rows, two columns and two boxes, they
//! could swap places. So in a puzzle with one solution, some corner holds another digit: an extra.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit};

use super::{Flow, GO_ON};
use crate::patterns::subsets::open;
use crate::patterns::{bits, common_peers, common_units};
use crate::{Candidate, Escape, Evidence, Findings, Position, Subset};

pub struct Rectangle {
    cells: CellSet,
    digits: DigitSet,
    /// The corners that have extras. The others are the floor.
    roof: CellSet,
    extra_digits: DigitSet,
}

/// Draws the conclusions of one type from a rectangle.
type Rule = fn(&Rectangle, &mut Findings<'_>) -> Flow;

/// Applies `rule` to the rectangles whose corners are all blank.
pub fn unique(rule: Rule, position: &Position, found: &mut Findings<'_>) -> Flow {
    let is_blank = |rectangle: &&Rectangle| rectangle.cells.is_subset(position.blanks());
    found
        .survey
        .rectangles()
        .iter()
        .filter(is_blank)
        .try_for_each(|rectangle| rule(rectangle, found))
}

/// Applies `rule` to the rectangles in which the player has filled some corners.
pub fn avoidable(rule: Rule, position: &Position, found: &mut Findings<'_>) -> Flow {
    let is_begun = |rectangle: &&Rectangle| !rectangle.cells.is_subset(position.blanks());
    found
        .survey
        .rectangles()
        .iter()
        .filter(is_begun)
        .try_for_each(|rectangle| rule(rectangle, found))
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

impl Rectangle {
    /// The rectangles that could still take the deadly pattern, and have a floor and a roof.
    pub(super) fn all(position: &Position) -> Vec<Self> {
        let (marks, mut rectangles) = (position.marks(), Vec::new());
        for corners @ [a, b, c, d] in corners() {
            let (falling, rising) = (marks[a] & marks[b], marks[c] & marks[d]);
            for (x, y) in falling.iter().flat_map(|x| rising.without(x).iter().map(move |y| (x, y)))
            {
                let (cells, digits) = (CellSet::from_iter(corners), DigitSet::only(x).with(y));
                let roof: CellSet =
                    corners.into_iter().filter(|&cell| !marks[cell].is_subset(digits)).collect();
                let is_repeat = x > y && digits.is_subset(falling & rising);
                // The swapped grid is a solution only if the puzzle allows it, which a given does not.
                let can_swap = cells.is_subset(position.allowed(x) & position.allowed(y));
                if can_swap && !is_repeat && !roof.is_empty() && roof != cells {
                    rectangles.push(Self {
                        cells,
                        digits,
                        roof,
                        extra_digits: position.digits_in(roof) - digits,
                    });
                }
            }
        }
        rectangles
    }

    /// The units that hold both cells of a roof of two.
    fn roof_units(&self) -> impl Iterator<Item = Unit> {
        common_units(self.roof).filter(|_| self.roof.len() == 2)
    }

    fn is_confined(&self, position: &Position, digit: Digit, unit: Unit) -> bool {
        let places = position.places_in(unit, digit);
        !places.is_empty() && places.is_subset(self.cells)
    }

    fn remove(
        &self,
        found: &mut Findings<'_>,
        cells: CellSet,
        digits: DigitSet,
        escape: Escape,
    ) -> Flow {
        let position = found.survey.position;
        found.remove(Candidate::each(cells, digits), || Evidence::Rectangle {
            cells: self.cells,
            digits: self.digits,
            extras: open(position, self.roof, !self.digits).collect(),
            escape,
        })
    }

    fn remove_lone_extra(&self, found: &mut Findings<'_>) -> Flow {
        match self.extra_digits {
            extra if extra.len() == 1 => {
                self.remove(found, common_peers(self.roof), extra, Escape::Extras)
            }
            _ => GO_ON,
        }
    }
}

/// One corner has extras, so it is one of them.
pub fn type_1(rectangle: &Rectangle, found: &mut Findings<'_>) -> Flow {
    if rectangle.roof.len() != 1 {
        return GO_ON;
    }
    rectangle.remove(found, rectangle.roof, rectangle.digits, Escape::Extras)
}

/// Two corners of one side have the same one extra.
pub fn type_2(rectangle: &Rectangle, found: &mut Findings<'_>) -> Flow {
    rectangle.roof_units().take(1).try_for_each(|_| rectangle.remove_lone_extra(found))
}

/// The extras of one side act as one cell of a naked subset.
pub fn type_3(rectangle: &Rectangle, found: &mut Findings<'_>) -> Flow {
    let (position, roof) = (found.survey.position, rectangle.roof);
    for unit in rectangle.roof_units() {
        let others: Vec<_> = ((position.blanks() & unit.cells()) - roof).iter().collect();
        for choice in (1..1_u32 << others.len()).filter(|choice| choice.count_ones() <= 4) {
            let cells: CellSet = bits(choice).map(|index| others[index]).collect();
            let digits = position.digits_in(cells) | rectangle.extra_digits;
            let is_first_unit = common_units(cells | roof).next() == Some(unit);
            if digits.len() == cells.len() + 1
                && !digits.intersects(rectangle.digits)
                && is_first_unit
            {
                let escape = Escape::NakedSubset(Subset { unit, cells, digits });
                rectangle.remove(found, common_peers(cells | roof), digits, escape)?;
            }
        }
    }
    GO_ON
}

/// One of the digits must be in the side that has the extras, so the other cannot.
pub fn type_4(rectangle: &Rectangle, found: &mut Findings<'_>) -> Flow {
    for digit in rectangle.digits {
        if let Some(unit) = rectangle
            .roof_units()
            .find(|&unit| rectangle.is_confined(found.survey.position, digit, unit))
        {
            let escape = Escape::Confined { digit, units: vec![unit] };
            rectangle.remove(found, rectangle.roof, rectangle.digits.without(digit), escape)?;
        }
    }
    GO_ON
}

/// Two opposite corners, or three, have the same one extra.
pub fn type_5(rectangle: &Rectangle, found: &mut Findings<'_>) -> Flow {
    if common_units(rectangle.roof).next().is_some() {
        return GO_ON;
    }
    rectangle.remove_lone_extra(found)
}

/// Two opposite corners have extras, and in two parallel sides a digit has no other place.
pub fn type_6(rectangle: &Rectangle, found: &mut Findings<'_>) -> Flow {
    if rectangle.roof.len() != 2 || rectangle.roof_units().next().is_some() {
        return GO_ON;
    }
    for digit in rectangle.digits {
        let sides = |side: fn(Cell) -> Unit| rectangle.roof.iter().map(side);
        let confines = |&side: &_| {
            sides(side).all(|unit| rectangle.is_confined(found.survey.position, digit, unit))
        };
        if let Some(side) = [Cell::row, Cell::column].into_iter().find(confines) {
            let escape = Escape::Confined { digit, units: sides(side).collect() };
            rectangle.remove(found, rectangle.roof, DigitSet::only(digit), escape)?;
        }
    }
    GO_ON
}

/// In the row and column of the corner opposite a floor cell, a digit has no other place.
pub fn hidden(rectangle: &Rectangle, found: &mut Findings<'_>) -> Flow {
    let floor = rectangle.cells - rectangle.roof;
    for corner in
        rectangle.cells.iter().filter(|&corner| !floor.without(corner).is_subset(corner.peers()))
    {
        for digit in rectangle.digits {
            let units = [corner.row(), corner.column()];
            if units.iter().all(|&unit| rectangle.is_confined(found.survey.position, digit, unit)) {
                let escape = Escape::Confined { digit, units: units.into() };
                rectangle.remove(
                    found,
                    CellSet::only(corner),
                    rectangle.digits.without(digit),
                    escape,
                )?;
            }
        }
    }
    GO_ON
}
