use super::Flow;
use crate::patterns::wings;
use crate::{Findings, Position};

pub fn xy(position: &Position, found: &mut Findings<'_>) -> Flow {
    wings::scan(position, 2, |wing| found.pattern(&wing))
}

pub fn xyz(position: &Position, found: &mut Findings<'_>) -> Flow {
    wings::scan(position, 3, |wing| found.pattern(&wing))
}
