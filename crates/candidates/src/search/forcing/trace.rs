//! What follows from one assumption, and why.

use std::sync::Arc;

use super::board::{CANDIDATES, CandidateIndex, GroupKind, GroupMasks, Literal, LiteralSet};
use super::graph::Graph;
use super::inner::InnerStep;
use super::method::Method;
use super::proof::{Proof, ProofNode, Reason};

#[derive(Clone, Copy, Debug)]
enum Cause {
    Assumed,
    /// This rival is on.
    Excluded(CandidateIndex),
    /// This candidate was the last of the rest of the group to go.
    Forced(CandidateIndex, GroupKind),
    /// An index into [`Trace::inner_steps`].
    Inner(u16),
}

/// Literals in the order derived, each with its first cause. No candidate is both on and off: the
/// literal that would make it so ends the trace, and is kept apart as its clash.
#[derive(Clone, Debug)]
pub struct Trace {
    ons: Vec<CandidateIndex>,
    offs: Vec<CandidateIndex>,
    /// How many of `ons` and of `offs` have had their links followed.
    served: (usize, usize),
    known: LiteralSet,
    clash: Option<(Literal, Cause)>,
    /// Each with the end of its parents in `inner_parents`.
    inner_steps: Vec<(InnerStep, usize)>,
    inner_parents: Vec<CandidateIndex>,
    // These hold stale entries for the candidates that are not known.
    causes: [Cause; CANDIDATES],
    /// At most the size of each node: the number of nodes that it rests on, itself included.
    floors: [u8; CANDIDATES],
}

impl Default for Trace {
    fn default() -> Self {
        Self {
            ons: Vec::new(),
            offs: Vec::new(),
            served: (0, 0),
            known: LiteralSet::default(),
            clash: None,
            inner_steps: Vec::new(),
            inner_parents: Vec::new(),
            causes: [Cause::Assumed; CANDIDATES],
            floors: [0; CANDIDATES],
        }
    }
}

impl Trace {
    /// Forgets everything but `assumption`.
    pub fn restart(&mut self, assumption: Literal) {
        self.ons.clear();
        self.offs.clear();
        self.inner_steps.clear();
        self.inner_parents.clear();
        (self.served, self.known, self.clash) = ((0, 0), LiteralSet::default(), None);
        self.derive(assumption, Cause::Assumed, 1);
    }

    /// Follows links, first in first out and on nodes first, until there are none or a clash.
    /// Unless the method is static, each off node is erased from `working` as it is served.
    pub fn spread(&mut self, graph: &Graph<'_>, method: Method, working: &mut GroupMasks) {
        let links: &[GroupKind] =
            if method == Method::Nishio { &GroupKind::UNITS } else { &GroupKind::ALL };
        loop {
            if let Some(&mark) = self.ons.get(self.served.0) {
                self.served.0 += 1;
                let floor = self.floors[mark.index()].saturating_add(1);
                let rivals = match method {
                    Method::Nishio => graph.unit_rivals(mark),
                    _ => graph.rivals(mark),
                };
                for &rival in rivals {
                    if !self.derive(rival.off(), Cause::Excluded(mark), floor) {
                        return;
                    }
                }
            } else if let Some(&mark) = self.offs.get(self.served.1) {
                self.served.1 += 1;
                let floor = self.floors[mark.index()].saturating_add(1);
                for &link in links {
                    if let Some(partner) = working.partner(mark, link)
                        && !self.derive(partner.on(), Cause::Forced(mark, link), floor)
                    {
                        return;
                    }
                }
                if method != Method::Multiple {
                    working.erase(mark);
                }
            } else {
                return;
            }
        }
    }

    /// Adds `literal` unless it is known. False if it clashes.
    #[inline(always)]
    fn derive(&mut self, literal: Literal, cause: Cause, floor: u8) -> bool {
        if self.known.contains(literal.opposite()) {
            self.clash = Some((literal, cause));
            return false;
        }
        if self.known.insert(literal) {
            let mark = literal.mark();
            self.causes[mark.index()] = cause;
            self.floors[mark.index()] = floor;
            if literal.is_on() { &mut self.ons } else { &mut self.offs }.push(mark);
        }
        true
    }

    /// Turns the new ones of `removals` off. A step that needs no parents owes nothing to the
    /// assumption, and the scale leaves it out.
    pub fn add_inner(
        &mut self,
        step: impl FnOnce() -> InnerStep,
        removals: impl Iterator<Item = CandidateIndex>,
        parents: impl Iterator<Item = CandidateIndex>,
    ) {
        let known = self.known;
        let mut removals = removals.filter(|mark| !known.contains(mark.off())).peekable();
        if removals.peek().is_none() {
            return;
        }
        let start = self.inner_parents.len();
        self.inner_parents.extend(parents);
        let floor = self.inner_parents[start..].iter().map(|mark| self.floors[mark.index()]).max();
        let Some(floor) = floor else { return };
        let cause = Cause::Inner(self.inner_steps.len() as u16);
        self.inner_steps.push((step(), self.inner_parents.len()));
        for mark in removals {
            self.derive(mark.off(), cause, floor.saturating_add(1));
        }
    }

    /// Whether some node is still to be served.
    pub fn is_pending(&self) -> bool {
        self.served != (self.ons.len(), self.offs.len())
    }

    pub fn offs(&self) -> &[CandidateIndex] {
        &self.offs
    }

    pub fn known(&self) -> &LiteralSet {
        &self.known
    }

    /// The on nodes, then the off nodes.
    pub fn literals(&self) -> impl Iterator<Item = Literal> {
        self.ons.iter().map(|mark| mark.on()).chain(self.offs.iter().map(|mark| mark.off()))
    }

    /// The candidate that has come out both on and off.
    pub fn clash(&self) -> Option<CandidateIndex> {
        self.clash.map(|(literal, _)| literal.mark())
    }

    /// At most the size of a node.
    pub fn floor(&self, literal: Literal) -> usize {
        match self.clash {
            Some((clash, Cause::Excluded(parent) | Cause::Forced(parent, _)))
                if clash == literal =>
            {
                usize::from(self.floors[parent.index()]) + 1
            }
            Some((clash, _)) if clash == literal => 1,
            _ => self.floors[literal.mark().index()].into(),
        }
    }

    /// Records the size of a node, so that [`floor`](Self::floor) is tight from now on.
    pub fn set_size(&mut self, literal: Literal, size: usize) {
        if self.known.contains(literal) {
            self.floors[literal.mark().index()] = size.try_into().unwrap_or(u8::MAX);
        }
    }

    /// Makes `nodes` list `end` and then its ancestors, breadth first.
    pub fn ancestry(&self, board: &GroupMasks, end: Literal, nodes: &mut Vec<Literal>) {
        let mut listed = LiteralSet::default();
        nodes.clear();
        nodes.push(end);
        let mut next = 0;
        while let Some(&literal) = nodes.get(next) {
            next += 1;
            let mut list = |parent| {
                if listed.insert(parent) {
                    nodes.push(parent);
                }
            };
            match self.cause(literal) {
                Cause::Assumed => {}
                Cause::Excluded(rival) => list(rival.on()),
                Cause::Forced(last, link) => {
                    list(last.off());
                    board.others(literal.mark(), link).for_each(|mark| list(mark.off()));
                }
                Cause::Inner(index) => {
                    self.parents_of(index).iter().for_each(|mark| list(mark.off()))
                }
            }
        }
    }

    /// The inner chains that directly give any of `nodes`.
    pub fn chains_behind<'a>(
        &'a self,
        nodes: &'a [Literal],
    ) -> impl Iterator<Item = &'a Arc<Proof>> {
        let nodes = if self.inner_steps.is_empty() { &[] } else { nodes };
        nodes.iter().filter_map(|&literal| match self.cause(literal) {
            Cause::Inner(index) => match &self.inner_steps[usize::from(index)].0 {
                InnerStep::Chain(proof) => Some(proof),
                InnerStep::Pattern(_) => None,
            },
            _ => None,
        })
    }

    /// A node that can outlive the trace.
    pub fn node(&self, graph: &Graph<'_>, literal: Literal) -> ProofNode {
        let reason = match self.cause(literal) {
            Cause::Assumed => Reason::Assumed,
            Cause::Excluded(rival) => Reason::Excluded(rival),
            Cause::Forced(_, link) => Reason::Forced(link),
            Cause::Inner(index) => {
                let parents = self.parents_of(index).to_vec();
                match &self.inner_steps[usize::from(index)].0 {
                    InnerStep::Chain(proof) => Reason::Chain(parents, proof.clone()),
                    InnerStep::Pattern(found) => {
                        let step = found.step(graph.position, &parents);
                        Reason::Pattern(parents, step.into())
                    }
                }
            }
        };
        ProofNode { literal, reason }
    }

    fn cause(&self, literal: Literal) -> Cause {
        match self.clash {
            Some((clash, cause)) if clash == literal => cause,
            _ => self.causes[literal.mark().index()],
        }
    }

    fn parents_of(&self, index: u16) -> &[CandidateIndex] {
        let index = usize::from(index);
        let start = index.checked_sub(1).map_or(0, |before| self.inner_steps[before].1);
        &self.inner_parents[start..self.inner_steps[index].1]
    }
}
