//! ```text
//!   B B . | . . . | . . .    B  the base, with three or four digits between its two cells
//!   . . . | T . . | - . .    T  the targets
//!   . . . | - . . | T . .    -  cells that cannot take any of the digits
//!       |   |       |        |  the three crossing lines
//! ```
//!
//! Each digit is needed three times in the crossing lines, and fits only twice below the band. If it
//! is in the base, the third can only be in a target. So the two targets have the base's two digits.

use ninebit_core::{Cell, CellSet, Digit, Unit, UnitKind};

use super::cover;
use crate::model::common_peers;
use crate::search::techniques::{Flow, GO_ON};
use crate::{Evidence, Findings, Position};

pub fn junior_exocet(position: &Position, found: &mut Findings<'_>) -> Flow {
    let mut possible = Digit::ALL.map(|digit| position.places(digit));
    position.grid().digits().for_each(|(cell, digit)| possible[digit.index()].insert(cell));
    for (base, line, beside) in bases(position) {
        let digits = position.digits_in(base);
        if !matches!(digits.len(), 3 | 4) {
            continue;
        }
        let band: CellSet = line.cells().iter().flat_map(|cell| cell.block().cells()).collect();
        let any = digits.iter().fold(CellSet::EMPTY, |all, digit| all | possible[digit.index()]);
        let far = (band & any) - common_peers(base) - base;
        let across =
            |cell: Cell| if line.kind() == UnitKind::Row { cell.column() } else { cell.row() };
        let is_alone = |&cell: &Cell| (far & across(cell).cells()).len() == 1;
        let lone: CellSet = (far & position.blanks()).iter().filter(is_alone).collect();
        for first in lone {
            for second in lone.iter().filter(|second| first.block() < second.block()) {
                let mut lines = [beside, first, second].map(across);
                lines.sort_unstable();
                let outside = lines.iter().fold(CellSet::EMPTY, |all, it| all | it.cells()) - band;
                let fits_twice =
                    |digit: Digit| cover::smallest(possible[digit.index()] & outside, 2).is_some();
                if digits.iter().all(fits_twice) {
                    let targets = CellSet::only(first).with(second);
                    let evidence =
                        || Evidence::Exocet { base, digits, targets, lines: lines.into() };
                    found.remove(position.open(targets, !digits), evidence)?;
                }
            }
        }
    }
    GO_ON
}

/// Each two blanks of one box and line, with that line and the third cell that lies in both.
fn bases(position: &Position) -> impl Iterator<Item = (CellSet, Unit, Cell)> {
    let crossings =
        Cell::ALL.into_iter().flat_map(|cell| [cell.row(), cell.column()].map(|line| (cell, line)));
    crossings.filter_map(|(beside, line)| {
        let base = (line.cells() & beside.block().cells()).without(beside);
        base.is_subset(position.blanks()).then_some((base, line, beside))
    })
}
