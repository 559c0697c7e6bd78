use ninebit_core::UnitKind;

use super::Flow;
use crate::search::patterns::locked;
use crate::{Findings, Position};

const LINES: [UnitKind; 2] = [UnitKind::Row, UnitKind::Column];

pub fn pointing(position: &Position, found: &mut Findings<'_>) -> Flow {
    LINES.into_iter().try_for_each(|line| {
        locked::scan(position, UnitKind::Box, line, |locked| found.pattern(&locked))
    })
}

pub fn claiming(position: &Position, found: &mut Findings<'_>) -> Flow {
    LINES.into_iter().try_for_each(|line| {
        locked::scan(position, line, UnitKind::Box, |locked| found.pattern(&locked))
    })
}
