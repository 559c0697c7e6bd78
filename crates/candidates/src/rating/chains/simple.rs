//! Cycles and forcing chains that never branch, by breadth-first search on a fixed grid.

use std::iter;

use ninebit_core::{CellSet, Digit};

use super::board::{Link, Literal, MARKS, Mark};
use super::graph::{Graph, Lists};
use super::method::{self, Method};
use super::proof::{self, Node, Proof, Reason, Shape};
use super::shortlist::{Goal, Rank, Shortlist};

/// The links that one round of searches may follow, and the price of what it finds.
struct Pass {
    excludes_in_cell: bool,
    forces_by: &'static [Link],
    cycle_base: f64,
    line_base: Option<f64>,
    key: u8,
}

/// One digit; cells with two candidates; anything.
const PASSES: [Pass; 3] = [
    Pass {
        excludes_in_cell: false,
        forces_by: &Link::UNITS,
        cycle_base: 6.5,
        line_base: Some(6.6),
        key: 2,
    },
    Pass {
        excludes_in_cell: true,
        forces_by: &[Link::Cell],
        cycle_base: 6.5,
        line_base: None,
        key: 3,
    },
    Pass {
        excludes_in_cell: true,
        forces_by: &Link::ALL,
        cycle_base: 7.0,
        line_base: Some(7.0),
        key: 4,
    },
];

impl Pass {
    fn rank(&self, base: f64, complexity: usize) -> Rank {
        Rank::new(method::rating(base, complexity), complexity, self.key)
    }

    fn rivals<'a>(&self, graph: &'a Graph<'_>, mark: Mark) -> &'a [Mark] {
        if self.excludes_in_cell { graph.rivals(mark) } else { graph.unit_rivals(mark) }
    }
}

/// Two inferences: `via` is off, so `to` is on.
#[derive(Clone, Copy, Debug, Default)]
struct Hop {
    via: Mark,
    to: Mark,
    link: Link,
}

/// An on node of the search tree, and the index of the one before it.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    hop: Hop,
    parent: u16,
}

/// The wanted chains, best first.
pub fn search(graph: &Graph<'_>, goal: Goal) -> Vec<Proof> {
    let mut shortlist = Shortlist::new(goal);
    for pass in &PASSES {
        if shortlist.admits(pass.rank(pass.cycle_base, 4)) {
            run(graph, pass, &mut shortlist);
        }
    }
    shortlist.finish(|proof| proof.removals.clone())
}

fn run(graph: &Graph<'_>, pass: &Pass, shortlist: &mut Shortlist<Proof>) {
    let forced = Lists::new(&graph.open, |via, hops| {
        let hop = |&link| Some(Hop { via, to: graph.board.partner(via, link)?, link });
        hops.extend(pass.forces_by.iter().filter_map(hop));
    });
    let hops = Lists::new(&graph.open, |mark, hops| {
        let onward = pass.rivals(graph, mark).iter().flat_map(|&rival| forced.of(rival));
        hops.extend(onward.filter(|hop| hop.to != mark));
    });
    let mut tree = Tree {
        graph,
        pass,
        hops: &hops,
        shortlist,
        visits: [Visit::default(); MARKS + 1],
        seen: [false; MARKS],
    };
    for &start in &graph.open {
        let partners = forced.of(start);
        let has_lines = pass.line_base.is_some();
        if has_lines || !partners.is_empty() {
            tree.grow(start.on(), &[Hop { via: start, to: start, link: Link::Cell }]);
        }
        if has_lines && !partners.is_empty() {
            tree.grow(start.off(), partners);
        }
    }
}

struct Tree<'a> {
    graph: &'a Graph<'a>,
    pass: &'a Pass,
    hops: &'a Lists<Hop>,
    shortlist: &'a mut Shortlist<Proof>,
    /// In the order found, with room for one that is written and not kept.
    visits: [Visit; MARKS + 1],
    seen: [bool; MARKS],
}

impl Tree<'_> {
    /// Offers the chains from `assumption`, whose first on nodes are those of `roots`.
    fn grow(&mut self, assumption: Literal, roots: &[Hop]) {
        let start = assumption.mark();
        self.seen = [false; MARKS];
        let mut len = 0;
        for &hop in roots {
            len = self.visit(len, hop, None);
        }
        let mut line_base = self.pass.line_base;
        // The number of nodes from the assumption to each on node of the layer.
        let mut size = if assumption.is_on() { 1 } else { 2 };
        let mut layer = 0..len;
        while !layer.is_empty()
            && self.shortlist.admits(self.pass.rank(self.pass.cycle_base, size + 1))
        {
            for index in layer.clone() {
                let mark = self.visits[index].hop.to;
                if assumption.is_on()
                    && let Some(base) = line_base
                    && self.excludes(mark, start)
                {
                    let end = Node { literal: start.off(), reason: Reason::Excluded(mark) };
                    self.offer_line(base, size + 1, vec![end], index);
                    line_base = None;
                }
                for &hop in self.hops.of(mark) {
                    if hop.to == start {
                        if assumption.is_on() {
                            self.offer_cycle(size + 1, hop, index);
                        } else if let Some(base) = line_base {
                            self.offer_line(base, size + 2, nodes(hop, mark).into(), index);
                            return;
                        }
                    }
                    len = self.visit(len, hop, Some(index));
                }
            }
            (layer, size) = (layer.end..len, size + 2);
        }
    }

    /// Adds the node after the first `len` unless it is known, and returns the new length.
    fn visit(&mut self, len: usize, hop: Hop, parent: Option<usize>) -> usize {
        // Writing either way spares a branch that no CPU could predict.
        self.visits[len] = Visit { hop, parent: parent.unwrap_or(len) as u16 };
        let is_new = !self.seen[hop.to.index()];
        self.seen[hop.to.index()] = true;
        len + usize::from(is_new)
    }

    fn excludes(&self, mark: Mark, other: Mark) -> bool {
        // On one digit, no chain comes back to the cell it started from.
        mark != other && Link::ALL.iter().any(|&link| mark.group(link) == other.group(link))
    }

    /// The visit at `index` and those before it, back to a root, which is its own parent.
    fn path(&self, index: usize) -> impl Iterator<Item = Visit> {
        let parent =
            |&index: &usize| Some(self.visits[index].parent.into()).filter(|&up| up != index);
        iter::successors(Some(index), parent).map(|index| self.visits[index])
    }

    /// Continues `branch` from the visit at `index` back to the assumption.
    fn complete(&self, mut branch: Vec<Node>, index: usize) -> Vec<Node> {
        for Visit { hop, parent } in self.path(index) {
            branch.extend(nodes(hop, self.visits[usize::from(parent)].hop.to));
        }
        if self.visits[0].hop.via == self.visits[0].hop.to {
            branch.pop();
        }
        if let Some(assumption) = branch.last_mut() {
            assumption.reason = Reason::Assumed;
        }
        branch
    }

    fn offer_line(&mut self, base: f64, complexity: usize, end: Vec<Node>, index: usize) {
        let conclusion = end[0].literal;
        let removals = self.graph.board.removals(conclusion);
        if self.wants(base, complexity, removals.clone()) {
            let placement = conclusion.is_on().then_some(conclusion.mark());
            let branch = self.complete(end, index);
            self.offer(Shape::Line, base, complexity, branch, placement, removals.collect());
        }
    }

    fn offer_cycle(&mut self, complexity: usize, closing: Hop, index: usize) {
        let mut cells = CellSet::EMPTY;
        let (mut near_on, mut near_off) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        let earlier = self.path(index).map(|visit| visit.hop).filter(|hop| hop.via != hop.to);
        for (step, Hop { via, to, .. }) in iter::once(closing).chain(earlier).enumerate() {
            if step > 0 && via == closing.via {
                return;
            }
            cells = cells.with(via.cell()).with(to.cell());
            near_off[via.digit().index()] |= via.cell().peers();
            near_on[to.digit().index()] |= to.cell().peers();
        }
        let mut removals = Vec::new();
        for digit in Digit::ALL {
            let between = near_on[digit.index()] & near_off[digit.index()];
            let targets = (self.graph.position.places(digit) & between) - cells;
            removals.extend(targets.iter().map(|cell| Mark::new(cell, digit)));
        }
        let base = self.pass.cycle_base;
        if self.wants(base, complexity, removals.iter().copied()) {
            removals.sort_unstable();
            let branch = self.complete(nodes(closing, self.visits[index].hop.to).into(), index);
            self.offer(Shape::Cycle, base, complexity, branch, None, removals);
        }
    }

    fn wants(&self, base: f64, complexity: usize, removals: impl Iterator<Item = Mark>) -> bool {
        self.shortlist.bound(removals).is_some_and(|bound| self.pass.rank(base, complexity) < bound)
    }

    fn offer(
        &mut self,
        shape: Shape,
        base: f64,
        complexity: usize,
        branch: Vec<Node>,
        placement: Option<Mark>,
        removals: Vec<Mark>,
    ) {
        let (method, branches) = (Method::Simple, vec![branch]);
        let rank = self.pass.rank(base, complexity);
        self.shortlist.offer(rank, removals.clone().into_iter(), || Proof {
            supports: proof::supports(method, shape, &branches),
            rating: method::rating(base, complexity),
            method,
            shape,
            branches,
            placement,
            removals,
            complexity,
        });
    }
}

/// The nodes of a hop from `from`, last first.
fn nodes(hop: Hop, from: Mark) -> [Node; 2] {
    [
        Node { literal: hop.to.on(), reason: Reason::Forced(hop.link) },
        Node { literal: hop.via.off(), reason: Reason::Excluded(from) },
    ]
}
