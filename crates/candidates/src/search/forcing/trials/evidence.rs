//! Turns a tree of cases into a net.
//!
//! Of the cases of a split, all but the last are inner steps that each remove their assumption. That
//! leaves the last one as a single, and the branch goes on with it. The longest goes last, so the
//! steps nest no deeper than the logarithm of the tree's size.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::play::{Choice, Move, Play};
use super::search::Case;
use crate::model::names;
use crate::search::forcing::board::{CandidateIndex, GroupKind};
use crate::search::forcing::trim::trim;
use crate::search::patterns::tridagon::Tridagon;
use crate::{Cases, Cause, Effect, Evidence, Forcing, Inference, Step};

pub struct Writer<'a> {
    pub play: &'a Play<'a>,
    pub tridagon: Option<&'a Tridagon>,
}

/// A branch as it is written.
#[derive(Default)]
struct Branch {
    inferences: Vec<Inference>,
    /// Each true candidate, and each false one, with the index of its inference.
    placed: Vec<(CandidateIndex, usize)>,
    gone: BTreeMap<CandidateIndex, usize>,
    /// The true candidates of the branches around it.
    outer: Vec<CandidateIndex>,
    /// For each inference, the candidates that it needs those to rule out.
    borrowed: Vec<Vec<CandidateIndex>>,
}

impl Writer<'_> {
    /// The step that removes the assumption of `case`.
    pub fn step(&self, case: &Case) -> Option<Step> {
        self.refutation(case, Vec::new()).map(|(step, _)| step)
    }

    /// The step that refutes `case` within the `outer` moves, with the candidates that it needs those to rule out.
    fn refutation(
        &self,
        case: &Case,
        outer: Vec<CandidateIndex>,
    ) -> Option<(Step, Vec<CandidateIndex>)> {
        let technique =
            if case.cases.is_empty() { names::FORCING_NET } else { names::NESTED_FORCING_NET };
        let (mut branch, assumed) =
            (Branch { outer, ..Branch::default() }, case.moves.first()?.mark);
        branch.push(assumed, true, Cause::Assumed, Vec::new());
        self.write(&mut branch, case)?;
        let (inferences, kept) = trim(branch.inferences);
        let borrowed = kept.iter().filter_map(|&index| branch.borrowed.get(index)).flatten();
        let branches = vec![inferences];
        let evidence = Evidence::Forcing(Forcing { cases: Cases::Contradiction, branches });
        let effect = Effect::Remove(vec![assumed.into()]);
        Some((Step { technique, evidence, effect }, borrowed.copied().collect()))
    }

    /// Writes what follows the assumption of `case`.
    fn write(&self, branch: &mut Branch, case: &Case) -> Option<()> {
        case.moves[1..].iter().for_each(|&single| self.force(branch, single));
        let mut cases = Vec::from_iter(&case.cases);
        cases.sort_by_key(|case| case.length);
        let Some(last) = cases.pop() else { return self.run_dry(branch, case.end) };
        for case in cases {
            let placed = branch.placed.iter().map(|&(mark, _)| mark);
            let (step, needs) =
                self.refutation(case, branch.outer.iter().copied().chain(placed).collect())?;
            branch.infer(case.moves[0].mark, false, Cause::Step(Arc::new(step)), needs);
        }
        self.force(branch, *last.moves.first()?);
        self.write(branch, last)
    }

    /// Ends with an option of `choice` both false, as all are, and true, as the last one left.
    fn run_dry(&self, branch: &mut Branch, choice: Choice) -> Option<()> {
        let options = self.play.options(self.play.root(), choice);
        let mark = options.filter(|&option| !branch.is_gone_outside(option)).last()?;
        branch.rule_out(mark);
        self.force(branch, Move { mark, choice });
        Some(())
    }

    fn force(&self, branch: &mut Branch, Move { mark, choice }: Move) {
        let others = self.play.options(self.play.root(), choice).filter(|&other| other != mark);

        let cause = match (choice, self.tridagon) {
            (Choice::Group(group), _) => group.cause(),
            (Choice::Extras, tridagon) => {
                tridagon.map_or(Cause::Cell, |it| Cause::Step(Arc::new(it.placing(mark.into()))))
            }
        };
        branch.infer(mark, true, cause, others.collect());
    }
}

impl Branch {
    fn push(
        &mut self,
        mark: CandidateIndex,
        holds: bool,
        cause: Cause,
        parents: Vec<usize>,
    ) -> usize {
        let index = self.inferences.len();
        self.inferences.push(Inference { candidate: mark.into(), holds, cause, parents });
        self.borrowed.push(Vec::new());
        match holds {
            true => self.placed.push((mark, index)),
            false => _ = self.gone.insert(mark, index),
        }
        index
    }

    fn is_gone_outside(&self, mark: CandidateIndex) -> bool {
        self.outer.iter().any(|&placed| placed.rules_out(mark))
    }

    /// Adds an inference that rests on `gone` being false.
    fn infer(
        &mut self,
        mark: CandidateIndex,
        holds: bool,
        cause: Cause,
        mut gone: Vec<CandidateIndex>,
    ) {
        gone.sort_unstable();
        gone.dedup();
        let (borrowed, own): (Vec<_>, Vec<_>) =
            gone.iter().partition(|&&it| self.is_gone_outside(it));
        let mut parents = Vec::from_iter(own.into_iter().filter_map(|it| self.rule_out(it)));
        parents.sort_unstable();
        let index = self.push(mark, holds, cause, parents);
        self.borrowed[index] = borrowed;
    }

    /// The index of the inference that makes `mark` false.
    fn rule_out(&mut self, mark: CandidateIndex) -> Option<usize> {
        if let Some(&index) = self.gone.get(&mark) {
            return Some(index);
        }
        let &(rival, parent) = self.placed.iter().find(|(placed, _)| placed.rules_out(mark))?;
        let cause = mark.group(GroupKind::between(mark, rival)).cause();
        Some(self.push(mark, false, cause, vec![parent]))
    }
}
