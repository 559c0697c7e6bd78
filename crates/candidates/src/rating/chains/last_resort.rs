//! A step for any position with one solution, where a good chain will do instead of the best.

use std::cmp::Reverse;

use ninebit_core::{Cancelled, Solution};

use super::board::{Link, Mark};
use super::conclusions;
use super::engine::Engine;
use super::graph::Graph;
use super::method::Method;
use super::proof::Proof;
use super::trace::Trace;
use crate::Position;

/// From the easiest to follow, each with the number of refutations to choose the shortest from.
const LADDER: [(Method, usize); 5] = [
    (Method::Dynamic, usize::MAX),
    (Method::DynamicPlus, usize::MAX),
    (Method::NestedSimple, usize::MAX),
    (Method::NestedDynamic, 16),
    (Method::Unbounded, 1),
];

impl Engine {
    /// Refutes some candidate that is not in `solution`, with as little nesting as will do.
    pub(super) fn refute_any(
        &mut self,
        position: &Position,
        solution: &Solution,
    ) -> Result<Option<Proof>, Cancelled> {
        let graph = Graph::new(position);
        let mut suspects = self.by_promise(&graph)?;
        suspects.retain(|mark| solution[mark.cell()] != mark.digit());
        for (method, choice) in LADDER {
            let mut proofs = Vec::new();
            for &mark in &suspects {
                proofs.extend(self.refute(&graph, method, mark)?);
                if proofs.len() == choice {
                    break;
                }
            }
            if let Some(shortest) = proofs.into_iter().min_by_key(|proof| proof.complexity) {
                return Ok(Some(shortest));
            }
        }
        Ok(None)
    }

    /// Refutes the most promising candidate, within an assumption that has run dry. That fails
    /// only by running into a solution, and then the assumption cannot be refuted either.
    pub(super) fn split(&mut self, graph: &Graph<'_>) -> Result<Option<Proof>, Cancelled> {
        match self.by_promise(graph)?.first() {
            Some(&mark) => self.refute(graph, Method::Unbounded, mark),
            None => Ok(None),
        }
    }

    fn refute(
        &mut self,
        graph: &Graph<'_>,
        method: Method,
        mark: Mark,
    ) -> Result<Option<Proof>, Cancelled> {
        let mut trace = Box::<Trace>::default();
        self.follow(graph, method, mark.on(), &mut trace)?;
        Ok(conclusions::contradiction(graph, method, &trace, mark.on()))
    }

    /// The open candidates, those first that settle the most whether they are on or off.
    fn by_promise(&mut self, graph: &Graph<'_>) -> Result<Vec<Mark>, Cancelled> {
        let mut trace = Box::<Trace>::default();
        let mut scored = Vec::with_capacity(graph.open.len());
        for &mark in &graph.open {
            let mut promise = 1;
            for assumption in [mark.on(), mark.off()] {
                self.follow(graph, Method::Dynamic, assumption, &mut trace)?;
                promise *= trace.offs().len();
            }
            let smallest =
                Link::ALL.map(|link| graph.board.len(mark.group(link))).into_iter().min();
            scored.push((smallest, Reverse(promise), mark));
        }
        scored.sort_unstable();
        Ok(scored.into_iter().map(|(.., mark)| mark).collect())
    }
}
