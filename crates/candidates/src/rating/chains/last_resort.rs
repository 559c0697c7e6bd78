//! A step for any position with one solution, where a good chain will do instead of the best.

use ninebit_core::{Cancelled, Solution};

use super::board::{Link, MARKS, Mark};
use super::conclusions;
use super::engine::Engine;
use super::graph::Graph;
use super::method::Method;
use super::proof::Proof;
use super::trace::Trace;
use crate::Position;

/// From the easiest to follow. Each method has the number of candidates to try, and the number of
/// refutations to choose the shortest from.
const LADDER: [(Method, usize, usize); 5] = [
    (Method::Dynamic, MARKS, MARKS),
    (Method::DynamicPlus, MARKS, MARKS),
    (Method::NestedSimple, 160, MARKS),
    (Method::NestedDynamic, 96, 16),
    (Method::Unbounded, MARKS, 1),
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
        for (method, tries, choice) in LADDER {
            let mut proofs = Vec::new();
            for &mark in suspects.iter().take(tries) {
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

    /// The open candidates, those first whose group is the quickest to search through.
    fn by_promise(&mut self, graph: &Graph<'_>) -> Result<Vec<Mark>, Cancelled> {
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
