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
    let mut reaches: Vec<_> = hops
        .linked
        .chunks(Reach::WIDTH)
        .map(|targets| Reach::new(graph, pass, &hops, targets))
        .collect();
    let mut refuted = Vec::new();
    // That of a cycle through as many hops as `reaches` are about to have gone.
    let mut complexity = 2;
    while shortlist.admits(pass.best_rank(complexity))
        && reaches.iter_mut().map(Reach::advance).filter(|&has_grown| has_grown).count() > 0
    {
        for assumption in reaches.iter().flat_map(Reach::refuted) {
            refuted.extend(assumption.is_on().then_some(assumption.mark()));
            if pass.line_base.is_some() && grown.insert(assumption) {
                tree.grow(assumption, shortlist);
            }
        }
        complexity += 2;
    }
    // Many cycles remove nothing. A candidate that one does remove is refuted by it, and turns on
    // all of its on nodes, in no more hops than the cycle has.
    for start in reaches.iter().flat_map(|reach| reach.on_cycles_after(&refuted)) {
        if !grown.contains(start.on()) {
            tree.grow(start.on(), shortlist);
        }
    }
}
