use super::links::{Path, Strong, bivalues, is_weak};
use super::{Flow, GO_ON};
use crate::search::patterns::wings;
use crate::{Findings, Position};

pub fn xy(position: &Position, found: &mut Findings<'_>) -> Flow {
    wings::scan(position, 2, |wing| found.pattern(&wing))
}

pub fn xyz(position: &Position, found: &mut Findings<'_>) -> Flow {
    wings::scan(position, 3, |wing| found.pattern(&wing))
}

/// Two cells with the same two candidates, which a conjugate pair keeps from both being the first.
pub fn w(position: &Position, found: &mut Findings<'_>) -> Flow {
    let cells: Vec<_> = bivalues(position).collect();
    for (index, &first) in cells.iter().enumerate() {
        let is_twin =
            |twin: &&Strong| (twin.off.digit, twin.on.digit) == (first.off.digit, first.on.digit);
        for last in cells[index + 1..].iter().filter(is_twin).map(|twin| twin.reversed()) {
            let bridge = found.cache.conjugates(first.on.digit).iter().copied().find(|bridge| {
                is_weak(first.on, bridge.off)
                    && is_weak(bridge.on, last.off)
                    && !bridge.cells().intersects(first.cells() | last.cells())
            });
            if let Some(bridge) = bridge {
                found.pattern(&Path::open(position, vec![first, bridge, last]))?;
            }
        }
    }
    GO_ON
}
