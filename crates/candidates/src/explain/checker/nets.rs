//! Follows a forcing argument, inference by inference.

use super::bad_step::{BadStep, require};
use super::choices::{Fact, Proving, Rule, open_places, options};
use super::premises;
use crate::{Candidate, Cases, Cause, Evidence, Forcing, Inference, Position, Premise, Step};

/// A pattern inside a net is small, and takes nowhere near so many.
const TRIES_FOR_A_PATTERN: usize = 10_000;

/// Checks that `net` shows each of `facts`.
pub fn check(position: &Position, net: &Forcing, facts: &[Fact]) -> Result<(), BadStep> {
    for (number, branch) in (1..).zip(&net.branches) {
        for index in 0..branch.len() {
            let place =
                |why| BadStep::new(format!("branch {number}, inference {}: {why}", index + 1));
            check_inference(position, &branch[..index], &branch[index]).map_err(place)?;
        }
    }
    let shown = conclusion(position, net)?;
    facts.iter().try_for_each(|&fact| {
        require(implies(shown, fact), || {
            format!("its net shows that {}, and not that {}", said(shown), said(fact))
        })
    })
}

/// What follows from the branches taken together.
fn conclusion(position: &Position, Forcing { cases, branches }: &Forcing) -> Result<Fact, BadStep> {
    let ends = |branch: &Vec<Inference>| Some((fact(branch.first()?), fact(branch.last()?)));
    let ends: Option<Vec<_>> = branches.iter().map(ends).collect();
    let Some(ends @ [(first, last), ..]) = ends.as_deref() else {
        return Err(BadStep::new("its net has no branch, or an empty one"));
    };
    let all_of =
        |premise| Vec::from_iter(options(&open_places(position), premise).map(|it| (it, true)));
    let needed = match *cases {
        Cases::Contradiction => {
            let clashes = branches[0].iter().any(|earlier| fact(earlier) == opposite(*last));
            require(clashes, || "its branch ends in no contradiction")?;
            return Ok(opposite(*first));
        }
        Cases::BothWays => vec![*first, opposite(*first)],
        Cases::Cell { cell } => all_of(Premise::Cell { cell }),
        Cases::Unit { unit, digit } => all_of(Premise::Digit { digit, unit }),
    };
    require(!needed.is_empty(), || "its cases are those of something that is filled in")?;
    for case in needed {
        let is_covered = ends.contains(&(case, *last));
        require(is_covered, || {
            format!("no branch leads from \"{}\" to \"{}\"", said(case), said(*last))
        })?;
    }
    Ok(*last)
}

fn check_inference(
    position: &Position,
    earlier: &[Inference],
    inference: &Inference,
) -> Result<(), BadStep> {
    let Inference { candidate, holds, ref cause, ref parents } = *inference;
    let parents: Option<Vec<_>> = parents.iter().map(|&at| earlier.get(at).map(fact)).collect();
    let parents = parents.ok_or_else(|| BadStep::new("a parent does not come before it"))?;
    require(position.has(candidate), || format!("{candidate} is no candidate"))?;
    let premise = match *cause {
        Cause::Assumed => return require(earlier.is_empty(), || "only the first may be assumed"),
        _ if earlier.is_empty() => return Err(BadStep::new("the first must be assumed")),
        Cause::Step(ref inner) => return check_inner(position, &parents, inner, fact(inference)),
        Cause::Cell => Premise::Cell { cell: candidate.cell },
        Cause::Unit(unit) => Premise::Digit { digit: candidate.digit, unit },
    };
    let members: Vec<_> = options(&open_places(position), premise).collect();
    let mut rivals = members.iter().filter(|&&other| other != candidate);
    let follows = match holds {
        true => rivals.all(|&rival| parents.contains(&(rival, false))),
        false => rivals.any(|&rival| parents.contains(&(rival, true))),
    };
    require(follows && members.contains(&candidate), || {
        format!("it does not follow from its parents that {}", said(fact(inference)))
    })
}

/// Checks that `inner` shows `fact` once the false `parents` are gone.
fn check_inner(
    position: &Position,
    parents: &[Fact],
    inner: &Step,
    fact: Fact,
) -> Result<(), BadStep> {
    let mut position = *position;
    for (gone, _) in parents.iter().filter(|(_, holds)| !holds) {
        position.remove(gone.cell, gone.digit);
    }
    if let Evidence::Forcing(net) = &inner.evidence {
        return check(&position, net, &[fact]);
    }
    let rule =
        Rule { position: &position, premises: &premises::of_step(&position, inner), deadly: None };
    let is_proven = matches!(rule.prove(fact, &mut { TRIES_FOR_A_PATTERN }), Proving::Proven);
    require(is_proven, || format!("its {} does not show that {}", inner.technique, said(fact)))
}

fn implies(known: Fact, wanted: Fact) -> bool {
    let clash = |a: Candidate, b: Candidate| match a.digit == b.digit {
        true => a.cell.peers().contains(b.cell),
        false => a.cell == b.cell,
    };
    known == wanted || known.1 && !wanted.1 && clash(known.0, wanted.0)
}

fn fact(inference: &Inference) -> Fact {
    (inference.candidate, inference.holds)
}

fn opposite((candidate, holds): Fact) -> Fact {
    (candidate, !holds)
}

/// As `r1c2 is 5` or `r1c2 is not 5`.
pub fn said((Candidate { cell, digit }, holds): Fact) -> String {
    format!("{cell} is {}{digit}", if holds { "" } else { "not " })
}
