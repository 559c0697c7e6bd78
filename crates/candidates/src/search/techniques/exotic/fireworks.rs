//! Take a row and a column. If a digit is in the box where they cross in both, it is in the very
//! cell where they cross. So if each has just one place for it outside that box, its *wing*, the
//! digit is in one of three cells.

use ninebit_core::{Cell, CellSet, DigitSet};

use crate::search::techniques::{Flow, GO_ON};
use crate::{Candidate, Evidence, Findings, Firework, Position};

/// Three digits share the three cells, and fill them.
pub fn triple_firework(position: &Position, found: &mut Findings<'_>) -> Flow {
    for (wings, firework @ Firework { centre, digits }) in all(position, 3) {
        // No digit can be in both wings, so each is in the box on one of the two lines.
        let corners = centre.block().cells() - centre.row().cells() - centre.column().cells();
        let removals =
            position.open(wings.with(centre), !digits).chain(position.open(corners, digits));
        found.remove(removals, || Evidence::Fireworks { wings, fireworks: vec![firework] })?;
    }
    GO_ON
}

/// Two fireworks of two digits each have the same wings, so the four digits fill the four cells.
pub fn quadruple_firework(position: &Position, found: &mut Findings<'_>) -> Flow {
    let doubles = all(position, 2);
    for (index, &(wings, first)) in doubles.iter().enumerate() {
        for &(_, second) in doubles[..index].iter().filter(|other| other.0 == wings) {
            if !first.digits.intersects(second.digits) {
                let fireworks = [second, first];
                let centres =
                    fireworks.map(|it| Candidate::each(CellSet::only(it.centre), !it.digits));
                let others = position.open(wings, !(first.digits | second.digits));
                let evidence = || Evidence::Fireworks { wings, fireworks: fireworks.into() };
                found.remove(centres.into_iter().flatten().chain(others), evidence)?;
            }
        }
    }
    GO_ON
}

/// Each firework of exactly `count` digits, after its wings.
fn all(position: &Position, count: usize) -> Vec<(CellSet, Firework)> {
    let mut all = Vec::new();
    for centre in position.blanks() {
        let [row, column] = [centre.row(), centre.column()].map(|line| {
            let outside = line.cells() - centre.block().cells();
            let confined = |wing: Cell| {
                let others = position.digits_in(outside.without(wing));
                (wing, position.candidates(centre) - others)
            };
            let wings = (outside & position.blanks()).iter().map(confined);
            Vec::from_iter(wings.filter(|&(wing, digits)| {
                digits.len() >= count && digits.intersects(position.candidates(wing))
            }))
        });
        for &(in_row, row_digits) in &row {
            for &(in_column, column_digits) in &column {
                let digits: DigitSet = row_digits & column_digits;
                if digits.len() == count {
                    all.push((CellSet::only(in_row).with(in_column), Firework { centre, digits }));
                }
            }
        }
    }
    all
}
