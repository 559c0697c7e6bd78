//! The breadth-first search from one assumption, in the scale's order.

use std::iter;

use ninebit_core::{CellSet, DigitSet};

use super::round::{Hop, Hops, Round};
use crate::search::forcing::board::{CANDIDATES, CandidateIndex, Literal};
use crate::search::forcing::graph::Graph;
use crate::search::forcing::method::{self, Method};
use crate::search::forcing::proof::{self, Proof, ProofNode, Reason, Shape};
use crate::search::forcing::shortlist::Shortlist;

/// An on node, and the index of the one before it. A root is its own parent.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    hop: Hop,
    parent: u16,
}

/// A chain that has come back to the candidate that it started from.
#[derive(Clone, Copy)]
struct Return {
    shape: Shape,
    base: f64,
    complexity: usize,
    /// The last visit.
    index: usize,
    /// From there, the hop that turns the candidate on. Without one, that visit turns it off.
    hop: Option<Hop>,
}

pub struct Tree<'a> {
    graph: &'a Graph<'a>,
    round: &'a Round,
    hops: Hops<'a>,
    assumption: Literal,
    /// In the order found, with room for one that is written and not kept.
    visits: [Visit; CANDIDATES + 1],
    seen: [bool; CANDIDATES],
}

impl<'a> Tree<'a> {
    pub fn new(graph: &'a Graph<'a>, round: &'a Round) -> Self {
        let hops = Hops::new(graph, round);
        let (visits, seen) = ([Visit::default(); CANDIDATES + 1], [false; CANDIDATES]);
        Self { graph, round, hops, assumption: CandidateIndex::default().on(), visits, seen }
    }

    /// Offers the first line from `assumption` to its opposite, and every cycle if it is on.
    pub fn grow(&mut self, assumption: Literal, shortlist: &mut Shortlist<Proof>) {
        self.assumption = assumption;
        let (start, is_on) = (assumption.mark(), assumption.is_on());
        let has_cycles = is_on && self.hops.after_off(start).next().is_some();
        let mut len = match is_on {
            true => self.visit(0, Hop { via: start, to: start }, 0),
            false => self.hops.after_off(start).fold(0, |len, hop| self.visit(len, hop, len)),
        };
        let mut line_base = self.round.line_base;
        // The number of nodes from the assumption to each on node of the layer.
        let mut size = if is_on { 1 } else { 2 };
        let mut layer = 0..len;
        while !layer.is_empty()
            && (has_cycles || line_base.is_some())
            && shortlist.admits(self.round.rank(self.round.cycle_base, size + 1, assumption, false))
        {
            for index in layer.clone() {
                let mark = self.visits[index].hop.to;
                let line = |base, complexity, hop| Return {
                    shape: Shape::Line,
                    base,
                    complexity,
                    index,
                    hop,
                };
                if let Some(base) = line_base.take_if(|_| is_on && mark.rules_out(start)) {
                    self.offer_line(line(base, size + 1, None), shortlist);
                }
                for number in self.hops.after_on(mark) {
                    let hop = self.hops.get(number);
                    if hop.to == start && is_on {
                        self.offer_cycle(size + 1, index, hop, shortlist);
                    } else if let Some(base) = line_base.take_if(|_| hop.to == start) {
                        self.offer_line(line(base, size + 2, Some(hop)), shortlist);
                    }
                    len = self.visit(len, hop, index);
                }
            }
            (layer, size) = (layer.end..len, size + 2);
        }
        self.visits[..len].iter().for_each(|visit| self.seen[visit.hop.to.index()] = false);
    }

    /// Adds the node after the first `len` unless it is known, and returns the new length.
    fn visit(&mut self, len: usize, hop: Hop, parent: usize) -> usize {
        // Writing either way spares a branch that no CPU could predict.
        self.visits[len] = Visit { hop, parent: parent as u16 };
        let is_new = !self.seen[hop.to.index()];
        self.seen[hop.to.index()] = true;
        len + usize::from(is_new)
    }

    /// The hops from the visit at `index` back to the assumption.
    fn path(&self, index: usize) -> impl Iterator<Item = Hop> {
        let parent =
            |&index: &usize| Some(self.visits[index].parent.into()).filter(|&up| up != index);
        let hops = iter::successors(Some(index), parent).map(|index| self.visits[index].hop);
        hops.filter(|hop| hop.via != hop.to)
    }

    fn offer_line(&self, line: Return, shortlist: &mut Shortlist<Proof>) {
        self.offer(line, self.graph.board.removals(self.assumption.opposite()), shortlist);
    }

    /// A cycle removes a digit from the other cells that see it both on and off.
    fn offer_cycle(
        &self,
        complexity: usize,
        index: usize,
        hop: Hop,
        shortlist: &mut Shortlist<Proof>,
    ) {
        if self.path(index).any(|earlier| earlier.via == hop.via) {
            return;
        }
        let (mut cells, mut digits) = (CellSet::EMPTY, DigitSet::EMPTY);
        let (mut near_on, mut near_off) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        for Hop { via, to } in iter::once(hop).chain(self.path(index)) {
            cells = cells.with(via.cell()).with(to.cell());
            digits.insert(to.digit());
            near_off[via.digit().index()] |= via.cell().peers();
            near_on[to.digit().index()] |= to.cell().peers();
        }
        let mut removals = Vec::new();
        for digit in digits {
            let between = near_on[digit.index()] & near_off[digit.index()];
            let targets = (self.graph.position.places(digit) & between) - cells;
            removals.extend(targets.iter().map(|cell| CandidateIndex::new(cell, digit)));
        }
        if !removals.is_empty() {
            removals.sort_unstable();
            let base = self.round.cycle_base;
            let cycle = Return { shape: Shape::Cycle, base, complexity, index, hop: Some(hop) };
            self.offer(cycle, removals.iter().copied(), shortlist);
        }
    }

    fn offer(
        &self,
        found: Return,
        removals: impl Iterator<Item = CandidateIndex> + Clone,
        shortlist: &mut Shortlist<Proof>,
    ) {
        let Return { shape, base, complexity, .. } = found;
        let rank = self.round.rank(base, complexity, self.assumption, shape == Shape::Line);
        shortlist.offer(rank, removals.clone(), || {
            let (method, branches) = (Method::Simple, vec![self.branch(found)]);
            Proof {
                supports: proof::supports(shape, &branches),
                placement: (!self.assumption.is_on()).then_some(self.assumption.mark()),
                removals: removals.collect(),
                rating: method::rating(base, complexity),
                method,
                shape,
                branches,
                complexity,
            }
        });
    }

    /// The nodes from the end back to the assumption.
    fn branch(&self, found: Return) -> Vec<ProofNode> {
        let mut nodes = Vec::with_capacity(found.complexity + 1);
        let mut off = found.hop.is_none().then_some(self.assumption.mark());
        let excluded = |off: CandidateIndex, by| ProofNode {
            literal: off.off(),
            reason: Reason::Excluded(by),
        };
        for hop in found.hop.into_iter().chain(self.path(found.index)) {
            nodes.extend(off.replace(hop.via).map(|off| excluded(off, hop.to)));
            let reason = Reason::Forced(self.round.link(self.graph, hop));
            nodes.push(ProofNode { literal: hop.to.on(), reason });
        }
        if self.assumption.is_on() {
            nodes.extend(off.map(|off| excluded(off, self.assumption.mark())));
        }
        nodes.push(ProofNode { literal: self.assumption, reason: Reason::Assumed });
        nodes
    }
}
