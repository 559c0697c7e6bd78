//! Runs the searches, and the searches within them.

use std::sync::Arc;

use ninebit_core::{CancelToken, Cancelled};

use super::board::{Link, Literal, Mark};
use super::conclusions::{self, Traces};
use super::graph::Graph;
use super::inner::InnerStep;
use super::method::Method;
use super::proof::Proof;
use super::shortlist::Goal;
use super::trace::Trace;
use super::{patterns, simple};
use crate::Position;
use crate::patterns::scale::Counts;

/// Finds chains. It keeps its memory from one position to the next.
#[derive(Debug)]
pub(crate) struct Engine {
    cancel: Option<CancelToken>,
    /// Of the real grid, however deep the assumptions go.
    counts: Counts,
    /// Room for the traces of one search, for each depth that has been reached.
    spare: Vec<Vec<Trace>>,
    /// The inferences that the open assumptions of [`Method::Unbounded`] hold on to.
    held: usize,
    /// How many they may hold. Past that, the search ends as if it were cancelled.
    room: usize,
}

impl Engine {
    pub fn new(cancel: Option<CancelToken>) -> Self {
        Self { cancel, counts: Counts::default(), spare: Vec::new(), held: 0, room: usize::MAX }
    }

    pub(super) fn with_room(self, room: usize) -> Self {
        Self { room, ..self }
    }

    /// How many inferences the search held when it ended.
    pub(super) fn held(&self) -> usize {
        self.held
    }

    pub fn check_cancel(&self) -> Result<(), Cancelled> {
        if self.held > self.room || self.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// Takes `position` as the real grid.
    pub(super) fn enter(&mut self, position: &Position) {
        self.counts = Counts::new(position);
    }

    /// The wanted chains, best first.
    pub(super) fn search(
        &mut self,
        position: &Position,
        method: Method,
        goal: Goal,
    ) -> Result<Vec<Proof>, Cancelled> {
        let graph = Graph::new(position);
        match method {
            Method::Simple => return Ok(simple::search(&graph, goal)),
            Method::Unbounded => return Ok(self.split(&graph)?.into_iter().collect()),
            _ => {}
        }
        let mut traces = self.spare.pop().unwrap_or_default();
        if traces.len() < 2 * graph.open.len() {
            traces.resize_with(2 * graph.open.len(), Trace::default);
        }
        for (mark, [off, on]) in graph.open.iter().zip(traces.as_chunks_mut().0) {
            self.follow(&graph, method, mark.on(), on)?;
            if method != Method::Multiple {
                self.follow(&graph, method, mark.off(), off)?;
            }
        }
        let proofs = Traces::new(&graph, method, &mut traces).conclude(goal);
        self.spare.push(traces);
        Ok(proofs)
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
                for proof in self.search(&working, inner, Goal::All)?.into_iter().map(Arc::new) {
                    if inner == Method::Unbounded {
                        self.held += proof.complexity;
                    }
                    let gone = |&group| (group, graph.board[group] & !board[group]);
                    let parents = proof
                        .supports
                        .iter()
                        .map(gone)
                        .flat_map(|(group, mask)| group.select(mask));
                    let removals = proof.removals.iter().copied();
                    let step = || InnerStep::Chain(proof.clone());
                    trace.add_inner(step, removals, parents, method != Method::Unbounded);
                }
            }
            if !trace.is_pending() {
                break;
            }
            trace.spread(graph, method, &mut board);
        }
        Ok(())
    }

    /// Refutes the most promising candidate, within an assumption that has run dry. That fails
    /// only by running into a solution, and then the assumption cannot be refuted either.
    fn split(&mut self, graph: &Graph<'_>) -> Result<Option<Proof>, Cancelled> {
        match self.by_promise(graph)?.first() {
            Some(&mark) => self.refute(graph, Method::Unbounded, mark),
            None => Ok(None),
        }
    }

    /// The proof that `mark` is false, if `method` finds one.
    pub(super) fn refute(
        &mut self,
        graph: &Graph<'_>,
        method: Method,
        mark: Mark,
    ) -> Result<Option<Proof>, Cancelled> {
        let (mut trace, held) = (Box::<Trace>::default(), self.held);
        self.follow(graph, method, mark.on(), &mut trace)?;
        self.held = held;
        Ok(conclusions::contradiction(graph, method, &trace, mark.on()))
    }

    /// The open candidates, those first whose group is the quickest to search through.
    pub(super) fn by_promise(&mut self, graph: &Graph<'_>) -> Result<Vec<Mark>, Cancelled> {
        let mut trace = Box::<Trace>::default();
        let mut efforts = Vec::with_capacity(graph.open.len());
        for &mark in &graph.open {
            self.follow(graph, Method::Dynamic, mark.on(), &mut trace)?;
            // A guess at the search that is left: each candidate gone takes 4% off.
            efforts.push(trace.offs().iter().fold(1_u64 << 56, |effort, _| effort - effort / 25));
        }
        let effort = |mark| efforts[graph.ordinal(mark)];
        let mut marks = graph.open.clone();
        marks.sort_by_cached_key(|&mark| {
            let total = |link| graph.board.members(mark.group(link)).map(effort).sum::<u64>();
            (Link::ALL.map(total).into_iter().min(), effort(mark))
        });
        Ok(marks)
    }
}
