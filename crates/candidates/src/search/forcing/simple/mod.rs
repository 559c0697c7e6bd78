//! Cycles and forcing chains that never branch, on a fixed grid.
//!
//! [`reach`] finds out for all candidates at once which of them start a chain, shortest first. Only
//! those get a search [`tree`], which finds the chain itself.

mod reach;
mod round;
mod tree;

use ninebit_core::DigitSet;

use super::board::{CandidateIndex, Group, LiteralSet};
use super::graph::Graph;
use super::proof::Proof;
use super::shortlist::{Goal, Shortlist};
use round::{ROUNDS, Round};
use tree::Tree;

/// The wanted chains, best first.
pub fn search(graph: &Graph<'_>, goal: Goal) -> Vec<Proof> {
    let mut shortlist = Shortlist::new(goal);
    let [one_digit, two_candidates, any] = &ROUNDS;
    // The best chain is likeliest in an early round. But if the last finds none, no other does.
    if goal == Goal::Best {
        for round in &ROUNDS {
            run(graph, round, &mut shortlist);
        }
    } else if run(graph, any, &mut shortlist) {
        run(graph, one_digit, &mut shortlist);
        run(graph, two_candidates, &mut shortlist);
    }
    shortlist.finish(|proof| proof.removals.clone())
}

/// Offers the chains of `round`, and says whether it has refuted anything.
fn run(graph: &Graph<'_>, round: &Round, shortlist: &mut Shortlist<Proof>) -> bool {
    if !shortlist.admits(round.best_rank(4)) {
        return false;
    }
    let (mut reach, mut tree, mut grown) = (reach::new(graph, round), None, LiteralSet::default());
    let mut grow = |assumption, shortlist: &mut _| {
        if grown.insert(assumption) {
            tree.get_or_insert_with(|| Tree::new(graph, round)).grow(assumption, shortlist);
        }
    };
    let (mut refuted, mut known) = (Vec::new(), 0);
    // That of a cycle through as many hops as `reach` is about to have gone.
    let mut complexity = 2;
    while shortlist.admits(round.best_rank(complexity)) && reach.advance(&mut refuted) {
        complexity += 2;
        // In the order that breaks ties, so that the later ones need no tree.
        refuted[known..].sort_unstable_by_key(|assumption| assumption.mark());
        for &assumption in &refuted[known..] {
            let rank = round.line_base.map(|base| round.rank(base, complexity, assumption, true));
            if rank.is_some_and(|rank| shortlist.admits(rank)) {
                grow(assumption, shortlist);
            }
        }
        known = refuted.len();
    }
    reach.cycle_starts(&refuted).into_iter().for_each(|start| grow(start.on(), shortlist));
    !refuted.is_empty()
}

/// The members of each group in which such chains from all of them turn off the same candidate.
pub fn converging(graph: &Graph<'_>) -> LiteralSet {
    let (mut reach, mut refuted) = (reach::new(graph, &ROUNDS[2]), Vec::new());
    while reach.advance(&mut refuted) {}
    let marks = graph.position.open(graph.position.blanks(), DigitSet::ALL);
    let left = reach::set_of(&Vec::from_iter(marks.map(CandidateIndex::from)));
    let offs = Vec::from_iter(graph.open.iter().map(|&mark| reach.turned_off(mark)));
    let mut converging = LiteralSet::default();
    for group in Group::all().filter(|&group| graph.board.len(group) >= 2) {
        let members = graph.board.members(group);
        let offs = members.clone().filter_map(|mark| offs.get(graph.ordinal(mark)));
        if !offs.fold(left, |common, &off| common & off).is_empty() {
            members.for_each(|mark| _ = converging.insert(mark.on()));
        }
    }
    converging
}
