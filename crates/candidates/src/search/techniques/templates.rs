//! What all the templates of a digit agree on.

use std::mem;

use ninebit_core::{CellSet, Digit};

use super::{Flow, GO_ON};
use crate::search::patterns::templates::{extend, open_rows};
use crate::{Candidate, Evidence, Findings, Position};

/// What the templates of one digit agree on, once some cells are reserved for other digits.
struct Census {
    digit: Digit,
    count: usize,
    always: CellSet,
    ever: CellSet,
    /// The places that other digits need.
    reserved: Vec<Candidate>,
}

impl Census {
    fn take(position: &Position, digit: Digit, needed: &[Candidate]) -> Self {
        let places = position.places(digit);
        let is_rival = |other: &&Candidate| other.digit != digit && places.contains(other.cell);
        let reserved: Vec<_> = needed.iter().filter(is_rival).copied().collect();
        let open = places - reserved.iter().map(|other| other.cell).collect();
        let mut census = Self { digit, count: 0, always: places, ever: CellSet::EMPTY, reserved };
        let _ = extend(CellSet::EMPTY, open, &open_rows(places), &mut |template| {
            census.count += 1;
            census.always &= template;
            census.ever |= template;
            GO_ON
        });
        census
    }

    fn evidence(&self) -> Evidence {
        Evidence::Templates {
            digit: self.digit,
            count: self.count,
            reserved: self.reserved.clone(),
        }
    }
}

/// Goes round the digits, and visits each census that says more than the last. A cell that all the
/// templates of one digit use is closed to the others from the next round on.
fn for_each_census(position: &Position, mut visit: impl FnMut(&Census) -> Flow) -> Flow {
    let (mut needed, mut known) = (Vec::new(), [None; 9]);
    loop {
        let round = Digit::ALL.map(|digit| Census::take(position, digit, &needed));
        let before = needed.len();
        for census in round.iter().filter(|census| census.count > 0) {
            let news = Some((census.always, census.ever));
            if mem::replace(&mut known[census.digit.index()], news) != news {
                visit(census)?;
            }
            let fresh = Candidate::across(census.always, census.digit)
                .filter(|cell| !needed.contains(cell));
            needed.extend(fresh.collect::<Vec<_>>());
        }
        if needed.len() == before {
            return GO_ON;
        }
    }
}

pub fn set(position: &Position, found: &mut Findings<'_>) -> Flow {
    for_each_census(position, |census| {
        found.place(Candidate::across(census.always, census.digit), || census.evidence())
    })
}

pub fn delete(position: &Position, found: &mut Findings<'_>) -> Flow {
    for_each_census(position, |census| {
        found.remove(Candidate::across(!census.ever, census.digit), || census.evidence())
    })
}
