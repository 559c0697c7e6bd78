//! The rules that place a digit with no need for pencil marks.

use ninebit_core::{CellSet, Digit, Unit, UnitKind};

use super::{RatedStep, Score};
use crate::model::names;
use crate::search::patterns::scale::{self, stop_at};
use crate::search::patterns::subsets::{self, Hidden};
use crate::search::patterns::{Pattern, singles};
use crate::{Candidate, Effect, Evidence, Position, Step};

const IN_BOX: f64 = 1.2;
const IN_LINE: f64 = 1.5;

/// The units whose hidden singles score no more than `score`.
pub fn units_up_to(score: Score) -> &'static [Unit] {
    match score {
        _ if score >= Score::round(IN_LINE) => &Unit::ALL,
        _ if score >= Score::round(IN_BOX) => &Unit::ALL[18..],
        _ => &[],
    }
}

pub fn hidden_single(position: &Position) -> Option<RatedStep> {
    let last_cell = |unit| {
        let single = singles::last_cell(position, unit)?;
        Some(place(1.0, names::FULL_HOUSE, Evidence::LastCell { unit }, single))
    };
    let hidden = |unit: Unit| {
        let single = singles::hidden(position, unit).next()?;
        let rating = if unit.kind() == UnitKind::Box { IN_BOX } else { IN_LINE };
        Some(place(rating, names::HIDDEN_SINGLE, Evidence::HiddenSingle { unit }, single))
    };
    scale::units().find_map(last_cell).or_else(|| scale::units().find_map(hidden))
}

pub fn naked_single(position: &Position) -> Option<RatedStep> {
    Some(place(2.3, names::NAKED_SINGLE, Evidence::NakedSingle, singles::naked(position).next()?))
}

pub fn direct_locked(position: &Position) -> Option<RatedStep> {
    let found = scale::locked(position, |locked| {
        let targets = locked.targets(position);

        stop_at(locked.base.kind().units().into_iter().find_map(|unit| {
            let single = uncovered(position, unit, locked.digit, targets)?;
            let first = Box::new(locked.step(scale::locked_name(&locked), position)?);
            let (rating, technique) = match unit.kind() {
                UnitKind::Box => (1.7, names::DIRECT_POINTING),
                _ => (1.9, names::DIRECT_CLAIMING),
            };
            Some(place(rating, technique, Evidence::Direct { first, unit }, single))
        }))
    });
    found.break_value()
}

pub fn direct_hidden_pair(position: &Position, changed: CellSet) -> Option<Step> {
    direct_hidden(position, changed, 2, [names::DIRECT_HIDDEN_PAIR, names::HIDDEN_PAIR])
}

pub fn direct_hidden_triple(position: &Position, changed: CellSet) -> Option<Step> {
    direct_hidden(position, changed, 3, [names::DIRECT_HIDDEN_TRIPLE, names::HIDDEN_TRIPLE])
}

fn direct_hidden(
    position: &Position,
    changed: CellSet,
    size: usize,
    [technique, of_subset]: [&'static str; 2],
) -> Option<Step> {
    let reveal = |hidden: Hidden| {
        let Hidden(subset) = hidden;
        let single = (!subset.digits)
            .iter()
            .find_map(|digit| uncovered(position, subset.unit, digit, subset.cells))?;
        let first = Box::new(hidden.step(of_subset, position)?);
        let evidence = Evidence::Direct { first, unit: subset.unit };
        Some(Step { technique, evidence, effect: Effect::Place(vec![single]) })
    };
    scale::units()
        .filter(|unit| unit.cells().intersects(changed))
        .try_for_each(|unit| {
            subsets::hidden(position, unit, size, |hidden| stop_at(reveal(hidden)))
        })
        .break_value()
}

/// The single that `unit` would have if `digit` were to go from `cells`, and does not have yet.
fn uncovered(position: &Position, unit: Unit, digit: Digit, cells: CellSet) -> Option<Candidate> {
    let places = position.places_in(unit, digit);
    let cell = (places - cells).single().filter(|_| places.intersects(cells))?;
    Some(Candidate::new(cell, digit))
}

fn place(rating: f64, technique: &'static str, evidence: Evidence, single: Candidate) -> RatedStep {
    RatedStep::new(rating, Step { technique, evidence, effect: Effect::Place(vec![single]) })
}
