use super::{Flow, units};
use crate::patterns::singles;
use crate::{Evidence, Findings, Position};

pub fn full_house(position: &Position, found: &mut Findings<'_>) -> Flow {
    units().try_for_each(|unit| {
        found.place(singles::last_cell(position, unit), || Evidence::LastCell { unit })
    })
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
