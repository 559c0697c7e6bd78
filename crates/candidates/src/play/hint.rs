//! The search for a hint: the way from a player's position to the next digit.

use super::where_to_look::WhereToLook;
use crate::{Explainer, Explanation, Position};

/// The steps that a player needs for one more digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextDigit {
    /// It starts where the player is.
    pub way: Explanation,
    /// Where its first step is.
    pub place: Option<WhereToLook>,
    /// What the technique of that step looks for.
    pub summary: Option<&'static str>,
}

impl NextDigit {
    /// No step from `position`.
    pub fn none(position: &Position) -> Self {
        Self { way: Explanation::new(position), place: None, summary: None }
    }

    /// Searches from `position`, in which nothing may be wrong.
    pub fn find(explainer: &Explainer, position: &Position) -> Self {
        let mut way = explainer.explain_next_digit(position);
        let Some(first) = way.steps.first().cloned() else {
            return Self { way, place: None, summary: None };
        };
        let technique = explainer.techniques().find(|it| it.name() == first.technique);
        let place = Some(WhereToLook::new(position, &first));
        // Steps that come to no digit are no way, but the first is still a step.
        if way.end.blanks() == position.blanks() {
            way = Explanation::new(position);
            way.push(first);
        }
        Self { way, place, summary: technique.map(|it| it.summary()) }
    }
}
