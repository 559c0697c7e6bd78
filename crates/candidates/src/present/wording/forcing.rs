//! Sentences for forcing chains and nets.
//!
//! A player who fills a cell strikes its digit from the peers without being told, so a case names
//! only the cells that it fills and the candidates that an inner step removes.

use super::exotic::tridagon_extras;
use super::phrases::{and, any_of, claim, or};
use crate::model::outline::{Case, Choice, End, inner_step, walk};
use crate::{Cases, Effect, Evidence, Forcing, Inference, Step};

/// Words an inner step, at a depth of indentation.
type Sentence = fn(&Step, Option<usize>) -> String;

pub fn argument(
    net: &Forcing,
    effect: &Effect,
    depth: Option<usize>,
    sentence: Sentence,
) -> String {
    let (cases, writer) = (net.outline(), Writer { depth, sentence });
    let body = match (net.cases, cases.first()) {
        (_, None) => return effect.to_string(),
        (Cases::Contradiction, Some(case)) => writer.case(case),
        _ => writer.inner().cases(&cases),
    };
    opening(net, &cases, depth) + &body + &closing(net, &cases, effect, depth)
}

/// The argument of `net` in a piece for each case, which first names the cases that it lies in.
pub fn captions(net: &Forcing, effect: &Effect, sentence: Sentence) -> Vec<String> {
    let (cases, writer) = (net.outline(), Writer { depth: Some(0), sentence });
    let (opening, mut captions) = (opening(net, &cases, Some(0)), Vec::new());
    let joint = if net.cases == Cases::Contradiction { "" } else { "\n" };
    walk(&cases, &mut |outer, case| {
        let within = match outer {
            [] => format!("{opening}{joint}"),
            _ => format!("still assuming that {}:\n", and(outer.iter().map(|it| said(it.assumed)))),
        };
        captions.push(within + &writer.line(case));
    });
    captions
        .last_mut()
        .into_iter()
        .for_each(|last| *last += &closing(net, &cases, effect, Some(0)));
    captions
}

/// What comes before the outermost `cases`.
fn opening(net: &Forcing, cases: &[Case<'_>], depth: Option<usize>) -> String {
    match (net.cases, net.tridagon()) {
        (Cases::Contradiction, Some(Evidence::Tridagon { cells, digits, extras })) => {
            format!("{} (the extras);{}", tridagon_extras(*cells, *digits, extras), gap(depth))
        }
        (Cases::Contradiction, _) => String::new(),
        (Cases::BothWays, _) => {
            let assumed = cases.iter().take(1).map(|case| claim(case.assumed.candidate, true));
            format!("either {} or it is not:", and(assumed))
        }
        (Cases::Cell { cell }, _) => options(Choice::Cell(cell), cases) + ":",
        (Cases::Unit { unit, digit }, _) => options(Choice::Unit(unit, digit), cases) + ":",
    }
}

fn closing(net: &Forcing, cases: &[Case<'_>], effect: &Effect, depth: Option<usize>) -> String {
    match (net.cases, cases.first().map(|case| &case.end)) {
        (Cases::Contradiction, Some(End::Split(..))) => {
            format!(";{}every case fails, so {effect}", gap(depth))
        }
        (Cases::Contradiction, _) => format!(", so {effect}"),
        _ => format!(";{}in every case, {effect}", gap(depth)),
    }
}

#[derive(Clone, Copy)]
struct Writer {
    /// The indentation, if the text has lines.
    depth: Option<usize>,
    sentence: Sentence,
}

impl Writer {
    fn inner(self) -> Self {
        Self { depth: self.depth.map(|depth| depth + 1), ..self }
    }

    fn cases(self, cases: &[Case<'_>]) -> String {
        Vec::from_iter(cases.iter().map(|case| gap(self.depth) + &self.case(case))).join(";")
    }

    fn case(self, case: &Case<'_>) -> String {
        match &case.end {
            End::Split(_, cases) => format!("{}:{}", self.line(case), self.inner().cases(cases)),
            _ => self.line(case),
        }
    }

    /// `if A, then B (why), C (why), which leaves ...`
    fn line(self, case: &Case<'_>) -> String {
        let mut text = format!("if {}", said(case.assumed));
        let (mut joint, mut space, inner) = (", then", gap(None), self.inner().depth);
        for &told in &case.moves {
            let reason = match (Choice::of(told), inner_step(told)) {
                (Some(Choice::Cell(_)), _) => "its last candidate".to_owned(),
                (Some(Choice::Unit(unit, _)), _) => format!("the last place in {unit}"),
                (Some(Choice::Extras), _) => "the last extra".to_owned(),
                (None, Some(step)) => {
                    text += &format!("{joint}{}[{}]", gap(inner), (self.sentence)(step, inner));
                    (joint, space) = (",", gap(inner));
                    continue;
                }
                (None, None) => continue,
            };
            text += &format!("{joint}{space}{} ({reason})", said(told));
            (joint, space) = (",", gap(None));
        }
        text + &ending(case)
    }
}

fn ending(case: &Case<'_>) -> String {
    let is_bare = case.moves.is_empty();
    let leaves = if is_bare { ", that leaves" } else { ", which leaves" };
    match &case.end {
        End::Reaches(_) if case.branch.len() == 1 => ", that is so already".to_owned(),
        End::Reaches(last) if last.holds || inner_step(last).is_some() => String::new(),
        End::Reaches(last) => format!(", {} {}", if is_bare { "then" } else { "so" }, said(last)),
        End::Dry(_, Choice::Cell(cell)) => format!("{leaves} {cell} with no candidate"),
        End::Dry(_, Choice::Unit(unit, digit)) => {
            format!("{leaves} no place for {digit} in {unit}")
        }
        End::Dry(_, Choice::Extras) => format!("{leaves} no extra"),
        End::Clash(one, Some(other)) if one.cell == other.cell => {
            format!(", but {} cannot be both {} and {}", one.cell, one.digit, other.digit)
        }
        End::Clash(one, Some(other)) => {
            format!(", but {} cannot both be {}", and([one.cell, other.cell]), one.digit)
        }
        End::Clash(one, None) => {
            format!(", which makes {} both {1} and not {1}", one.cell, one.digit)
        }
        End::Split(choice, cases) => {
            format!("{} {}", if is_bare { ", then" } else { "; now" }, options(*choice, cases))
        }
    }
}

/// `r1c1 is 5 or 6`
fn options(choice: Choice, cases: &[Case<'_>]) -> String {
    let mut assumed = Vec::from_iter(cases.iter().map(|case| case.assumed.candidate));
    assumed.sort_unstable();
    match choice {
        Choice::Cell(cell) => format!("{cell} is {}", or(assumed.iter().map(|it| it.digit))),
        Choice::Unit(unit, digit) => {
            format!("the {digit} of {unit} is in {}", or(assumed.iter().map(|it| it.cell)))
        }
        Choice::Extras => format!("{} (the extras that are left)", any_of(&assumed)),
    }
}

fn said(inference: &Inference) -> String {
    claim(inference.candidate, inference.holds)
}

/// A space, or a new line indented to `depth`.
pub fn gap(depth: Option<usize>) -> String {
    depth.map_or_else(|| " ".to_owned(), |depth| format!("\n{}", "  ".repeat(depth)))
}
