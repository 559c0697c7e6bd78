//! Which candidates turn which others on, one hop further at a time, as bit sets.
//!
//! Only a *linked* candidate, one that has a partner, can be turned on. So only those get a bit.

use std::sync::LazyLock;

use super::round::Round;
use crate::model::BitSet;
use crate::search::forcing::board::{CANDIDATES, CandidateIndex, GROUPS, GroupKind, Literal};
use crate::search::forcing::graph::{Graph, RIVALS};

/// Any candidates, by their indexes.
pub type MarkSet = BitSet<{ CANDIDATES.div_ceil(64) }>;

static RIVAL_SETS: LazyLock<Vec<MarkSet>> =
    LazyLock::new(|| RIVALS.iter().map(|it| set_of(it)).collect());

pub fn set_of(marks: &[CandidateIndex]) -> MarkSet {
    let mut set = MarkSet::EMPTY;
    marks.iter().for_each(|mark| set.insert(mark.index()));
    set
}

pub trait Reach {
    /// Goes one hop further, and adds the assumptions that this leads to their opposite to
    /// `refuted`. False if it reaches nothing new.
    fn advance(&mut self, refuted: &mut Vec<Literal>) -> bool;

    /// The candidates from which a cycle may remove something. Many cycles do not. What one removes
    /// is `refuted` by it, sees an on node and an off node, and turns on all of its on nodes, in no
    /// more hops than the cycle has.
    fn cycle_starts(&self, refuted: &[Literal]) -> Vec<CandidateIndex>;

    /// What an open candidate turns off, on a grid with no candidate gone.
    fn turned_off(&self, mark: CandidateIndex) -> MarkSet;
}

pub fn new<'a>(graph: &'a Graph<'a>, round: &Round) -> Box<dyn Reach + 'a> {
    let (mut linked, mut numbers) = (Vec::with_capacity(256), [UNLINKED; CANDIDATES]);
    for mark in round.pairs(graph).iter().flat_map(|&pair| graph.board.pair(pair)) {
        if numbers[mark.index()] == UNLINKED {
            numbers[mark.index()] = linked.len() as u16;
            linked.push(mark);
        }
    }
    match linked.len() {
        ..=64 => Box::new(Rows::<1>::new(graph, round, linked, &numbers)),
        65..=128 => Box::new(Rows::<2>::new(graph, round, linked, &numbers)),
        129..=256 => Box::new(Rows::<4>::new(graph, round, linked, &numbers)),
        _ => Box::new(Rows::<12>::new(graph, round, linked, &numbers)),
    }
}

const UNLINKED: u16 = u16::MAX;

/// What an open candidate has to do with the linked ones.
#[derive(Clone, Copy)]
struct Row<const WORDS: usize> {
    own: BitSet<WORDS>,
    partners: BitSet<WORDS>,
    rivals: BitSet<WORDS>,
    /// Those that it turns on in the hops so far.
    reached: BitSet<WORDS>,
    /// Those that the next hop adds.
    fresh: BitSet<WORDS>,
}

/// The linked members of a group, and the candidates that are the partner of one or of several.
#[derive(Clone, Copy)]
struct Members<const WORDS: usize> {
    all: BitSet<WORDS>,
    once: BitSet<WORDS>,
    twice: BitSet<WORDS>,
}

struct Rows<'a, const WORDS: usize> {
    graph: &'a Graph<'a>,
    linked: Vec<CandidateIndex>,
    /// For each linked candidate, those that it turns on in one hop.
    next: Vec<BitSet<WORDS>>,
    rows: Vec<Row<WORDS>>,
    /// The rows that have something fresh.
    growing: Vec<usize>,
}

impl<'a, const WORDS: usize> Rows<'a, WORDS> {
    fn new(
        graph: &'a Graph<'a>,
        round: &Round,
        linked: Vec<CandidateIndex>,
        numbers: &[u16; CANDIDATES],
    ) -> Self {
        let (none, number) =
            (BitSet::EMPTY, |mark: CandidateIndex| usize::from(numbers[mark.index()]));
        // The last entry is for all that are not linked.
        let mut partners = vec![none; linked.len() + 1];
        for [a, b] in round.pairs(graph).iter().map(|&pair| graph.board.pair(pair).map(number)) {
            partners[a].insert(b);
            partners[b].insert(a);
        }
        let mut groups = [Members { all: none, once: none, twice: none }; GROUPS];
        for ((number, mark), &partners) in linked.iter().enumerate().zip(&partners) {
            for link in GroupKind::ALL {
                let Members { all, once, twice } = &mut groups[mark.group(link).index()];
                (*all, *once, *twice) =
                    (*all | BitSet::only(number), *once | partners, *twice | *once & partners);
            }
        }
        let partners_of = |mark: CandidateIndex| partners[number(mark).min(linked.len())];
        let members_of = |mark: CandidateIndex, link| &groups[mark.group(link).index()];
        let (mut next, mut rows) =
            (vec![none; linked.len() + 1], Vec::with_capacity(graph.open.len()));
        // A naked single starts no chain, but may lie on one.
        let is_single =
            |mark: &&CandidateIndex| graph.board[mark.group(GroupKind::Cell)].is_power_of_two();
        for &mark in graph.open.iter().chain(linked.iter().filter(is_single)) {
            let (own, partners) = (BitSet::only(number(mark)), partners_of(mark));
            let (mut rivals, mut fresh) = (none, none);
            for &link in round.excludes_by {
                let &Members { all, once, twice } = members_of(mark, link);
                (rivals, fresh) = (rivals | all, fresh | twice | (once - partners));
            }
            next[number(mark).min(linked.len())] = fresh - own;
            rows.push(Row {
                own,
                partners,
                rivals: rivals - own,
                reached: none,
                fresh: fresh - own,
            });
        }
        rows.truncate(graph.open.len());
        Self { graph, linked, next, rows, growing: (0..graph.open.len()).collect() }
    }

    fn row(&self, mark: CandidateIndex) -> &Row<WORDS> {
        &self.rows[self.graph.ordinal(mark)]
    }
}

impl<const WORDS: usize> Reach for Rows<'_, WORDS> {
    fn advance(&mut self, refuted: &mut Vec<Literal>) -> bool {
        let (has_grown, mut kept) = (!self.growing.is_empty(), 0);
        for place in 0..self.growing.len() {
            let index = self.growing[place];
            let row = &mut self.rows[index];
            if row.fresh.meets(row.rivals) {
                refuted.push(self.graph.open[index].on());
                // If being off turns a candidate on, the partner that it turns on first is refuted.
                (row.fresh & row.partners).for_each(|it| refuted.push(self.linked[it].off()));
            }
            let mut next = BitSet::EMPTY;
            row.fresh.for_each(|it| next |= self.next[it]);
            row.reached |= row.fresh;
            row.fresh = next - row.reached;
            self.growing[kept] = index;
            kept += usize::from(!row.fresh.is_empty());
        }
        self.growing.truncate(kept);
        has_grown
    }

    fn cycle_starts(&self, refuted: &[Literal]) -> Vec<CandidateIndex> {
        let victims = refuted.iter().filter(|it| it.is_on()).map(|it| self.row(it.mark()));
        let reached = victims.clone().fold(BitSet::EMPTY, |all, row| all | row.reached);
        let may_remove = |start: &Row<WORDS>| {
            // All that can be on or off on its cycles.
            let (mut on, mut off) = (BitSet::EMPTY, BitSet::EMPTY);
            start.reached.for_each(|it| {
                let row = self.row(self.linked[it]);
                if row.reached.meets(start.own) {
                    (on, off) = (on | row.own, off | row.partners);
                }
            });
            let sees_both =
                |victim: &Row<WORDS>| victim.rivals.meets(on) && victim.rivals.meets(off);
            victims.clone().any(|victim| victim.reached.meets(start.own) && sees_both(victim))
        };
        let rows = self.graph.open.iter().zip(&self.rows);
        let starts =
            rows.filter(|(_, row)| row.own.meets(row.reached & reached) && may_remove(row));
        starts.map(|(&mark, _)| mark).collect()
    }

    fn turned_off(&self, mark: CandidateIndex) -> MarkSet {
        let rivals = &RIVAL_SETS[..];
        let mut off = rivals[mark.index()];
        self.row(mark).reached.for_each(|it| off |= rivals[self.linked[it].index()]);
        off
    }
}
