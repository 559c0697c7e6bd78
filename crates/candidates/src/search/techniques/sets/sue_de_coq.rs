use ninebit_core::{CellSet, DigitSet, Unit, UnitKind};

use super::almost_locked::for_each_subset;
use crate::search::techniques::{Flow, GO_ON};
use crate::{Evidence, Findings, Position, Subset};

/// Cells where a line crosses a box, with more cells of the line and of the box, have exactly as
/// many digits to choose from as there are cells.
pub fn sue_de_coq(position: &Position, found: &mut Findings<'_>) -> Flow {
    let mut patterns = Vec::new();
    for block in UnitKind::Box.units() {
        for line in [UnitKind::Row, UnitKind::Column].into_iter().flat_map(UnitKind::units) {
            let crossing = position.blanks() & block.cells() & line.cells();
            if crossing.len() < 2 {
                continue;
            }
            for_each_subset(position, crossing, &mut |core, digits| {
                if core.len() >= 2 && digits.len() >= core.len() + 2 {
                    complete(position, core, digits, [line, block], &mut patterns);
                }
            });
        }
    }
    patterns.sort_by_key(|[line, block]| (line.cells | block.cells).len());
    for [line, block] in patterns {
        let cleared = |part: Subset| position.open(part.unit.cells() - part.cells, part.digits);
        found.remove(cleared(line).chain(cleared(block)), || Evidence::SueDeCoq { line, block })?;
    }
    GO_ON
}

/// Adds each way to use up the spare digits of `core` with an arm in the line and one in the box.
fn complete(
    position: &Position,
    core: CellSet,
    digits: DigitSet,
    units: [Unit; 2],
    patterns: &mut Vec<[Subset; 2]>,
) {
    let [line_arms, block_arms] = units.map(|unit| {
        let mut arms = Vec::new();
        for_each_subset(position, (position.blanks() & unit.cells()) - core, &mut |cells, own| {
            // The arm must take this many digits from the core, and leave it two for the other arm.
            let taken = cells.len().saturating_sub((own - digits).len());
            if taken > 0 && (digits - own).len() >= 2 {
                arms.push((Subset { unit, cells, digits: own }, taken));
            }
        });
        arms
    });
    for &(line, line_takes) in &line_arms {
        for &(block, block_takes) in &block_arms {
            if line_takes + block_takes + core.len() == digits.len()
                && !line.cells.intersects(block.cells)
                && !digits.intersects(line.digits & block.digits)
            {
                patterns.push([(line, block), (block, line)].map(|(arm, other)| Subset {
                    cells: arm.cells | core,
                    digits: arm.digits | (digits - other.digits),
                    ..arm
                }));
            }
        }
    }
}
