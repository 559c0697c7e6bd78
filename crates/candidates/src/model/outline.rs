//! A net as a reader follows it: a tree of cases. Words, notation and pictures all start from it.
//!
//! A branch that refutes all options of a cell or a digit but one, and goes on with that one, reads
//! best as a split into cases that all fail.

use ninebit_core::{Cell, Digit, Unit};

use crate::{Candidate, Cases, Cause, Evidence, Forcing, Inference, Step};

/// One assumption, and what follows up to the next.
pub(crate) struct Case<'a> {
    /// What the parents of its inferences point into.
    pub branch: &'a [Inference],
    pub assumed: &'a Inference,
    /// What a reader is told: each digit that it places, and one inference of each inner step.
    pub moves: Vec<&'a Inference>,
    pub end: End<'a>,
}

pub(crate) enum End<'a> {
    /// The conclusion that all the branches of the net share.
    Reaches(&'a Inference),
    /// This would be the last option of its [`Choice`], but is false too.
    Dry(&'a Inference, Choice),
    /// This candidate is true, and so is a rival, or else a step has removed it.
    Clash(Candidate, Option<Candidate>),
    /// Each option that is left fails.
    Split(Choice, Vec<Case<'a>>),
}

/// Some candidates of which one is true.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Cell(Cell),
    Unit(Unit, Digit),
    /// The extra candidates of a tridagon.
    Extras,
}

impl Choice {
    /// The one whose last option `inference` is, if it is.
    pub fn of(inference: &Inference) -> Option<Self> {
        let Candidate { cell, digit } = inference.candidate;
        match &inference.cause {
            _ if !inference.holds => None,
            Cause::Cell => Some(Self::Cell(cell)),
            Cause::Unit(unit) => Some(Self::Unit(*unit, digit)),
            Cause::Step(step) => {
                matches!(step.evidence, Evidence::Tridagon { .. }).then_some(Self::Extras)
            }
            Cause::Assumed => None,
        }
    }
}

impl Forcing {
    /// The outermost cases.
    pub(crate) fn outline(&self) -> Vec<Case<'_>> {
        let fails = self.cases == Cases::Contradiction;
        self.branches.iter().filter_map(|branch| Case::new(branch, 0, fails, 0)).collect()
    }

    /// The tridagon whose extras it uses, at any depth.
    pub(crate) fn tridagon(&self) -> Option<&Evidence> {
        self.branches.iter().flatten().find_map(|inference| {
            match &inner_step(inference)?.evidence {
                tridagon @ Evidence::Tridagon { .. } => Some(tridagon),
                Evidence::Forcing(inner) => inner.tridagon(),
                _ => None,
            }
        })
    }
}

impl<'a> Case<'a> {
    /// The case that starts with inference `start`. A branch that `fails` ends in a contradiction.
    fn new(branch: &'a [Inference], start: usize, fails: bool, depth: usize) -> Option<Self> {
        let (assumed, last) = (branch.get(start)?, branch.last()?);
        let end = if fails { contradiction(branch, last) } else { End::Reaches(last) };
        let mut case = Self { branch, assumed, moves: Vec::new(), end };
        for (index, inference) in branch.iter().enumerate().skip(start + 1) {
            // Each case fills a cell, so only a damaged net goes deeper.
            if fails
                && depth < Cell::ALL.len()
                && let Some(split) = case.split_at(index, depth + 1)
            {
                case.end = split;
                break;
            }
            let is_told = match inner_step(inference) {
                Some(step) => case.moves.iter().all(|&told| inner_step(told) != Some(step)),
                None => inference.holds,
            };
            if is_told && !case.runs_dry_at(inference) {
                case.moves.push(inference);
            }
        }
        Some(case)
    }

    fn runs_dry_at(&self, inference: &Inference) -> bool {
        matches!(self.end, End::Dry(dry, _) if std::ptr::eq(dry, inference))
    }

    /// The split that starts at `start`, if the next true inference needs all the steps from there.
    fn split_at(&self, start: usize, depth: usize) -> Option<End<'a>> {
        refutation(&self.branch[start])?;
        let (at, last) = self.branch.iter().enumerate().skip(start).find(|(_, it)| it.holds)?;
        let choice = Choice::of(last).filter(|_| !self.runs_dry_at(last))?;
        let steps = (start..at).filter(|&index| inner_step(&self.branch[index]).is_some());
        let refuted =
            |index| refutation(&self.branch[index]).filter(|_| last.parents.contains(&index));
        let branches: Vec<_> = steps.map(refuted).collect::<Option<_>>()?;
        let starts = branches.into_iter().map(|branch| (branch, 0)).chain([(self.branch, at)]);
        let cases = starts.map(|(branch, start)| Self::new(branch, start, true, depth));
        Some(End::Split(choice, cases.collect::<Option<_>>()?))
    }
}

/// Shows `visit` each case, before those inside it, and with those around it.
pub(crate) fn walk<'c, 'a>(
    cases: &'c [Case<'a>],
    visit: &mut dyn FnMut(&[&'c Case<'a>], &'c Case<'a>),
) {
    let mut pending = Vec::from_iter(cases.iter().rev().map(|case| (0, case)));
    let mut outer = Vec::new();
    while let Some((depth, case)) = pending.pop() {
        outer.truncate(depth);
        visit(&outer, case);
        outer.push(case);
        if let End::Split(_, inner) = &case.end {
            pending.extend(inner.iter().rev().map(|case| (depth + 1, case)));
        }
    }
}

pub(crate) fn inner_step(inference: &Inference) -> Option<&Step> {
    match &inference.cause {
        Cause::Step(step) => Some(step),
        _ => None,
    }
}

/// The branch in which the candidate of `inference` fails, if that is why it is false.
fn refutation(inference: &Inference) -> Option<&[Inference]> {
    let Evidence::Forcing(Forcing { cases: Cases::Contradiction, branches }) =
        &inner_step(inference)?.evidence
    else {
        return None;
    };
    let (branch, assumed) = branches.first().and_then(|it| Some((it, it.first()?)))?;
    (assumed.holds && assumed.candidate == inference.candidate).then_some(branch)
}

/// How `branch` ends, whose `last` inference is the opposite of an earlier one.
fn contradiction<'a>(branch: &'a [Inference], last: &Inference) -> End<'a> {
    let side = |holds| {
        let mut inferences = branch.iter().enumerate();
        inferences.find(|(_, it)| (it.candidate, it.holds) == (last.candidate, holds))
    };
    // Where nothing rests on the true side, the plainest reading is that its choice ran dry.
    if let Some((index, on)) = side(true)
        && let Some(choice) = Choice::of(on)
        && branch.iter().all(|it| !it.parents.contains(&index))
    {
        return End::Dry(on, choice);
    }
    let cause = side(false).and_then(|(_, off)| branch.get(*off.parents.first()?));
    End::Clash(last.candidate, cause.filter(|it| it.holds).map(|it| it.candidate))
}
