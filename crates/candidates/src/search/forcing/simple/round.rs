//! The three rounds of the search for simple chains, and the links of each.

use std::ops::Range;

use crate::model::bits;
use crate::search::forcing::board::{CANDIDATES, CandidateIndex, Group, GroupKind, Literal};
use crate::search::forcing::graph::{Graph, RIVALS};
use crate::search::forcing::method;
use crate::search::forcing::shortlist::Rank;

/// The links that one round of searches may follow, and the price of what it finds.
pub struct Round {
    /// The groups in which an on candidate turns the others off.
    pub excludes_by: &'static [GroupKind],
    forces_by: &'static [GroupKind],
    pub cycle_base: f64,
    pub line_base: Option<f64>,
    key: u8,
}

/// One digit; cells with two candidates; anything.
pub const ROUNDS: [Round; 3] = [
    Round {
        excludes_by: &GroupKind::UNITS,
        forces_by: &GroupKind::UNITS,
        cycle_base: 6.5,
        line_base: Some(6.6),
        key: 2,
    },
    Round {
        excludes_by: &GroupKind::ALL,
        forces_by: &[GroupKind::Cell],
        cycle_base: 6.5,
        line_base: None,
        key: 3,
    },
    Round {
        excludes_by: &GroupKind::ALL,
        forces_by: &GroupKind::ALL,
        cycle_base: 7.0,
        line_base: Some(7.0),
        key: 4,
    },
];

impl Round {
    /// Chains are found out of order, so the rank holds the order in which the scale meets them.
    pub fn rank(&self, base: f64, complexity: usize, assumption: Literal, is_line: bool) -> Rank {
        let turn =
            3 * assumption.mark().index() + usize::from(is_line) + usize::from(!assumption.is_on());
        Rank::new(method::rating(base, complexity), complexity, self.key, turn as u16)
    }

    /// No chain of this complexity or more ranks better.
    pub fn best_rank(&self, complexity: usize) -> Rank {
        Rank::new(method::rating(self.cycle_base, complexity), complexity, self.key, 0)
    }

    /// The groups of `graph` in which one candidate being off turns the other on.
    pub fn pairs<'a>(&self, graph: &'a Graph<'_>) -> &'a [Group] {
        let cells = graph.pairs.partition_point(|group| group.unit().is_none());
        let start = if self.forces_by.contains(&GroupKind::Cell) { 0 } else { cells };
        &graph.pairs[start..if self.forces_by.contains(&GroupKind::Box) {
            graph.pairs.len()
        } else {
            cells
        }]
    }

    /// The first link by which `hop.via` forces `hop.to`.
    pub fn link(&self, graph: &Graph<'_>, hop: Hop) -> GroupKind {
        let forces = |&link: &GroupKind| graph.board.partner(hop.via, link) == Some(hop.to);
        self.forces_by.iter().copied().find(forces).unwrap_or_default()
    }
}

/// Two inferences: `via` is off, so `to` is on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hop {
    pub via: CandidateIndex,
    pub to: CandidateIndex,
}

/// The hops of one round on one board, in the scale's order. They are listed when first asked for.
pub struct Hops<'a> {
    graph: &'a Graph<'a>,
    round: &'a Round,
    has_partner: [bool; CANDIDATES],
    /// Where in `onward` the hops of each candidate are. None starts at 0.
    spans: [(u16, u16); CANDIDATES],
    onward: Vec<Hop>,
}

impl<'a> Hops<'a> {
    pub fn new(graph: &'a Graph<'a>, round: &'a Round) -> Self {
        let mut has_partner = [false; CANDIDATES];
        for &pair in round.pairs(graph) {
            graph.board.members(pair).for_each(|mark| has_partner[mark.index()] = true);
        }
        let mut onward = Vec::with_capacity(1024);
        onward.push(Hop::default());
        Self { graph, round, has_partner, spans: [(0, 0); CANDIDATES], onward }
    }

    /// What follows from `via` being off.
    pub fn after_off(&self, via: CandidateIndex) -> impl Iterator<Item = Hop> + use<'a> {
        let board = &self.graph.board;
        self.round
            .forces_by
            .iter()
            .filter_map(move |&link| Some(Hop { via, to: board.partner(via, link)? }))
    }

    /// The numbers of the hops that follow from `mark` being on, other than to itself.
    #[inline]
    pub fn after_on(&mut self, mark: CandidateIndex) -> Range<usize> {
        if self.spans[mark.index()].0 == 0 {
            self.list(mark);
        }
        let (start, end) = self.spans[mark.index()];
        start.into()..end.into()
    }

    pub fn get(&self, number: usize) -> Hop {
        self.onward[number]
    }

    fn list(&mut self, mark: CandidateIndex) {
        let (start, rivals) = (self.onward.len(), &RIVALS[mark.index()]);
        let linked = (0..28).fold(0_u32, |linked, index| {
            linked | u32::from(self.has_partner[rivals[index].index()]) << index
        });
        let in_cell = if self.round.excludes_by.contains(&GroupKind::Cell) { 0 } else { 0xff };
        for index in bits(linked & !in_cell) {
            self.onward.extend(self.after_off(rivals[index]).filter(|hop| hop.to != mark));
        }
        // They cannot add up to 30,000.
        self.spans[mark.index()] = (start as u16, self.onward.len() as u16);
    }
}
