//! Which candidates turn which others on, one hop further at a time, as bit sets.

use super::pass::{Hops, Pass};
use crate::forcing::board::{Literal, Mark};
use crate::forcing::graph::Graph;

/// One bit for each target.
type Targets = u128;

#[derive(Clone, Copy, Default)]
struct Row {
    /// Its own bit, if it is a target.
    own: Targets,
    rivals: Targets,
    /// Those that it turns on in one hop or more.
    reached: Targets,
    /// Those of `reached` that the latest hop has added.
    fresh: Targets,
}

pub struct Reach<'a> {
    graph: &'a Graph<'a>,
    hops: &'a Hops,
    targets: &'a [Mark],
    /// For each open candidate.
    rows: Vec<Row>,
    /// A copy of each row's `fresh`, by ordinal. Before the first hop it has `own`.
    frontier: Vec<Targets>,
}

impl<'a> Reach<'a> {
    /// The most targets that can be followed at once.
    pub const WIDTH: usize = Targets::BITS as usize;

    pub fn new(graph: &'a Graph<'a>, pass: &Pass, hops: &'a Hops, targets: &'a [Mark]) -> Self {
        let mut rows = vec![Row::default(); graph.open.len()];
        for (bit, &target) in targets.iter().enumerate() {
            rows[graph.ordinal(target)].own = 1 << bit;
            for &rival in pass.rivals(graph, target) {
                rows[graph.ordinal(rival)].rivals |= 1 << bit;
            }
        }
        let frontier = rows.iter().map(|row| row.own).collect();
        Self { graph, hops, targets, rows, frontier }
    }

    /// Goes one hop further. False if that reaches nothing new.
    pub fn advance(&mut self) -> bool {
        for (row, &mark) in self.rows.iter_mut().zip(&self.graph.open) {
            let onward = self.hops.after_on(mark).iter().map(|hop| self.graph.ordinal(hop.to));
            row.fresh = onward.fold(0, |all, next| all | self.frontier[next]) & !row.reached;
            row.reached |= row.fresh;
        }
        self.frontier.clear();
        self.frontier.extend(self.rows.iter().map(|row| row.fresh));
        self.frontier.iter().any(|&fresh| fresh != 0)
    }

    /// The assumptions that the latest hop has led to their opposite.
    pub fn refuted(&self) -> impl Iterator<Item = Literal> {
        let rows = self.rows.iter().zip(&self.graph.open);
        // If being off turns a candidate on, the partner that it turns on first is refuted too.
        rows.filter(|(row, _)| row.fresh & row.rivals != 0).flat_map(|(row, &mark)| {
            let partners = self.hops.after_off(mark).iter().map(|hop| hop.to);
            let restored = partners.filter(|&partner| self.row(partner).own & row.fresh != 0);
            [mark.on()].into_iter().chain(restored.map(Mark::off))
        })
    }

    /// The targets that turn themselves on again, and that one of `sources` turns on.
    pub fn on_cycles_after(&self, sources: &[Mark]) -> impl Iterator<Item = Mark> {
        let reached = sources.iter().fold(0, |all, &source| all | self.row(source).reached);
        let targets = self.targets.iter().copied();
        targets.filter(move |&mark| self.row(mark).own & self.row(mark).reached & reached != 0)
    }

    fn row(&self, mark: Mark) -> &Row {
        &self.rows[self.graph.ordinal(mark)]
    }
}
