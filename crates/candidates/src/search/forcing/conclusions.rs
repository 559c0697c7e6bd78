//! Draws conclusions from the traces of every assumption.
//!
//! Bit sets say which conclusions exist, and a floor under each node's size rules most of them out.
//! Only the rest are measured, and only the winners are built.

use std::sync::Arc;

use super::board::{CandidateIndex, Group, GroupKind, Literal, LiteralSet};
use super::graph::Graph;
use super::method::{self, Method};
use super::proof::{self, Proof, Shape};
use super::shortlist::{Goal, Rank, Shortlist};
use super::trace::Trace;

/// Enough to build a proof from the traces.
#[derive(Clone, Copy, Debug)]
struct Plan {
    shape: Shape,
    /// The assumption of the first branch.
    first: Literal,
    conclusion: Literal,
}

/// The end of a branch, and the index of its trace.
type End = (usize, Literal);

pub struct Traces<'a> {
    graph: &'a Graph<'a>,
    method: Method,
    /// Off and on for each open candidate in turn.
    traces: &'a mut [Trace],
    /// The assumptions that have a trace, unless all have. The other traces are stale.
    followed: Option<LiteralSet>,
    ends: Vec<End>,
    nodes: Vec<Literal>,
}

impl<'a> Traces<'a> {
    pub fn new(
        graph: &'a Graph<'a>,
        method: Method,
        traces: &'a mut [Trace],
        followed: Option<LiteralSet>,
    ) -> Self {
        Self { graph, method, traces, followed, ends: Vec::new(), nodes: Vec::new() }
    }

    /// The wanted chains, best first.
    ///
    /// Shapes never tie with each other, so each can have a loop of its own. Contradictions go
    /// first because they set a tight bound.
    pub fn conclude(mut self, goal: Goal) -> Vec<Proof> {
        let Graph { board, open, .. } = self.graph;
        let mut shortlist = Shortlist::new(goal);
        let is_static = self.method == Method::Multiple;
        let in_cell = |mark: CandidateIndex| board.len(mark.group(GroupKind::Cell));
        if !is_static {
            for first in open.iter().flat_map(|mark| [mark.on(), mark.off()]) {
                if self.has_trace(first) && self.trace(first).clash().is_some() {
                    let shape = Shape::Contradiction;
                    self.offer(Plan { shape, first, conclusion: first.opposite() }, &mut shortlist);
                }
            }
        }
        if self.method != Method::Nishio {
            for &mark in open {
                if !self.has_trace(mark.on()) || is_static && in_cell(mark) < 3 {
                    continue;
                }
                if !is_static && in_cell(mark) >= 3 {
                    self.offer_common(Shape::BothWays, mark, &mut shortlist);
                }
                for group in GroupKind::ALL.map(|link| mark.group(link)) {
                    if self.heads(mark, group) {
                        self.offer_common(Shape::Cases(group), mark, &mut shortlist);
                    }
                }
            }
        }
        let plans = shortlist.finish(|plan| board.removals(plan.conclusion));
        plans.into_iter().map(|plan| self.build(plan)).collect()
    }

    /// Whether `mark` is the first of two or more members of `group`, all of them open and followed.
    fn heads(&self, mark: CandidateIndex, group: Group) -> bool {
        let board = &self.graph.board;
        group.first(board[group]) == mark
            && board.len(group) >= 2
            && board.members(group).all(|member| {
                board.len(member.group(GroupKind::Cell)) >= 2 && self.has_trace(member.on())
            })
    }

    fn has_trace(&self, assumption: Literal) -> bool {
        self.followed.as_ref().is_none_or(|followed| followed.contains(assumption))
    }

    fn index(&self, assumption: Literal) -> usize {
        2 * self.graph.ordinal(assumption.mark()) + usize::from(assumption.is_on())
    }

    fn trace(&self, assumption: Literal) -> &Trace {
        &self.traces[self.index(assumption)]
    }

    /// Offers each literal that follows from every assumption of `shape`, the first being `mark`.
    fn offer_common(
        &mut self,
        shape: Shape,
        mark: CandidateIndex,
        shortlist: &mut Shortlist<Plan>,
    ) {
        let first = mark.on();
        self.list_ends(Plan { shape, first, conclusion: first });
        let mut common = *self.trace(first).known();
        self.ends[1..]
            .iter()
            .for_each(|&(index, _)| common.keep_common(self.traces[index].known()));
        if common.is_empty() {
            return;
        }
        let promising = |&literal: &Literal| {
            common.contains(literal) && {
                let floor = self.ends.iter().map(|&(index, _)| self.traces[index].floor(literal));
                let bound = shortlist.bound(self.graph.board.removals(literal));
                bound.is_some_and(|bound| Rank::forcing(shape, floor.sum()) < bound)
            }
        };
        for conclusion in self.trace(first).literals().filter(promising).collect::<Vec<_>>() {
            self.offer(Plan { shape, first, conclusion }, shortlist);
        }
    }

    fn offer(&mut self, plan: Plan, shortlist: &mut Shortlist<Plan>) {
        let removals = self.graph.board.removals(plan.conclusion);
        let Some(bound) = shortlist.bound(removals.clone()) else { return };
        self.list_ends(plan);
        let is_wanted = |complexity| Rank::forcing(plan.shape, complexity) < bound;
        if let Some(complexity) =
            measure(self.graph, self.traces, &self.ends, &mut self.nodes, is_wanted)
        {
            shortlist.offer(Rank::forcing(plan.shape, complexity), removals, || plan);
        }
    }

    fn list_ends(&mut self, Plan { shape, first, conclusion }: Plan) {
        let mut ends = std::mem::take(&mut self.ends);
        ends.clear();
        let end = |assumption| (self.index(assumption), conclusion);
        match shape {
            Shape::BothWays => ends.extend([first, first.opposite()].map(end)),
            Shape::Cases(group) => {
                ends.extend(self.graph.board.members(group).map(CandidateIndex::on).map(end))
            }
            _ => ends.extend(clash_ends(self.trace(first), self.index(first))),
        }
        self.ends = ends;
    }

    fn build(&mut self, plan: Plan) -> Proof {
        self.list_ends(plan);
        build(self.graph, self.method, self.traces, &self.ends, plan.shape, plan.conclusion)
    }
}

fn clash_ends(trace: &Trace, index: usize) -> impl Iterator<Item = End> + use<> {
    trace.clash().into_iter().flat_map(move |mark| [(index, mark.on()), (index, mark.off())])
}

/// The complexity of the chain with these ends, given up on as soon as it is not wanted.
fn measure(
    graph: &Graph<'_>,
    traces: &mut [Trace],
    ends: &[End],
    nodes: &mut Vec<Literal>,
    is_wanted: impl Fn(usize) -> bool,
) -> Option<usize> {
    let mut complexity: usize = ends.iter().map(|&(index, end)| traces[index].floor(end)).sum();
    let mut inner = InnerChains::default();
    for &(index, end) in ends {
        if !is_wanted(complexity) {
            return None;
        }
        let trace = &mut traces[index];
        trace.ancestry(&graph.board, end, nodes);
        complexity += nodes.len() - trace.floor(end) + inner.add(trace.chains_behind(nodes));
        trace.set_size(end, nodes.len());
    }
    Some(complexity)
}

fn build(
    graph: &Graph<'_>,
    method: Method,
    traces: &[Trace],
    ends: &[End],
    shape: Shape,
    conclusion: Literal,
) -> Proof {
    let (mut nodes, mut inner, mut complexity) =
        (Vec::with_capacity(64), InnerChains::default(), 0);
    let branches: Vec<_> = (ends.iter())
        .map(|&(index, end)| {
            let trace = &traces[index];
            trace.ancestry(&graph.board, end, &mut nodes);
            complexity += nodes.len() + inner.add(trace.chains_behind(&nodes));
            nodes.iter().map(|&literal| trace.node(graph, literal)).collect()
        })
        .collect();
    Proof {
        supports: proof::supports(shape, &branches),
        placement: conclusion.is_on().then_some(conclusion.mark()),
        removals: graph.board.removals(conclusion).collect(),
        rating: method::rating(method.base(), complexity),
        method,
        shape,
        branches,
        complexity,
    }
}

/// The distinct inner chains of one step, each of which counts once.
#[derive(Default)]
struct InnerChains(Vec<Arc<Proof>>);

impl InnerChains {
    /// Returns the complexity of those that are new.
    fn add<'a>(&mut self, chains: impl Iterator<Item = &'a Arc<Proof>>) -> usize {
        let mut added = 0;
        for chain in chains {
            if !self.0.iter().any(|known| known.is_same(chain)) {
                added += chain.complexity;
                self.0.push(chain.clone());
            }
        }
        added
    }
}
