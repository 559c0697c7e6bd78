//! Runs the searches, and the searches within them.

use std::sync::Arc;

use ninebit_core::{CancelToken, Cancelled, Digit};

use super::board::{CandidateIndex, Literal, LiteralSet};
use super::conclusions::Traces;
use super::graph::Graph;
use super::inner::InnerStep;
use super::memory::{Chains, Memory};
use super::method::Method;
use super::proof::Proof;
use super::shortlist::Goal;
use super::trace::Trace;
use super::{patterns, simple};
use crate::Position;
use crate::search::patterns::scale::Counts;
use crate::search::patterns::templates;

/// Finds chains. It keeps its memory from one position to the next.
#[derive(Debug)]
pub(crate) struct Engine {
    cancel: Option<CancelToken>,
    /// Of the real grid, however deep the assumptions go.
    counts: Counts,
    /// Room for the traces of one search, for each depth that has been reached.
    spare: Vec<Vec<Trace>>,
    memory: Memory,
}

impl Engine {
    pub fn new(cancel: Option<CancelToken>) -> Self {
        Self { cancel, counts: Counts::default(), spare: Vec::new(), memory: Memory::default() }
    }

    pub fn check_cancel(&self) -> Result<(), Cancelled> {
        if self.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// Takes `position` as the real grid.
    pub(super) fn enter(&mut self, position: &Position) {
        self.counts = Counts::new(position);
        self.memory.enter(position);
    }

    /// The wanted chains, best first.
    pub(super) fn search(
        &mut self,
        position: &Position,
        method: Method,
        goal: Goal,
    ) -> Result<Vec<Proof>, Cancelled> {
        let graph = Graph::new(position);
        if method == Method::Simple {
            return Ok(simple::search(&graph, goal));
        }
        // Most assumptions can be seen to lead nowhere far sooner than they can be followed.
        let promising = match method {
            Method::Multiple => Some(simple::converging(&graph)),
            Method::Nishio => Some(unplaceable(position)),
            _ => None,
        };
        if promising.is_some_and(|promising| promising.is_empty()) {
            return Ok(Vec::new());
        }
        let mut traces = self.spare.pop().unwrap_or_default();
        if traces.len() < 2 * graph.open.len() {
            traces.resize_with(2 * graph.open.len(), Trace::default);
        }
        for (mark, [off, on]) in graph.open.iter().zip(traces.as_chunks_mut().0) {
            for (assumption, trace) in [(mark.on(), on), (mark.off(), off)] {
                if promising.as_ref().is_none_or(|promising| promising.contains(assumption)) {
                    self.follow(&graph, method, assumption, trace)?;
                }
            }
        }
        let proofs = Traces::new(&graph, method, &mut traces, promising).conclude(goal);
        self.spare.push(traces);
        Ok(proofs)
    }

    /// What `inner` finds in `position`, to which an assumption has led.
    fn inner_chains(&mut self, position: &Position, inner: Method) -> Result<Chains, Cancelled> {
        if let Some(chains) = self.memory.recall(position, inner) {
            return Ok(chains);
        }
        let chains: Chains =
            self.search(position, inner, Goal::All)?.into_iter().map(Arc::new).collect();
        self.memory.keep(position, inner, &chains);
        Ok(chains)
    }

    /// Fills `trace` with all that follows from `assumption`.
    fn follow(
        &mut self,
        graph: &Graph<'_>,
        method: Method,
        assumption: Literal,
        trace: &mut Trace,
    ) -> Result<(), Cancelled> {
        self.check_cancel()?;
        let mut board = graph.board.clone();
        trace.restart(assumption);
        trace.spread(graph, method, &mut board);
        if trace.clash().is_some() || !method.uses_patterns() && method.inner().is_empty() {
            return Ok(());
        }
        let (mut working, mut erased) = (*graph.position, 0);
        while trace.clash().is_none() {
            trace.offs()[erased..].iter().for_each(|off| working.remove(off.cell(), off.digit()));
            erased = trace.offs().len();
            if method.uses_patterns() {
                patterns::apply(trace, graph.position, &working, &self.counts);
            }
            for &inner in method.inner() {
                if trace.is_pending() {
                    break;
                }
                for proof in self.inner_chains(&working, inner)?.iter() {
                    let gone = |&group| (group, graph.board[group] & !board[group]);
                    let parents = proof
                        .supports
                        .iter()
                        .map(gone)
                        .flat_map(|(group, mask)| group.select(mask));
                    let removals = proof.removals.iter().copied();
                    let step = || InnerStep::Chain(proof.clone());
                    trace.add_inner(step, removals, parents);
                }
            }
            if !trace.is_pending() {
                break;
            }
            trace.spread(graph, method, &mut board);
        }
        Ok(())
    }
}

/// The assumptions that no way to place their digit bears out.
fn unplaceable(position: &Position) -> LiteralSet {
    let mut assumptions = LiteralSet::default();
    for digit in Digit::ALL {
        let (places, lost) =
            (position.places(digit), templates::unplaceable(position.places(digit)));
        for cell in places {
            let mark = CandidateIndex::new(cell, digit);
            if lost.contains(cell) {
                assumptions.insert(mark.on());
            }
            if cell.units().iter().any(|unit| (places & unit.cells()).without(cell).is_subset(lost))
            {
                assumptions.insert(mark.off());
            }
        }
    }
    assumptions
}
