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
use crate::{Candidate, Node, Position};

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

struct Edge {
    strong: Strong,
    off: usize,
    on: usize,
    is_required: bool,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, the candidates that it rules out.
    pub against: Vec<CandidateSet>,
    /// For each node, the nodes that it has a weak link with.
    pub weak: BitMatrix,
    /// For each node, those and the nodes that rule out one of the same candidates.
    partners: BitMatrix,
    /// Sorted by the node that they make true, and otherwise in the order given.
    edges: Vec<Edge>,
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
    pub fn new(position: &Position, choice: &LinkChoice) -> Self {
        let (mut nodes, mut ids) = (Vec::new(), FxHashMap::default());
        let mut edges_of = |links: &[Strong], is_required| {
            let mut id = |node: Node| {
                *ids.entry(node).or_insert_with(|| {
                    nodes.push(node);
                    nodes.len() - 1
                })
            };
            let edge = |&strong: &Strong| Edge {
                strong,
                off: id(strong.off),
                on: id(strong.on),
                is_required,
            };
            (links.iter().map(edge).collect::<Vec<_>>(), nodes.len())
        };
        let (mut edges, early_count) = edges_of(&choice.optional, false);
        let (required, count) = edges_of(&choice.required, true);
        edges.extend(required);
        edges.sort_by_cached_key(|edge| edge.on);
        let state_count = count + early_count;

        // The states after one strong link from a false node, if a required link came before or not.
        let [mut late, mut early] = [(); 2].map(|()| BitMatrix::new(count, state_count));
        for edge in &edges {
            late.insert(edge.off, edge.on);
            early.insert(edge.off, if edge.is_required { edge.on } else { count + edge.on });
        }
        let weak = weak_links(&nodes, choice.crosses_cells);
        let mut next = BitMatrix::new(state_count, state_count);
        for state in 0..state_count {
            let (node, leaving) =
                if state < count { (state, &late) } else { (state - count, &early) };
            weak.ones(node).for_each(|off| next.add_to_row(state, leaving.row(off)));
        }

        let against: Vec<_> =
            nodes.iter().map(|&node| CandidateSet::against(position, node)).collect();
        let mut levels = vec![OnceCell::from(early)];
        levels.resize_with(state_count + choice.exact_length, OnceCell::new);
        Self {
            partners: partners(&against, &weak),
            seen: BitMatrix::new(count, state_count).into(),
            exact_length: choice.exact_length,
            nodes,
            against,
            weak,
            edges,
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
        let mut triples = Vec::new();
        for first in self.edges.iter().filter(|edge| edge.off == start) {
            for middle in self.edges.iter().filter(|edge| self.weak.contains(first.on, edge.off)) {
                for last in
                    self.arriving_at(end).filter(|edge| self.weak.contains(middle.on, edge.off))
                {
                    let nodes = [start, first.on, middle.off, middle.on, last.off, end];
                    if (1..nodes.len()).all(|index| !nodes[..index].contains(&nodes[index])) {
                        triples.push([first.strong, middle.strong, last.strong]);
                    }
                }
            }
        }
        triples
    }

    fn arriving_at(&self, on: usize) -> impl Iterator<Item = &Edge> {
        let from_there = &self.edges[self.edges.partition_point(|edge| edge.on < on)..];
        from_there.iter().take_while(move |edge| edge.on == on)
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
        trail.links.extend(found.map(|edge| edge.strong));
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
    let row = |candidate: Candidate| 9 * candidate.cell.index() + candidate.digit.index();
    let mut opponents = BitMatrix::new(729, against.len());
    for (id, victims) in against.iter().enumerate() {
        victims.iter().for_each(|victim| opponents.insert(row(victim), id));
    }
    let mut partners = weak.clone();
    for (id, victims) in against.iter().enumerate() {
        victims.iter().for_each(|victim| partners.add_to_row(id, opponents.row(row(victim))));
    }
    partners
}
