use super::{Flow, units};
use crate::search::patterns::singles;
use crate::{Evidence, Findings, Position};

pub fn full_house(position: &Position, found: &mut Findings<'_>) -> Flow {
    let mut singles = units().filter_map(|unit| Some((unit, singles::last_cell(position, unit)?)));
    singles.try_for_each(|(unit, single)| found.place([single], || Evidence::LastCell { unit }))
}

pub fn hidden(position: &Position, found: &mut Findings<'_>) -> Flow {
    units().try_for_each(|unit| {
        singles::hidden(position, unit)
            .try_for_each(|single| found.place([single], || Evidence::HiddenSingle { unit }))
    })
}

pub fn naked(position: &Position, found: &mut Findings<'_>) -> Flow {
    singles::naked(position).try_for_each(|single| found.place([single], || Evidence::NakedSingle))
}
