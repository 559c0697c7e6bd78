//! Sentences for forcing chains and nets. Each inference has a line, under the case that it is in.
//!
//! A player who fills a cell strikes its digit from the peers without being told, so a case names
//! only the cells that it fills and the candidates that an inner step removes.

use super::exotic::tridagon_extras;
use super::phrases::{and, any_of, claim, or};
use super::prose::Prose;
use crate::model::outline::{Case, Choice, End, inner_step, walk};
use crate::{Cases, Effect, Evidence, Forcing, Inference, Step};

/// Words an inner step.
type WriteStep = fn(&mut Prose, &Step);

pub fn argument(prose: &mut Prose, net: &Forcing, effect: &Effect, write_step: WriteStep) {
    let cases = net.outline();
    opening(prose, net, &cases);
    cases.iter().for_each(|case| whole_case(prose, case, write_step));
    closing(prose, net, &cases, effect);
}

/// The argument of `net` in a piece for each case, which first names the cases that it lies in.
pub fn captions(net: &Forcing, effect: &Effect, write_step: WriteStep) -> Vec<String> {
    let (cases, mut captions) = (net.outline(), Vec::new());
    walk(&cases, &mut |outer, case| {
        let mut prose = Prose::new(true);
        match outer {
            [] => opening(&mut prose, net, &cases),
            _ => prose.list(
                "we still suppose that",
                outer.iter().map(|it| said(it.assumed)),
                "and that",
            ),
        }
        prose.line(format_args!("suppose {}", said(case.assumed)));
        prose.indented(|prose| moves(prose, case, write_step));
        captions.push(prose);
    });
    if let Some(last) = captions.last_mut() {
        closing(last, net, &cases, effect);
    }
    captions.into_iter().map(Prose::into_text).collect()
}

/// What comes before the outermost `cases`.
fn opening(prose: &mut Prose, net: &Forcing, cases: &[Case<'_>]) {
    match (net.cases, net.tridagon()) {
        (Cases::Contradiction, Some(Evidence::Tridagon { cells, digits, extras })) => {
            tridagon_extras(prose, *cells, *digits, extras);
        }
        (Cases::Contradiction, _) => {}
        (Cases::BothWays, _) => {
            let assumed = cases.iter().take(1).map(|case| claim(case.assumed.candidate, true));
            prose.say(format_args!("either {} or it is not", and(assumed)));
        }
        (Cases::Cell { cell }, _) => prose.say(options(Choice::Cell(cell), cases)),
        (Cases::Unit { unit, digit }, _) => prose.say(options(Choice::Unit(unit, digit), cases)),
    }
}

fn closing(prose: &mut Prose, net: &Forcing, cases: &[Case<'_>], effect: &Effect) {
    let opening = match (net.cases, cases.first().map(|case| &case.end)) {
        (Cases::Contradiction, Some(End::Split(..))) => "every case fails, so",
        (Cases::Contradiction, _) => "so",
        _ => "in every case,",
    };
    prose.conclude(opening, effect);
}

/// `case`, with the cases inside it.
fn whole_case(prose: &mut Prose, case: &Case<'_>, write_step: WriteStep) {
    prose.line(format_args!("suppose {}", said(case.assumed)));
    prose.indented(|prose| {
        moves(prose, case, write_step);
        if let End::Split(_, cases) = &case.end {
            cases.iter().for_each(|inner| whole_case(prose, inner, write_step));
        }
    });
}

/// What follows the assumption of `case`, up to its end or its split.
fn moves(prose: &mut Prose, case: &Case<'_>, write_step: WriteStep) {
    let mut opening = "then ";
    for &told in &case.moves {
        let reason = match (Choice::of(told), inner_step(told)) {
            (Some(Choice::Cell(_)), _) => "its last candidate".to_owned(),
            (Some(Choice::Unit(unit, _)), _) => format!("the last place in {unit}"),
            (Some(Choice::Extras), _) => "the last extra".to_owned(),
            (None, Some(step)) => {
                prose.break_line();
                write_step(prose, step);
                continue;
            }
            (None, None) => continue,
        };
        prose.line(format_args!("{opening}{} ({reason})", said(told)));
        opening = "";
    }
    if let Some(ending) = ending(case) {
        prose.line(ending);
    }
}

fn ending(case: &Case<'_>) -> Option<String> {
    Some(match &case.end {
        End::Reaches(_) if case.branch.len() == 1 => "that is so already".to_owned(),
        End::Reaches(last) if last.holds || inner_step(last).is_some() => return None,
        End::Reaches(last) => format!("so {}", said(last)),
        End::Dry(_, Choice::Cell(cell)) => format!("now {cell} has no candidate"),
        End::Dry(_, Choice::Unit(unit, digit)) => format!("now {unit} has no place for {digit}"),
        End::Dry(_, Choice::Extras) => "now no extra is left".to_owned(),
        End::Clash(one, Some(other)) if one.cell == other.cell => {
            format!("but {} cannot be both {} and {}", one.cell, one.digit, other.digit)
        }
        End::Clash(one, Some(other)) => {
            format!("but {} cannot both be {}", and([one.cell, other.cell]), one.digit)
        }
        End::Clash(one, None) => format!("that makes {} both {1} and not {1}", one.cell, one.digit),
        End::Split(choice, cases) => format!("now {}", options(*choice, cases)),
    })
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
        Choice::Extras => any_of(&assumed).to_string(),
    }
}

fn said(inference: &Inference) -> String {
    claim(inference.candidate, inference.holds)
}
