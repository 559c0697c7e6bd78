//! The link graph that every chain technique searches.
//!
//! The search is breadth first from all starts at once, one strong link at a time, so chains come
//! out shortest first. It works on bit sets of *states*: a node that is true, and whether the way
//! there has used a required link. A chain is spelled out only once its two ends prove useful.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;

use crate::patterns::common_peers;
use crate::techniques::links::{CandidateSet, Strong};
use crate::{Node, Position};

/// Bounds the work on two ends that only a chain through some node twice would join.
const MAX_DETOURS: usize = 200;

struct Edge {
    strong: Strong,
    off: usize,
    is_required: bool,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, the candidates that it rules out.
    pub against: Vec<CandidateSet>,
    /// For each node, the nodes that it has a weak link with.
    pub weak: Vec<Vec<usize>>,
    /// For each node, the strong links that make it true, in the order given.
    arriving: Vec<Vec<Edge>>,
    /// For each state, the states after one weak and one strong link.
    next: Vec<FixedBitSet>,
    /// For each node, the states after one strong link from its being false.
    first: Vec<FixedBitSet>,
}

const fn state(node: usize, has_required: bool) -> usize {
    2 * node + has_required as usize
}

impl Graph {
    /// A chain must use one of the `required` links, and may use the `optional` ones. Weak links
    /// join equal digits, and with `crosses_cells` also the digits of one cell.
    pub fn new(
        position: &Position,
        optional: &[Strong],
        required: &[Strong],
        crosses_cells: bool,
    ) -> Self {
        let (mut nodes, mut ids) = (Vec::new(), HashMap::new());
        let mut id = |node: Node| {
            *ids.entry(node).or_insert_with(|| {
                nodes.push(node);
                nodes.len() - 1
            })
        };
        let links = optional
            .iter()
            .map(|link| (link, false))
            .chain(required.iter().map(|link| (link, true)));
        let edges: Vec<_> = links
            .map(|(&strong, is_required)| {
                (Edge { strong, off: id(strong.off), is_required }, id(strong.on))
            })
            .collect();

        let no_states = FixedBitSet::with_capacity(2 * nodes.len());
        let mut leaving = vec![no_states.clone(); 2 * nodes.len()];
        let mut arriving: Vec<_> = nodes.iter().map(|_| Vec::new()).collect();
        for (edge, on) in edges {
            leaving[state(edge.off, false)].insert(state(on, edge.is_required));
            leaving[state(edge.off, true)].insert(state(on, true));
            arriving[on].push(edge);
        }
        let weak = weak_links(&nodes, crosses_cells);
        let mut next = vec![no_states; 2 * nodes.len()];
        for (from, states) in next.iter_mut().enumerate() {
            weak[from / 2]
                .iter()
                .for_each(|&off| states.union_with(&leaving[state(off, from % 2 == 1)]));
        }
        let against = nodes.iter().map(|&node| CandidateSet::against(position, node)).collect();
        Self {
            nodes,
            against,
            weak,
            arriving,
            next,
            first: leaving.into_iter().step_by(2).collect(),
        }
    }

    /// A search that stands at the chains of `length` strong links.
    pub fn search(&self, length: usize) -> Search<'_> {
        let mut search = Search { graph: self, levels: vec![self.first.clone()], seen: Vec::new() };
        // A shorter way to a node must not hide one that is long enough.
        (1..length).for_each(|_| search.extend());
        search.seen = search.frontiers().to_vec();
        search
    }
}

fn weak_links(nodes: &[Node], crosses_cells: bool) -> Vec<Vec<usize>> {
    let mut by_digit: [Vec<usize>; 9] = Default::default();
    let mut by_cell = vec![Vec::new(); 81];
    for (id, node) in nodes.iter().enumerate() {
        by_digit[node.digit.index()].push(id);
        if crosses_cells && let Some(cell) = node.cells.single() {
            by_cell[cell.index()].push(id);
        }
    }
    let links_of = |(id, node): (usize, &Node)| {
        let seen = common_peers(node.cells);
        let peers = by_digit[node.digit.index()]
            .iter()
            .filter(|&&other| nodes[other].cells.is_subset(seen));
        let cell_mates = node.cells.single().into_iter().flat_map(|cell| &by_cell[cell.index()]);
        peers.chain(cell_mates).copied().filter(|&other| other != id).collect()
    };
    nodes.iter().enumerate().map(links_of).collect()
}

pub struct Search<'a> {
    graph: &'a Graph,
    /// For each length and start, the states first reached with that many strong links.
    levels: Vec<Vec<FixedBitSet>>,
    /// For each start, the states reached so far.
    seen: Vec<FixedBitSet>,
}

impl Search<'_> {
    fn frontiers(&self) -> &[FixedBitSet] {
        self.levels.last().map_or(&[], Vec::as_slice)
    }

    pub fn is_exhausted(&self) -> bool {
        self.frontiers().iter().all(FixedBitSet::is_clear)
    }

    /// Moves on to the chains with one more strong link.
    pub fn extend(&mut self) {
        let advance = |frontier: &FixedBitSet| {
            let mut reached = FixedBitSet::new();
            frontier.ones().for_each(|from| reached.union_with(&self.graph.next[from]));
            reached
        };
        let mut level: Vec<_> = self.frontiers().iter().map(advance).collect();
        for (reached, seen) in level.iter_mut().zip(&mut self.seen) {
            reached.difference_with(seen);
            seen.union_with(reached);
        }
        self.levels.push(level);
    }

    /// The two end nodes of each chain of the present length, in one direction only.
    pub fn ends(&self) -> impl Iterator<Item = (usize, usize)> {
        self.frontiers().iter().enumerate().flat_map(|(start, frontier)| {
            let finished = frontier.ones().filter(move |&end| end % 2 == 1 && end / 2 >= start);
            finished.map(move |end| (start, end / 2))
        })
    }

    /// The links of a chain between two such ends that meets no node twice.
    pub fn links(&self, start: usize, end: usize) -> Option<Vec<Strong>> {
        let mut trail = Trail { start, links: Vec::new(), used: vec![start, end], detours: 0 };
        self.walk_back(&mut trail, self.levels.len() - 1, state(end, true)).then_some(trail.links)
    }

    fn walk_back(&self, trail: &mut Trail, level: usize, to: usize) -> bool {
        let has_required = to % 2 == 1;
        for edge in &self.graph.arriving[to / 2] {
            let can_follow =
                |had_required: bool| (had_required || edge.is_required) == has_required;
            let mut is_joined = level == 0 && edge.off == trail.start && can_follow(false);
            if level > 0 && !trail.used.contains(&edge.off) {
                let reached = &self.levels[level - 1][trail.start];
                let before = self.graph.weak[edge.off]
                    .iter()
                    .flat_map(|&on| [state(on, false), state(on, true)]);
                is_joined = before
                    .filter(|&from| can_follow(from % 2 == 1) && reached.contains(from))
                    .any(|from| {
                        if trail.used.contains(&(from / 2)) || trail.detours == MAX_DETOURS {
                            return false;
                        }
                        trail.detours += 1;
                        trail.used.extend([edge.off, from / 2]);
                        let is_joined = self.walk_back(trail, level - 1, from);
                        trail.used.truncate(trail.used.len() - 2);
                        is_joined
                    });
            }
            if is_joined {
                trail.links.push(edge.strong);
                return true;
            }
        }
        false
    }
}

/// A chain being spelled out from its end.
struct Trail {
    start: usize,
    links: Vec<Strong>,
    used: Vec<usize>,
    detours: usize,
}
