//! Fish: some base units each need the digit, and can have it only in as many cover units.

mod search;

use ninebit_core::{Digit, UnitKind};

use super::{Flow, GO_ON};
use crate::search::patterns::fish;
use crate::{Findings, Position};
pub use search::Shape;
use search::{Catch, FishSearch};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fins {
    None,
    /// Any fins at all.
    Some,
    /// Fins on a fish that is whole without them.
    Spare,
    /// Fins without which a base unit would have one place or none: a sashimi fish.
    Needed,
}

impl Fins {
    fn of(self, catch: &Catch, position: &Position) -> bool {
        match self {
            Self::None => catch.fins.is_empty(),
            _ if catch.fins.is_empty() => false,
            Self::Some => true,
            Self::Spare => !catch.is_sashimi(position),
            Self::Needed => catch.is_sashimi(position),
        }
    }
}

pub fn basic<const SIZE: usize>(position: &Position, found: &mut Findings<'_>) -> Flow {
    for digit in Digit::ALL {
        for kind in [UnitKind::Row, UnitKind::Column] {
            fish::scan(position, kind, digit, SIZE, |fish| found.pattern(&fish))?;
        }
    }
    GO_ON
}

/// A kind of fish, by its number of base units, its shape and its fins.
#[derive(Clone, Copy, Debug)]
pub struct Species(pub usize, pub Shape, pub Fins);

impl Species {
    pub fn find(self, position: &Position, found: &mut Findings<'_>) -> Flow {
        let mut reported = Vec::new();
        self.for_each_base(position, found, |catches, found| {
            for catch in catches.iter().filter(|catch| self.2.of(catch, position)) {
                // Boxes give endless variations on one fish.
                let effect = (catch.digit, catch.targets);
                if self.1 == Shape::Basic || !reported.contains(&effect) {
                    reported.push(effect);
                    found.pattern(catch)?;
                }
            }
            GO_ON
        })
    }

    /// Two finned fish with the same base, whose covers differ in one unit.
    pub fn siamese(self, position: &Position, found: &mut Findings<'_>) -> Flow {
        let mut reported = Vec::new();
        self.for_each_base(position, found, |catches, found| {
            for (index, first) in catches.iter().enumerate() {
                for second in &catches[index + 1..] {
                    let effect = (first.digit, first.targets | second.targets);
                    if (first.cover ^ second.cover).count_ones() == 2
                        && first.targets != second.targets
                        && [first, second].iter().all(|twin| Fins::Some.of(twin, position))
                        && [first, second].iter().any(|twin| self.2.of(twin, position))
                        && !reported.contains(&effect)
                    {
                        reported.push(effect);
                        found.several([first, second])?;
                    }
                }
            }
            GO_ON
        })
    }

    /// Visits the fish that remove something, grouped by their digit and base.
    fn for_each_base(
        self,
        position: &Position,
        found: &mut Findings<'_>,
        mut visit: impl FnMut(&[Catch], &mut Findings<'_>) -> Flow,
    ) -> Flow {
        let Self(size, shape, fins) = self;
        Digit::ALL.into_iter().try_for_each(|digit| {
            let search = FishSearch {
                digit,
                places: position.places(digit),
                removable: found.cache.unplaceable(digit),
                size,
                shape,
                has_fins: fins != Fins::None,
            };
            search.run(&mut |catches| {
                found.go_on()?;
                visit(catches, found)
            })
        })
    }
}
