use crate::Candidate;

/// What a [`Step`](crate::Step) changes. The list is in order, and never empty.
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
