use super::{Flow, GO_ON};
use crate::search::patterns::grave;
use crate::{Candidate, Escape, Evidence, Findings, Position};

/// One candidate stands between the position and a bivalue universal grave.
pub fn plus_one(position: &Position, found: &mut Findings<'_>) -> Flow {
    if position.blanks().len() != position.cells_with(2).len() + 1 {
        return GO_ON;
    }
    let Some(&[extra]) = grave::extras(position).as_deref() else { return GO_ON };
    let others = position.candidates(extra.cell).without(extra.digit).iter();
    found.remove(others.map(|digit| Candidate::new(extra.cell, digit)), || Evidence::Grave {
        extras: vec![extra],
        escape: Escape::Extras,
    })
}
