//! Sentences for forcing chains and nets.
//!
//! A player who fills a cell strikes its digit from the peers without being told, so a branch
//! names only the cells that it fills and the candidates that an inner step removes.

use std::sync::Arc;

use super::phrases::{and, claim, or};
use crate::{Cases, Cause, Effect, Forcing, Inference, Step};

/// Words an inner step, at a depth of indentation.
type Sentence = fn(&Step, Option<usize>) -> String;

pub fn argument(
    forcing: &Forcing,
    effect: &Effect,
    depth: Option<usize>,
    sentence: Sentence,
) -> String {
    let assumed = forcing.branches.iter().filter_map(|branch| Some(branch.first()?.candidate));
    let mut text = match forcing.cases {
        Cases::Contradiction => {
            let branch = forcing.branches.first().map_or(&[][..], Vec::as_slice);
            return format!("{}, so {effect}", contradiction(branch, depth, sentence));
        }
        Cases::BothWays => {
            let both = assumed.take(1).map(|candidate| claim(candidate, true));
            format!("either {} or it is not:", and(both))
        }
        Cases::Cell { cell } => format!("{cell} is {}:", or(assumed.map(|case| case.digit))),
        Cases::Unit { unit, digit } => {
            format!("the {digit} of {unit} is in {}:", or(assumed.map(|case| case.cell)))
        }
    };
    let inner = depth.map(|depth| depth + 1);
    for branch in &forcing.branches {
        let mut case = trace(branch, None, inner, sentence);
        match branch.as_slice() {
            [_] => case += ", that is so already",
            [.., last] if !last.holds && !matches!(last.cause, Cause::Step(_)) => {
                let joint = if case.contains(", then") { ", so" } else { ", then" };
                case += &format!("{joint} {}", claim(last.candidate, false));
            }
            _ => {}
        }
        text += &format!("{}{case};", gap(inner));
    }
    format!("{text}{}in every case, {effect}", gap(inner))
}

/// A branch that ends in two opposite inferences.
fn contradiction(branch: &[Inference], depth: Option<usize>, sentence: Sentence) -> String {
    let Some(clash) = branch.last().map(|last| last.candidate) else { return String::new() };
    let index_of =
        |holds| branch.iter().position(|step| (step.candidate, step.holds) == (clash, holds));
    let is_used = |index: usize| branch.iter().any(|step| step.parents.contains(&index));

    // Where nothing rests on the true side, the plainest reading is that its cell or unit ran dry.
    let unused = index_of(true).filter(|&on| !is_used(on));
    let dry = unused.and_then(|on| match branch[on].cause {
        Cause::Cell => Some(format!("which leaves {} with no candidate", clash.cell)),
        Cause::Unit(unit) => Some(format!("which leaves no place for {} in {unit}", clash.digit)),
        Cause::Assumed | Cause::Step(_) => None,
    });
    if let Some(dry) = dry {
        return format!("{}, {dry}", trace(branch, unused, depth, sentence));
    }
    let cause = index_of(false).and_then(|off| branch.get(*branch[off].parents.first()?));
    let ending = match cause {
        Some(cause) if cause.holds && cause.candidate.cell == clash.cell => {
            format!(
                "but {} cannot be both {} and {}",
                clash.cell, clash.digit, cause.candidate.digit
            )
        }
        Some(cause) if cause.holds => {
            format!(
                "but {} and {} cannot both be {}",
                clash.cell, cause.candidate.cell, clash.digit
            )
        }
        _ => format!("which makes {} both {} and not {}", clash.cell, clash.digit, clash.digit),
    };
    format!("{}, {ending}", trace(branch, None, depth, sentence))
}

/// `if A, then B (why), C (why)`, leaving out the inference at `skip`.
fn trace(
    branch: &[Inference],
    skip: Option<usize>,
    depth: Option<usize>,
    sentence: Sentence,
) -> String {
    let mut text = String::new();
    let mut told: Vec<&Arc<_>> = Vec::new();
    let (mut joint, inner) = (", then", depth.map(|depth| depth + 1));
    let mut is_after_step = false;
    for (_, inference) in branch.iter().enumerate().filter(|&(index, _)| Some(index) != skip) {
        let fact = claim(inference.candidate, inference.holds);
        let space = gap(inner.filter(|_| is_after_step));
        match &inference.cause {
            Cause::Assumed => {
                text += &format!("if {fact}");
                continue;
            }
            Cause::Cell if inference.holds => {
                text += &format!("{joint}{space}{fact} (its last candidate)")
            }
            Cause::Unit(unit) if inference.holds => {
                text += &format!("{joint}{space}{fact} (the last place in {unit})");
            }
            Cause::Step(step) if !told.contains(&step) => {
                told.push(step);
                text += &format!("{joint}{}[{}]", gap(inner), sentence(step, inner));
            }
            _ => continue,
        }
        is_after_step = matches!(inference.cause, Cause::Step(_));
        joint = ",";
    }
    text
}

/// A space, or a new line indented to `depth`.
fn gap(depth: Option<usize>) -> String {
    depth.map_or_else(|| " ".to_owned(), |depth| format!("\n{}", "  ".repeat(depth)))
}
