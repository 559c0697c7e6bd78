use ninebit_core::{CellSet, DigitSet};

use crate::model::common_peers;
use crate::search::forcing;
use crate::search::patterns::tridagon::Tridagon;
use crate::search::techniques::{Flow, GO_ON};
use crate::{Candidate, Findings, Position};

/// What every extra candidate rules out by itself.
pub fn tridagon(position: &Position, found: &mut Findings<'_>) -> Flow {
    for tridagon in Tridagon::all(position) {
        let (cells, digits): (CellSet, DigitSet) =
            tridagon.extras.iter().map(|extra| (extra.cell, extra.digit)).unzip();
        let evidence = || tridagon.evidence();
        match (cells.single(), digits.single()) {
            (Some(cell), Some(digit)) => found.place([Candidate::new(cell, digit)], evidence)?,
            (Some(_), None) => found.remove(Candidate::each(cells, tridagon.digits), evidence)?,
            (None, Some(digit)) => {
                found.remove(Candidate::across(common_peers(cells), digit), evidence)?
            }
            (None, None) => {}
        }
    }
    GO_ON
}

/// What they rule out by way of singles.
pub fn tridagon_chain(position: &Position, found: &mut Findings<'_>) -> Flow {
    let tridagons = Tridagon::all(position).into_iter();
    let mut steps = tridagons.flat_map(|tridagon| forcing::tridagon_chains(position, &tridagon));
    steps.try_for_each(|step| found.step(step))
}
