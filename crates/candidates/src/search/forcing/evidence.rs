//! Turns a proof into a step that can be worded and drawn.

use std::sync::Arc;

use super::board::{CandidateIndex, GroupKind, Literal};
use super::method::Method;
use super::proof::{Proof, ProofNode, Reason, Shape};
use super::trim::trimmed;
use crate::model::names;
use crate::{Cases, Cause, Chain, Effect, Evidence, Forcing, Inference, Step};

pub fn step(proof: &Proof) -> Step {
    let evidence = match proof.shape {
        Shape::Cycle => Evidence::Chain(cycle(&proof.branches[0])),
        Shape::Line | Shape::Contradiction => {
            let nodes: Vec<_> = proof.branches.iter().flatten().collect();
            let ends = proof.branches.iter().map(|branch| branch[0].literal);
            let branch = Branch::arrange(nodes, ends);
            Evidence::Forcing(Forcing {
                cases: Cases::Contradiction,
                branches: vec![trimmed(branch)],
            })
        }
        Shape::BothWays => forcing(Cases::BothWays, proof),
        Shape::Cases(group) => {
            let member = group.first(1);
            let cases = match group.unit() {
                Some(unit) => Cases::Unit { unit, digit: member.digit() },
                None => Cases::Cell { cell: member.cell() },
            };
            forcing(cases, proof)
        }
    };
    let effect = match proof.placement {
        Some(mark) => Effect::Place(vec![mark.into()]),
        None => Effect::Remove(proof.removals.iter().map(|&mark| mark.into()).collect()),
    };
    Step { technique: technique(proof), evidence, effect }
}

fn technique(proof: &Proof) -> &'static str {
    match proof.method {
        Method::Simple => {
            let mut digits = proof.branches[0].iter().map(|node| node.literal.mark().digit());
            let first = digits.next();
            match (proof.shape, digits.all(|digit| Some(digit) == first)) {
                (Shape::Cycle, true) => names::X_CYCLE,
                (Shape::Cycle, false) => names::CYCLE,
                (_, true) => names::FORCING_X_CHAIN,
                (_, false) => names::SIMPLE_FORCING_CHAIN,
            }
        }
        Method::Nishio => names::NISHIO,
        Method::Multiple => names::FORCING_CHAIN,
        Method::Dynamic | Method::DynamicPlus => names::FORCING_NET,
        _ => names::NESTED_FORCING_NET,
    }
}

/// `branch` runs backwards from the assumption to itself. A chain runs forwards, from an off node.
fn cycle(branch: &[ProofNode]) -> Chain {
    let forwards = branch.iter().rev().skip(1);
    let node = |node: &ProofNode| {
        let mark = node.literal.mark();
        crate::Node { digit: mark.digit(), cells: ninebit_core::CellSet::only(mark.cell()) }
    };
    let link = |node: &ProofNode| match node.reason {
        Reason::Forced(link) => Some(match node.literal.mark().group(link).unit() {
            Some(unit) => crate::Link::Unit { unit },
            None => crate::Link::Cell,
        }),
        _ => None,
    };
    Chain {
        nodes: forwards.clone().map(node).collect(),
        links: forwards.filter_map(link).collect(),
        closed: true,
    }
}

fn forcing(cases: Cases, proof: &Proof) -> Evidence {
    let branch =
        |nodes: &Vec<ProofNode>| Branch::arrange(nodes.iter().collect(), [nodes[0].literal]);
    Evidence::Forcing(Forcing { cases, branches: proof.branches.iter().map(branch).collect() })
}

/// Lists nodes after their parents, depth first, so that each line of thought stays together.
struct Branch<'a> {
    nodes: Vec<&'a ProofNode>,
    listed: Vec<Literal>,
    inferences: Vec<Inference>,
    /// An inner chain may remove several candidates, and is turned into a step once.
    steps: Vec<(&'a Arc<Proof>, Arc<Step>)>,
}

impl<'a> Branch<'a> {
    fn arrange(
        nodes: Vec<&'a ProofNode>,
        ends: impl IntoIterator<Item = Literal>,
    ) -> Vec<Inference> {
        let assumption = nodes.iter().find(|node| matches!(node.reason, Reason::Assumed));
        let first = assumption.map(|node| node.literal);
        let mut branch = Self { nodes, listed: vec![], inferences: vec![], steps: vec![] };
        for literal in first.into_iter().chain(ends) {
            branch.list(literal);
        }
        branch.inferences
    }

    /// The index of the inference that gives `literal`.
    fn list(&mut self, literal: Literal) -> Option<usize> {
        if let Some(index) = self.listed.iter().position(|&listed| listed == literal) {
            return Some(index);
        }
        let node = *self.nodes.iter().find(|node| node.literal == literal)?;
        let (cause, parents) = self.explain(node);
        let mut parents: Vec<_> = parents.into_iter().filter_map(|up| self.list(up)).collect();
        parents.sort_unstable();
        parents.dedup();
        let (candidate, holds) = (literal.mark().into(), literal.is_on());
        self.inferences.push(Inference { candidate, holds, cause, parents });
        self.listed.push(literal);
        Some(self.listed.len() - 1)
    }

    fn explain(&mut self, node: &'a ProofNode) -> (Cause, Vec<Literal>) {
        let mark = node.literal.mark();
        let rule = |link| mark.group(link).cause();
        let all_off = |marks: &[CandidateIndex]| marks.iter().map(|mark| mark.off()).collect();
        match &node.reason {
            Reason::Assumed => (Cause::Assumed, Vec::new()),
            Reason::Excluded(rival) => (rule(GroupKind::between(mark, *rival)), vec![rival.on()]),
            Reason::Forced(link) => {
                // Those that were gone before the assumption are not in the branch.
                let rest = mark.group(*link).select(0x1ff).filter(|&other| other != mark);
                (rule(*link), rest.map(CandidateIndex::off).collect())
            }
            Reason::Pattern(parents, step) => (Cause::Step(step.clone()), all_off(parents)),
            Reason::Chain(parents, proof) => (Cause::Step(self.step(proof)), all_off(parents)),
        }
    }

    fn step(&mut self, proof: &'a Arc<Proof>) -> Arc<Step> {
        if let Some((_, step)) = self.steps.iter().find(|(known, _)| Arc::ptr_eq(known, proof)) {
            return step.clone();
        }
        let step = Arc::new(step(proof));
        self.steps.push((proof, step.clone()));
        step
    }
}
