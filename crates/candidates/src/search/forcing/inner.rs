//! The steps that an assumption can open.

use std::sync::Arc;

use super::board::CandidateIndex;
use super::proof::Proof;
use crate::model::names;
use crate::search::patterns::fish::Fish;
use crate::search::patterns::locked::Locked;
use crate::search::patterns::subsets::{Hidden, Naked};
use crate::search::patterns::{Pattern, scale};
use crate::{Effect, Position, Step};

/// A step that the assumption has opened.
#[derive(Clone, Debug)]
pub enum InnerStep {
    Pattern(InnerPattern),
    Chain(Arc<Proof>),
}

#[derive(Clone, Copy, Debug)]
pub enum InnerPattern {
    Locked(Locked),
    HiddenPair(Hidden),
    NakedPair(Naked),
    XWing(Fish),
}

impl InnerPattern {
    /// The step that it is once `parents` have gone from `position`.
    pub fn step(&self, position: &Position, parents: &[CandidateIndex]) -> Step {
        fn step(pattern: &impl Pattern, technique: &'static str, position: &Position) -> Step {
            let effect = Effect::Remove(pattern.removals(position).collect());
            Step { technique, evidence: pattern.evidence(position), effect }
        }

        let mut position = *position;
        parents.iter().for_each(|mark| position.remove(mark.cell(), mark.digit()));
        match self {
            Self::Locked(locked) => step(locked, scale::locked_name(locked), &position),
            Self::HiddenPair(pair) => step(pair, names::HIDDEN_PAIR, &position),
            Self::NakedPair(pair) => step(pair, names::NAKED_PAIR, &position),
            Self::XWing(fish) => step(fish, names::X_WING, &position),
        }
    }
}
