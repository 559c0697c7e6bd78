//! Keeps the chains that are still worth building.

use rustc_hash::FxHashMap;

use super::board::{CandidateIndex, LiteralSet};
use super::proof::Shape;

/// Which chains a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The best chain.
    Best,
    /// For each candidate, the best chain that removes it.
    All,
}

/// A chain's place in the scale's order: lower is better, and the first found wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// The bits of a positive float, which sort as it does.
    rating: u64,
    complexity: usize,
    key: u8,
    /// For a search that does not find chains in the scale's order.
    turn: u16,
}

impl Rank {
    const WORST: Self = Self { rating: u64::MAX, complexity: usize::MAX, key: u8::MAX, turn: 0 };

    pub fn new(rating: f64, complexity: usize, key: u8, turn: u16) -> Self {
        Self { rating: rating.to_bits(), complexity, key, turn }
    }

    /// Among chains with one base rating, the complexity decides.
    pub fn forcing(shape: Shape, complexity: usize) -> Self {
        let key = match shape {
            Shape::BothWays => 1,
            Shape::Cases(group) if group.unit().is_none() => 5,
            Shape::Cases(_) => 6,
            Shape::Contradiction | Shape::Cycle | Shape::Line => 7,
        };
        Self { rating: 0, complexity, key, turn: 0 }
    }
}

#[derive(Debug)]
pub struct Shortlist<T> {
    goal: Goal,
    entries: Vec<(Rank, T)>,
    best: Rank,
    /// The best for each candidate that has one, if all are wanted.
    leaders: FxHashMap<usize, Rank>,
}

impl<T> Shortlist<T> {
    pub fn new(goal: Goal) -> Self {
        Self { goal, entries: Vec::new(), best: Rank::WORST, leaders: FxHashMap::default() }
    }

    /// Whether a chain of this rank could be wanted, whatever it removes.
    pub fn admits(&self, rank: Rank) -> bool {
        self.goal == Goal::All || rank < self.best
    }

    /// A chain with these removals is wanted if its rank is below this.
    pub fn bound(&self, removals: impl Iterator<Item = CandidateIndex>) -> Option<Rank> {
        removals.map(|mark| self.leader(mark)).max()
    }

    /// Lists the chain that `entry` describes, if it is wanted.
    pub fn offer(
        &mut self,
        rank: Rank,
        removals: impl Iterator<Item = CandidateIndex>,
        entry: impl FnOnce() -> T,
    ) {
        let mut leads = false;
        for mark in removals {
            if rank < self.leader(mark) {
                (leads, self.best) = (true, self.best.min(rank));
                self.leaders.extend((self.goal == Goal::All).then_some((mark.index(), rank)));
            }
        }
        if leads {
            self.entries.push((rank, entry()));
        }
    }

    /// The wanted chains, best first.
    pub fn finish<R: IntoIterator<Item = CandidateIndex>>(
        mut self,
        removals: impl Fn(&T) -> R,
    ) -> Vec<T> {
        self.entries.sort_by_key(|&(rank, _)| rank);
        if self.goal == Goal::Best {
            self.entries.truncate(1);
        }
        let mut removed = LiteralSet::default();
        let mut removes_more = |entry: &T| {
            removals(entry).into_iter().filter(|mark| removed.insert(mark.off())).count() > 0
        };
        self.entries
            .into_iter()
            .map(|(_, entry)| entry)
            .filter(|entry| removes_more(entry))
            .collect()
    }

    /// The rank to beat for a chain that removes `mark`.
    fn leader(&self, mark: CandidateIndex) -> Rank {
        match self.goal {
            Goal::Best => self.best,
            Goal::All => self.leaders.get(&mark.index()).copied().unwrap_or(Rank::WORST),
        }
    }
}
