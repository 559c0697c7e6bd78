//! Steps as the forums write them: `(5=3)r1c2 - (3)r1c5 = (3)r4c5 => r4c2<>5`.
//!
//! `=` is a strong link and `-` a weak one. A pattern that is no chain gives its digits in brackets,
//! and then its cells or units.

use std::fmt::Display;

use ninebit_core::{Cell, CellSet, DigitSet, Unit, UnitKind};

use super::phrases::{cells_of, counted, group};
use crate::model::outline::{Case, Choice, End, inner_step};
use crate::{Candidate, Chain, Effect, Escape, Evidence, Forcing, Inference, Link, Step, Subset};

/// `depth` is the indentation, if it has lines.
pub fn step(step: &Step, depth: Option<usize>) -> String {
    format!("{} => {}", pattern(&step.evidence, &step.effect, depth), effect(&step.effect))
}

fn pattern(evidence: &Evidence, effect: &Effect, depth: Option<usize>) -> String {
    let placed: DigitSet = effect.placements().iter().map(|it| it.digit).collect();
    match evidence {
        Evidence::LastCell { unit } | Evidence::HiddenSingle { unit } => {
            format!("({placed}){}", units(&[*unit]))
        }
        Evidence::NakedSingle => node(placed, cells_of(effect.placements())),
        Evidence::LockedCandidates { digit, base, cover, .. } => {
            format!("({digit}){}\\{}", units(&[*base]), units(&[*cover]))
        }
        Evidence::NakedSubset(set) => node(set.digits, set.cells),
        Evidence::HiddenSubset(set) => subset(set),
        Evidence::Fish { digit, base, cover, fins, .. } => {
            let fins = if fins.is_empty() { String::new() } else { format!(" f{}", cells(*fins)) };
            format!("({digit}){}\\{}{fins}", units(base), units(cover))
        }
        Evidence::Wing { pivot, pivot_digits, pincers: [a, b], digit } => {
            let (first, last) = (format!("({digit}={}){}", a.digit, a.cell), b.cell);
            match pivot_digits.contains(*digit) {
                true => format!("{first} - ({}={}{digit}){pivot},{last}", a.digit, b.digit),
                false => {
                    format!("{first} - ({}={}){pivot} - ({1}={digit}){last}", a.digit, b.digit)
                }
            }
        }
        Evidence::Colouring { digit, clusters, .. } => {
            let colours =
                |&[a, b]: &[CellSet; 2]| format!("{} = {}", node(digit, a), node(digit, b));
            joined(clusters.iter().map(colours), "; ")
        }
        Evidence::Medusa { colours: [a, b], .. } => {
            format!("[{}] = [{}]", candidates(a, ", "), candidates(b, ", "))
        }
        Evidence::RemotePair { cells, digits } => format!("({digits}){}", joined(cells, " - ")),
        Evidence::Blossom { stem, digit, petals } => {
            let petal = |petal: &crate::Petal| {
                let (key, rest) = (petal.key, petal.digits.without(petal.key).without(*digit));
                format!("({key}){stem} - ({key}={rest}{digit}){}", cells(petal.cells))
            };
            joined(petals.iter().map(petal), " || ")
        }
        Evidence::SueDeCoq { line, block } => format!("{} + {}", subset(line), subset(block)),
        Evidence::Templates { digit, count, .. } => {
            format!("({digit}) in {}", counted(*count, "template"))
        }
        Evidence::Rectangle { cells, digits, extras, escape } => {
            format!("UR{}: {}", node(digits, *cells), way_out(extras, escape))
        }
        Evidence::Grave { extras, escape } => format!("BUG: {}", way_out(extras, escape)),
        Evidence::AlignedExclusion { cells: aligned, excluders } => {
            format!("{} against {}", cells(*aligned), cells(*excluders))
        }
        Evidence::BentSet { cells, digits, .. } => node(digits, *cells),
        Evidence::LockedSets { sets } => {
            let links = sets.iter().map(|set| format!("({}){}", set.digits, units(&[set.unit])));
            let all = sets.iter().flat_map(|set| set.cells).collect();
            format!("{} \\ {}", cells(all), joined(links, ", "))
        }
        Evidence::Fireworks { wings, fireworks } => {
            joined(fireworks.iter().map(|it| node(it.digits, wings.with(it.centre))), " + ")
        }
        Evidence::Exocet { base, digits, targets, lines } => {
            format!(
                "JE{}, targets {}, lines {}",
                node(digits, *base),
                cells(*targets),
                units(lines)
            )
        }
        Evidence::Tridagon { cells, digits, extras } => {
            format!("TH{}: {}", node(digits, *cells), one_of(extras))
        }
        Evidence::Chain(found) => chain(found),
        Evidence::Forcing(found) => net(found, effect, depth),
        Evidence::Direct { first, unit } => {
            format!("{}; ({placed}){}", step(first, depth), units(&[*unit]))
        }
        Evidence::Several { parts } => {
            joined(parts.iter().map(|part| pattern(&part.evidence, &part.effect, depth)), "; ")
        }
        Evidence::Illustrated(own) => own.eureka.as_ref().unwrap_or(&own.reason).clone(),
    }
}

fn chain(Chain { nodes, links, closed }: &Chain) -> String {
    let strong = |([off, on], link): (&[crate::Node; 2], &Link)| match *link {
        Link::Cell => format!("({}={}){}", off.digit, on.digit, cells(on.cells)),
        Link::Unit { .. } => {
            format!("{} = {}", node(off.digit, off.cells), node(on.digit, on.cells))
        }
        Link::Set { cells: set, digits } => {
            let rest = digits.without(off.digit).without(on.digit);
            format!("({}={rest}{}){}", off.digit, on.digit, cells(set))
        }
    };
    let links = nodes.as_chunks().0.iter().zip(links).map(strong);
    joined(links.chain(closed.then(|| "loop".to_owned())), " - ")
}

fn net(net: &Forcing, effect: &Effect, depth: Option<usize>) -> String {
    let preface = net.tridagon().map(|it| format!("{};{}", pattern(it, effect, None), gap(depth)));
    let body = match net.outline().as_slice() {
        [only] => case(only, depth),
        cases => kraken(cases, depth),
    };
    preface.unwrap_or_default() + &body
}

/// Cases of which one holds, each on a line of its own.
fn kraken(cases: &[Case<'_>], depth: Option<usize>) -> String {
    let inner = depth.map(|depth| depth + 1);
    let lines = cases.iter().map(|it| format!("{}|| {}", gap(inner), case(it, inner)));
    format!("kraken [{} ]", joined(lines, ""))
}

/// A chain with memory: the left of each strong link is ruled out by what comes before.
fn case(case: &Case<'_>, depth: Option<usize>) -> String {
    let gone = |inference: &Inference| {
        let parents = inference.parents.iter().filter_map(|&parent| case.branch.get(parent));
        Vec::from_iter(parents.map(|parent| parent.candidate))
    };
    let told = |&inference: &&Inference| {
        let (Candidate { cell, digit }, gone) = (inference.candidate, gone(inference));
        match (Choice::of(inference), inner_step(inference)) {
            (None, Some(inner)) => format!("[{}]", step(inner, depth)),
            _ if gone.is_empty() => format!("({digit}){cell}"),
            (Some(Choice::Cell(_)), _) => {
                format!("({}={digit}){cell}", DigitSet::from_iter(gone.iter().map(|it| it.digit)))
            }
            _ => format!("{} = ({digit}){cell}", candidates(&gone, ", ")),
        }
    };
    let end = match &case.end {
        End::Reaches(last) if last.holds => None,
        End::Reaches(last) => Some(candidates(&[last.candidate], "")),
        End::Dry(last, _) => Some(format!(
            "{} empty",
            candidates(&[gone(last), vec![last.candidate]].concat(), ", ")
        )),
        End::Clash(one, _) => Some(format!("{} clash", candidates(&[*one], ""))),
        End::Split(_, cases) => Some(kraken(cases, depth)),
    };
    let Inference { candidate: Candidate { cell, digit }, holds, .. } = case.assumed;
    let assumed = format!("{}({digit}){cell}", if *holds { "" } else { "!" });
    joined([assumed].into_iter().chain(case.moves.iter().map(told)).chain(end), " - ")
}

fn way_out(extras: &[Candidate], escape: &Escape) -> String {
    let helper = match escape {
        Escape::Extras => return one_of(extras),
        Escape::NakedSubset(set) | Escape::HiddenSubset(set) => subset(set),
        Escape::Confined { digit, units: confining } => format!("({digit}){}", units(confining)),
    };
    format!("{}, with {helper}", one_of(extras))
}

fn one_of(extras: &[Candidate]) -> String {
    candidates(extras, " = ")
}

fn candidates(candidates: &[Candidate], joint: &str) -> String {
    joined(group(candidates).map(|(cells, digits)| node(digits, cells)), joint)
}

fn effect(effect: &Effect) -> String {
    let removed =
        group(effect.removals()).map(|(losers, digits)| format!("{}<>{digits}", cells(losers)));
    joined(effect.placements().iter().map(Candidate::to_string).chain(removed), ", ")
}

fn subset(set: &Subset) -> String {
    format!("{} in {}", node(set.digits, set.cells), units(&[set.unit]))
}

fn node(digits: impl Display, places: CellSet) -> String {
    format!("({digits}){}", cells(places))
}

/// `r12c34,r5c6`: rows with the same columns go together.
fn cells(cells: CellSet) -> String {
    let mut blocks = Vec::<(String, String)>::new();
    for row in UnitKind::Row.units().into_iter().filter(|row| row.cells().intersects(cells)) {
        let columns = joined((cells & row.cells()).iter().map(|it: Cell| it.column().number()), "");
        match blocks.iter_mut().find(|block| block.1 == columns) {
            Some(block) => block.0 += &row.number().to_string(),
            None => blocks.push((row.number().to_string(), columns)),
        }
    }
    joined(blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}")), ",")
}

/// `r15b2`
fn units(units: &[Unit]) -> String {
    let of_kind = |(kind, letter): (UnitKind, char)| {
        let numbers = joined(units.iter().filter(|it| it.kind() == kind).map(|it| it.number()), "");
        (!numbers.is_empty()).then(|| format!("{letter}{numbers}"))
    };
    UnitKind::ALL.into_iter().zip(['r', 'c', 'b']).filter_map(of_kind).collect()
}

fn joined(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(joint)
}

/// A space, or a new line indented to `depth`.
fn gap(depth: Option<usize>) -> String {
    depth.map_or_else(|| " ".to_owned(), |depth| format!("\n{}", "  ".repeat(depth)))
}
