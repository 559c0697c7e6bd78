//! The link graph that every chain technique searches.
//!
//! The search is breadth first from all starts at once, one strong link at a time, so chains come
//! out shortest first. It works on bit sets of *states*. State `n` is node `n` being true, and state
//! `nodes.len() + n` is the same before any required link has been used. A chain is spelled out only
//! once its two ends prove useful.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;

use crate::model::BitMatrix;
use crate::model::common_peers;
use crate::search::techniques::links::{CandidateSet, Strong};
use crate::{Node, Position};

/// Bounds the work on two ends that only a chain through some node twice would join.
const MAX_DETOURS: usize = 200;

/// What a graph is built from.
pub struct LinkChoice {
    /// A chain must use one of these.
    pub required: Vec<Strong>,
    /// It may use these too.
    pub optional: Vec<Strong>,
    /// Whether weak links join the digits of one cell, as well as the places of one digit.
    pub crosses_cells: bool,
    /// Up to this length, a shorter way to a node does not hide a longer one.
    pub exact_length: usize,
}

/// A strong link, by its place among the graph's and by the numbers of its nodes.
#[derive(Clone, Copy, Default)]
struct Edge {
    link: usize,
    off: usize,
    on: usize,
    is_required: bool,
}

/// Gives each node a number when it is first met.
struct Numbering {
    nodes: Vec<Node>,
    /// For each candidate that is a node by itself, one more than its number. That saves a hash.
    of_candidates: [u16; 729],
    of_groups: FxHashMap<Node, usize>,
}

impl Numbering {
    #[inline]
    fn number(&mut self, node: Node) -> usize {
        let next = self.nodes.len();
        let number = match node.cells.single() {
            Some(cell) => {
                let known = &mut self.of_candidates[9 * cell.index() + node.digit.index()];
                if *known == 0 {
                    *known = next as u16 + 1;
                }
                usize::from(*known - 1)
            }
            None => *self.of_groups.entry(node).or_insert(next),
        };
        if number == next {
            self.nodes.push(node);
        }
        number
    }
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, the candidates that it rules out.
    pub against: Vec<CandidateSet>,
    /// For each node, the nodes that it has a weak link with.
    pub weak: BitMatrix,
    /// For each node, those and the nodes that rule out one of the same candidates.
    partners: BitMatrix,
    links: Vec<Strong>,
    /// Sorted by the node that they make true, and otherwise in the order given.
    edges: Vec<Edge>,
    /// For each node and one more, where the edges that make it true begin.
    arrivals: Vec<usize>,
    state_count: usize,
    /// For each state, the states after one weak and one strong link.
    next: BitMatrix,
    exact_length: usize,
    /// For each length less one and each start, the states first reached with that many links.
    levels: Vec<OnceCell<BitMatrix>>,
    /// For each start, the states in the levels so far.
    seen: RefCell<BitMatrix>,
}

impl Graph {
    pub fn new(position: &Position, choice: LinkChoice) -> Self {
        let LinkChoice { required, optional: mut links, crosses_cells, exact_length } = choice;
        let optional_count = links.len();
        if links.is_empty() {
            links = required
        } else {
            links.extend(required)
        }
        let mut numbering = Numbering {
            nodes: Vec::new(),
            of_candidates: [0; 729],
            of_groups: FxHashMap::default(),
        };
        let (mut edges, mut early_count) = (Vec::with_capacity(links.len()), 0);
        for (link, strong) in links.iter().enumerate() {
            let (off, on) = (numbering.number(strong.off), numbering.number(strong.on));
            edges.push(Edge { link, off, on, is_required: link >= optional_count });
            if link < optional_count {
                early_count = numbering.nodes.len();
            }
        }
        let nodes = numbering.nodes;
        let count = nodes.len();
        let (edges, arrivals) = by_arrival(&edges, count);
        let state_count = count + early_count;

        // The states after one strong link from a false node, if a required link came before or not.
        let [mut late, mut early] = [(); 2].map(|()| BitMatrix::new(count, state_count));
        for edge in &edges {
            late.insert(edge.off, edge.on);
            early.insert(edge.off, if edge.is_required { edge.on } else { count + edge.on });
        }
        let weak = weak_links(&nodes, crosses_cells);
        let mut next = BitMatrix::new(state_count, state_count);
        for state in 0..state_count {
            let (node, leaving) =
                if state < count { (state, &late) } else { (state - count, &early) };
            weak.ones(node).for_each(|off| next.add_to_row(state, leaving.row(off)));
        }

        let against: Vec<_> =
            nodes.iter().map(|&node| CandidateSet::against(position, node)).collect();
        let mut levels = vec![OnceCell::from(early)];
        levels.resize_with(state_count + exact_length, OnceCell::new);
        Self {
            partners: partners(&against, &weak),
            seen: BitMatrix::new(count, state_count).into(),
            exact_length,
            nodes,
            against,
            weak,
            links,
            edges,
            arrivals,
            state_count,
            next,
            levels,
        }
    }

    /// Whether the search has anything left at `length` strong links.
    pub fn reaches(&self, length: usize) -> bool {
        length <= self.levels.len() && !self.level(length).is_empty()
    }

    /// The ends of the chains of `length` strong links that may be of use, in one direction only.
    pub fn ends(&self, length: usize) -> impl Iterator<Item = (usize, usize)> {
        let level = self.level(length);
        (0..self.nodes.len()).flat_map(move |start| {
            let ends = level.common_ones(&self.partners, start);
            ends.filter(move |&end| end >= start).map(move |end| (start, end))
        })
    }

    /// The links of a chain between two such ends that meets no node twice.
    pub fn links(&self, length: usize, start: usize, end: usize) -> Option<Vec<Strong>> {
        let mut trail = Trail { start, links: Vec::new(), used: vec![start, end], detours: 0 };
        self.walk_back(&mut trail, length, end, true).then_some(trail.links)
    }

    /// Every chain of three strong links from `start` to `end` that meets no node twice.
    pub fn triples(&self, start: usize, end: usize) -> Vec<[Strong; 3]> {
        let before = |edge: &Edge| self.weak.ones(edge.off).flat_map(|on| self.arriving_at(on));
        let mut triples = Vec::new();
        for last in self.arriving_at(end) {
            for middle in before(last).filter(|middle| self.level(2).contains(start, middle.on)) {
                for first in before(middle).filter(|first| first.off == start) {
                    let nodes = [start, first.on, middle.off, middle.on, last.off, end];
                    if (1..nodes.len()).all(|index| !nodes[..index].contains(&nodes[index])) {
                        triples.push([first, middle, last].map(|edge| self.links[edge.link]));
                    }
                }
            }
        }
        triples
    }

    fn arriving_at(&self, on: usize) -> impl Iterator<Item = &Edge> {
        self.edges[self.arrivals[on]..self.arrivals[on + 1]].iter()
    }

    fn level(&self, length: usize) -> &BitMatrix {
        self.levels[length - 1].get_or_init(|| {
            let before = self.level(length - 1);
            let mut level = BitMatrix::new(self.nodes.len(), self.state_count);
            for start in 0..self.nodes.len() {
                before.ones(start).for_each(|state| level.add_to_row(start, self.next.row(state)));
            }
            if length >= self.exact_length {
                level.keep_new(&mut self.seen.borrow_mut());
            }
            level
        })
    }

    /// Finds `length` links that lead to the node `on`, with a required one among them or not.
    fn walk_back(&self, trail: &mut Trail, length: usize, on: usize, has_required: bool) -> bool {
        let found = self.arriving_at(on).find(|edge| match length {
            1 => edge.off == trail.start && edge.is_required == has_required,
            _ => [false, true].into_iter().any(|had_required| {
                (had_required || edge.is_required) == has_required
                    && self.cross_back(trail, length - 1, edge.off, had_required)
            }),
        });
        trail.links.extend(found.map(|edge| self.links[edge.link]));
        found.is_some()
    }

    /// Finds `length` links that lead to a node that has a weak link with `off`.
    fn cross_back(&self, trail: &mut Trail, length: usize, off: usize, has_required: bool) -> bool {
        let (level, offset) = (self.level(length), if has_required { 0 } else { self.nodes.len() });
        self.weak.ones(off).any(|on| {
            let is_reached =
                offset + on < self.state_count && level.contains(trail.start, offset + on);
            if !is_reached
                || trail.used.contains(&on)
                || trail.used.contains(&off)
                || trail.detours == MAX_DETOURS
            {
                return false;
            }
            trail.detours += 1;
            trail.used.extend([off, on]);
            let is_joined = self.walk_back(trail, length, on, has_required);
            trail.used.truncate(trail.used.len() - 2);
            is_joined
        })
    }
}

/// A chain being spelled out from its end.
struct Trail {
    start: usize,
    links: Vec<Strong>,
    used: Vec<usize>,
    detours: usize,
}

/// `edges` in the order of the nodes that they make true, and where those of each node begin.
fn by_arrival(edges: &[Edge], node_count: usize) -> (Vec<Edge>, Vec<usize>) {
    let mut arrivals = vec![0; node_count + 1];
    edges.iter().for_each(|edge| arrivals[edge.on] += 1);
    (1..=node_count).for_each(|node| arrivals[node] += arrivals[node - 1]);
    let mut sorted = vec![Edge::default(); edges.len()];
    for edge in edges.iter().rev() {
        arrivals[edge.on] -= 1;
        sorted[arrivals[edge.on]] = *edge;
    }
    (sorted, arrivals)
}

fn weak_links(nodes: &[Node], crosses_cells: bool) -> BitMatrix {
    let mut weak = BitMatrix::new(nodes.len(), nodes.len());
    let [mut by_digit, mut by_cell] = [9, 81].map(|rows| BitMatrix::new(rows, nodes.len()));
    for (id, node) in nodes.iter().enumerate() {
        let seen = common_peers(node.cells);
        let cell = node.cells.single().filter(|_| crosses_cells);
        let mut join = |other| {
            weak.insert(id, other);
            weak.insert(other, id);
        };
        by_digit
            .ones(node.digit.index())
            .filter(|&other| nodes[other].cells.is_subset(seen))
            .for_each(&mut join);
        by_digit.insert(node.digit.index(), id);
        if let Some(cell) = cell {
            by_cell.ones(cell.index()).for_each(join);
            by_cell.insert(cell.index(), id);
        }
    }
    weak
}

fn partners(against: &[CandidateSet], weak: &BitMatrix) -> BitMatrix {
    let (mut opponents, mut victims) = (BitMatrix::new(729, against.len()), Vec::new());
    for (node, set) in against.iter().enumerate() {
        set.iter().for_each(|victim| {
            let row = 9 * victim.cell.index() + victim.digit.index();
            opponents.insert(row, node);
            victims.push((node, row));
        });
    }
    let mut partners = weak.clone();
    for (node, row) in victims {
        partners.add_to_row(node, opponents.row(row));
    }
    partners
}
