//! The rules of the scale, in the order in which it tries them.

use ninebit_core::{Cancelled, CellSet, UnitKind};

use super::uniqueness::{grave, loops};
use super::{RatedStep, Score, aligned, placements};
use crate::model::names;
use crate::search::forcing::{Engine, Method};
use crate::search::patterns::locked::Locked;
use crate::search::patterns::scale::{self, Counts, stop_at};
use crate::search::patterns::{Pattern, wings};
use crate::{Position, Step};

#[derive(Clone, Copy)]
pub enum Rule {
    /// Every step has this rating.
    Fixed(f64, fn(&Position) -> Option<Step>),
    /// Every step has this rating, and can only come about where cells have changed since there was none.
    Local(f64, fn(&Position, CellSet) -> Option<Step>),
    /// Steps have this rating or more.
    From(f64, fn(&Position) -> Option<RatedStep>),
    Chains(Method),
}

/// Their lowest ratings never fall, so reaching a rule puts a floor under the puzzle's rating.
pub const RULES: [Rule; 30] = [
    Rule::From(1.0, placements::hidden_single),
    Rule::From(1.7, placements::direct_locked),
    Rule::Local(2.0, placements::direct_hidden_pair),
    Rule::From(2.3, placements::naked_single),
    Rule::Local(2.5, placements::direct_hidden_triple),
    Rule::From(2.6, locked),
    Rule::Local(3.0, |position, changed| naked(position, changed, 2, names::NAKED_PAIR)),
    Rule::Fixed(3.2, |position| fish(position, 2, names::X_WING)),
    Rule::Local(3.4, |position, changed| hidden(position, changed, 2, names::HIDDEN_PAIR)),
    Rule::Local(3.6, |position, changed| naked(position, changed, 3, names::NAKED_TRIPLE)),
    Rule::Fixed(3.8, |position| fish(position, 3, names::SWORDFISH)),
    Rule::Local(4.0, |position, changed| hidden(position, changed, 3, names::HIDDEN_TRIPLE)),
    Rule::Fixed(4.2, |position| wing(position, 2, names::XY_WING)),
    Rule::Fixed(4.4, |position| wing(position, 3, names::XYZ_WING)),
    Rule::From(4.5, loops::find),
    Rule::Local(5.0, |position, changed| naked(position, changed, 4, names::NAKED_QUAD)),
    Rule::Fixed(5.2, |position| fish(position, 4, names::JELLYFISH)),
    Rule::Local(5.4, |position, changed| hidden(position, changed, 4, names::HIDDEN_QUAD)),
    Rule::From(5.6, grave::find),
    Rule::Local(6.2, aligned::pair),
    Rule::Chains(Method::Simple),
    Rule::Local(7.5, aligned::triple),
    Rule::Chains(Method::Nishio),
    Rule::Chains(Method::Multiple),
    Rule::Chains(Method::Dynamic),
    Rule::Chains(Method::DynamicPlus),
    Rule::Chains(Method::NestedSimple),
    Rule::Chains(Method::NestedMultiple),
    Rule::Chains(Method::NestedDynamic),
    Rule::Chains(Method::NestedTwice),
];

impl Rule {
    /// The lowest score of any of its steps.
    pub fn floor(self) -> Score {
        Score::round(match self {
            Self::Fixed(rating, _) | Self::Local(rating, _) | Self::From(rating, _) => rating,
            Self::Chains(method) => method.base(),
        })
    }

    /// The cells have `changed` since it last found nothing.
    pub fn find(
        self,
        position: &Position,
        changed: CellSet,
        engine: &mut Engine,
    ) -> Result<Option<RatedStep>, Cancelled> {
        Ok(match self {
            Self::Fixed(rating, find) => find(position).map(|step| RatedStep::new(rating, step)),
            Self::Local(rating, find) => {
                find(position, changed).map(|step| RatedStep::new(rating, step))
            }
            Self::From(_, find) => find(position),
            Self::Chains(method) => {
                engine.best(position, method)?.map(|(rating, step)| RatedStep::new(rating, step))
            }
        })
    }
}

fn locked(position: &Position) -> Option<RatedStep> {
    let rated = |found: Locked| {
        let rating = if found.base.kind() == UnitKind::Box { 2.6 } else { 2.8 };
        Some(RatedStep::new(rating, found.step(scale::locked_name(&found), position)?))
    };
    scale::locked(position, |found| stop_at(rated(found))).break_value()
}

fn naked(
    position: &Position,
    changed: CellSet,
    size: usize,
    technique: &'static str,
) -> Option<Step> {
    let counts = Counts::near(position, changed);
    scale::naked(position, &counts, size, |set| stop_at(set.step(technique, position)))
        .break_value()
}

fn hidden(
    position: &Position,
    changed: CellSet,
    size: usize,
    technique: &'static str,
) -> Option<Step> {
    let counts = Counts::near(position, changed);
    scale::hidden(position, &counts, size, |set| stop_at(set.step(technique, position)))
        .break_value()
}

fn fish(position: &Position, size: usize, technique: &'static str) -> Option<Step> {
    let counts = Counts::new(position);
    scale::fish(position, &counts, size, |fish| stop_at(fish.step(technique, position)))
        .break_value()
}

fn wing(position: &Position, pivot_size: usize, technique: &'static str) -> Option<Step> {
    wings::scan(position, pivot_size, |wing| stop_at(wing.step(technique, position))).break_value()
}
