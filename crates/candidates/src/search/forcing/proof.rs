//! A chain that has been found, with all that it rests on.

use std::sync::Arc;

use super::board::{CandidateIndex, Group, GroupKind, Literal};
use super::method::Method;
use crate::Step;

#[derive(Debug)]
pub struct Proof {
    pub method: Method,
    pub shape: Shape,
    /// Each lists an end node, then its ancestors breadth first. A contradiction has two ends.
    pub branches: Vec<Vec<ProofNode>>,
    /// The candidate that it places, if it does.
    pub placement: Option<CandidateIndex>,
    /// For a placement, the other candidates of the cell.
    pub removals: Vec<CandidateIndex>,
    pub complexity: usize,
    pub rating: f64,
    /// The groups that it needs to be as small as they are.
    pub supports: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One line of inferences from a candidate back to itself.
    Cycle,
    /// One line of inferences from a literal to its opposite.
    Line,
    /// Two opposite literals follow from one assumption.
    Contradiction,
    /// A literal follows from a candidate being on, and from its being off.
    BothWays,
    /// A literal follows from each member of a group being on.
    Cases(Group),
}

#[derive(Clone, Debug)]
pub struct ProofNode {
    pub literal: Literal,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub enum Reason {
    Assumed,
    /// This rival is on.
    Excluded(CandidateIndex),
    /// The rest of this group is off.
    Forced(GroupKind),
    /// With these candidates off, a pattern applies.
    Pattern(Vec<CandidateIndex>, Arc<Step>),
    /// With these candidates off, another chain applies.
    Chain(Vec<CandidateIndex>, Arc<Proof>),
}

impl Proof {
    /// Whether the scale counts the two as one chain.
    pub fn is_same(&self, other: &Self) -> bool {
        self.complexity == other.complexity && self.literals().eq(other.literals())
    }

    fn literals(&self) -> impl Iterator<Item = Literal> {
        self.branches.iter().flatten().map(|node| node.literal)
    }
}

/// The groups behind `branches`, without repeats. The scale overlooks what inner chains need.
pub fn supports(shape: Shape, branches: &[Vec<ProofNode>]) -> Vec<Group> {
    let mut groups = Vec::with_capacity(branches.iter().map(Vec::len).sum());
    if let Shape::Cases(group) = shape {
        groups.push(group);
    }
    for ProofNode { literal, reason } in branches.iter().flatten() {
        let mark = literal.mark();
        match reason {
            Reason::Forced(link) => groups.push(mark.group(*link)),
            // A cycle is read in both directions.
            Reason::Excluded(rival) if shape == Shape::Cycle => {
                groups.push(mark.group(GroupKind::between(mark, *rival)));
            }
            _ => {}
        }
    }
    groups.sort_unstable();
    groups.dedup();
    groups
}
