use crate::{Candidate, Evidence};

/// One deduction: the pattern that was found, and what follows from it.
///
/// It displays as one sentence that a player can follow without knowing the technique.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The name of the technique, such as `naked-pair`.
    pub technique: &'static str,
    /// Why the step is right.
    pub evidence: Evidence,
    /// What it changes.
    pub effect: Effect,
}

/// What a [`Step`] changes. The list is in order, and never empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// These candidates are true.
    Place(Vec<Candidate>),
    /// These candidates are false.
    Remove(Vec<Candidate>),
}

impl Effect {
    /// The digits that are placed.
    pub fn placements(&self) -> &[Candidate] {
        match self {
            Self::Place(candidates) => candidates,
            Self::Remove(_) => &[],
        }
    }

    /// The candidates that are removed, not counting those that a placement rules out.
    pub fn removals(&self) -> &[Candidate] {
        match self {
            Self::Place(_) => &[],
            Self::Remove(candidates) => candidates,
        }
    }
}

/// `{"technique", "text", "place", "remove", "evidence"}`
#[cfg(feature = "serde")]
impl serde::Serialize for Step {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut step = serializer.serialize_struct("Step", 5)?;
        step.serialize_field("technique", self.technique)?;
        step.serialize_field("text", &self.to_string())?;
        step.serialize_field("place", self.effect.placements())?;
        step.serialize_field("remove", self.effect.removals())?;
        step.serialize_field("evidence", &self.evidence)?;
        step.end()
    }
}
