use ninebit_core::{Digit, UnitKind};

use super::{Flow, GO_ON};
use crate::patterns::fish;
use crate::{Findings, Position};

pub fn basic<const SIZE: usize>(position: &Position, found: &mut Findings<'_>) -> Flow {
    for digit in Digit::ALL {
        for kind in [UnitKind::Row, UnitKind::Column] {
            fish::scan(position, kind, digit, SIZE, |fish| found.pattern(&fish))?;
        }
    }
    GO_ON
}
