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
#[non_exhaustive]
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
        self.serialize_with(Some(self.to_string()), serializer)
    }
}

#[cfg(feature = "serde")]
impl Step {
    /// Leaves out the text, which the step around this one already holds.
    pub(crate) fn serialize_inner<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        self.serialize_with(None, serializer)
    }

    fn serialize_with<S: serde::Serializer>(
        &self,
        text: Option<String>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Fields<'a> {
            technique: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            text: Option<String>,
            place: &'a [Candidate],
            remove: &'a [Candidate],
            evidence: &'a Evidence,
        }
        let Self { technique, evidence, effect } = self;
        let fields = Fields {
            technique,
            text,
            place: effect.placements(),
            remove: effect.removals(),
            evidence,
        };
        serde::Serialize::serialize(&fields, serializer)
    }
}
