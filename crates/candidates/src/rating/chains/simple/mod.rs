//! Cycles and forcing chains that never branch, on a fixed grid.
//!
//! [`reach`] finds out for all candidates at once which of them start a chain, shortest first. Only
//! those get a search [`tree`], which finds the chain itself.

mod pass;
mod reach;
mod tree;

use super::board::LiteralSet;
use super::graph::Graph;
use super::proof::Proof;
use super::shortlist::{Goal, Shortlist};
use pass::{Hops, PASSES, Pass};
use reach::Reach;
use tree::Tree;

/// The wanted chains, best first.
pub fn search(graph: &Graph<'_>, goal: Goal) -> Vec<Proof> {
    let mut shortlist = Shortlist::new(goal);
    for pass in &PASSES {
        if shortlist.admits(pass.best_rank(4)) {
            run(graph, pass, &mut shortlist);
        }
    }
    shortlist.finish(|proof| proof.removals.clone())
}

fn run(graph: &Graph<'_>, pass: &Pass, shortlist: &mut Shortlist<Proof>) {
    let hops = Hops::new(graph, pass);
    let mut tree = Tree::new(graph, pass, &hops);
    let mut grown = LiteralSet::default();
    let (mut on_cycles, mut has_line) = (LiteralSet::default(), false);
    for targets in hops.linked.chunks(Reach::WIDTH) {
        let mut reach = Reach::new(graph, pass, &hops, targets);
        let mut shortest_cycle = 2;
        while shortlist.admits(pass.best_rank(shortest_cycle)) && reach.advance() {
            for assumption in reach.refuted() {
                has_line = true;
                if pass.line_base.is_some() && grown.insert(assumption) {
                    tree.grow(assumption, shortlist);
                }
            }
            shortest_cycle += 2;
        }
        reach.on_cycles().for_each(|mark| _ = on_cycles.insert(mark.on()));
    }
    // Whatever a cycle removes starts a line that is at most one hop longer.
    if has_line {
        for assumption in hops.linked.iter().map(|mark| mark.on()) {
            if on_cycles.contains(assumption) && !grown.contains(assumption) {
                tree.grow(assumption, shortlist);
            }
        }
    }
}
