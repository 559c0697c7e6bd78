use ninebit_core::UnitKind;

use super::{Flow, GO_ON, units};
use crate::model::{common_peers, common_units};
use crate::search::patterns::Pattern;
use crate::search::patterns::subsets::{self, Naked};
use crate::{Evidence, Findings, Position, Subset};

pub fn naked<const SIZE: usize>(position: &Position, found: &mut Findings<'_>) -> Flow {
    units().try_for_each(|unit| subsets::naked(position, unit, SIZE, |set| found.pattern(&set)))
}

pub fn hidden<const SIZE: usize>(position: &Position, found: &mut Findings<'_>) -> Flow {
    units().try_for_each(|unit| subsets::hidden(position, unit, SIZE, |set| found.pattern(&set)))
}

/// A naked subset that lies in a box and a line, and removes candidates from both.
pub fn locked<const SIZE: usize>(position: &Position, found: &mut Findings<'_>) -> Flow {
    UnitKind::Box.units().into_iter().try_for_each(|block| {
        subsets::naked(position, block, SIZE, |Naked(set)| {
            let removes =
                |&unit: &_| Naked(Subset { unit, ..set }).removals(position).next().is_some();
            if common_units(set.cells).filter(removes).count() < 2 {
                return GO_ON;
            }
            let removals = position.open(common_peers(set.cells), set.digits);
            found.remove(removals, || Evidence::NakedSubset(set))
        })
    })
}
