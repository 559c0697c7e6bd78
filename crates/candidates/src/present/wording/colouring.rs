//! Sentences for patterns whose cells alternate.

use ninebit_core::{Cell, CellSet, Digit, DigitSet};

use super::phrases::{and, or};
use super::prose::Prose;
use crate::present::parts::{self, letter};
use crate::{Candidate, Effect, MedusaEnd};

pub fn colouring(
    prose: &mut Prose,
    digit: Digit,
    clusters: &[[CellSet; 2]],
    clashes: &[[Cell; 2]],
    effect: &Effect,
) {
    let colours = parts::colours(clusters);
    let name =
        |cells: CellSet| colours.iter().find(|it| it.cells == cells).map_or("", |it| &it.name);
    prose.say(format_args!(
        "wherever {digit} has just two places in a unit, give them opposite colours"
    ));
    for (index, pair) in colours.chunks(2).enumerate() {
        for colour in pair {
            prose.list(&format!("{} is", colour.name), colour.cells, "it is also");
        }
        prose.say(match index {
            0 => format!("one of the two colours is all {digit}s, and the other has none"),
            _ => "the same holds for those two".to_owned(),
        });
    }
    let seen = and(clashes.iter().map(|[a, b]| format!("{a} sees {b}")));
    match (clusters, clashes) {
        (_, []) => {
            prose.conclude(&format!("a cell that sees both colours loses the {digit}, so"), effect)
        }
        (&[[a, b], [c, d]], [_]) => {
            let [a, b, c, d] = [a, b, c, d].map(name);
            prose.say(format_args!("{seen}, so {a} and {c} are not both true, and {b} or {d} is"));
            prose
                .conclude(&format!("a cell that sees both of those loses the {digit}, so"), effect);
        }
        (&[[own, _], _], _) => {
            prose.say(format_args!("{seen}, so {} sees both colours of the other pair", name(own)));
            prose.conclude("it must be false, so", effect);
        }
        _ => {
            prose.say(format_args!("{seen}, which has the same colour"));
            prose.conclude("that colour must be the false one, so", effect);
        }
    }
}

pub fn medusa(prose: &mut Prose, colours: &[Vec<Candidate>; 2], end: MedusaEnd, effect: &Effect) {
    let named = |candidate: &Candidate| format!("the {} in {}", candidate.digit, candidate.cell);
    prose.say("give opposite colours to the two candidates of a cell, and to the two places of a digit in a unit");
    for (index, colour) in colours.iter().enumerate() {
        prose.list(&format!("colour {} is", letter(index)), colour.iter().map(named), "it is also");
    }
    prose.say("one colour is all true, and the other all false");
    match end {
        MedusaEnd::Trap => {
            return prose
                .conclude("a candidate that clashes with both colours is false, so", effect);
        }
        MedusaEnd::Clash { one, other } => {
            prose.say(format_args!(
                "{} clashes with {}, and both have colour A",
                named(&one),
                named(&other)
            ));
        }
        MedusaEnd::Emptied { cell } => {
            prose.say(format_args!("colour A would leave {cell} with no candidate"))
        }
    }
    prose.conclude("colour A must be the false one, so", effect);
}

pub fn remote_pair(prose: &mut Prose, cells: &[Cell], digits: DigitSet, effect: &Effect) {
    let ends = [cells.first(), cells.last()].into_iter().flatten();
    prose.list(&format!("these cells can only be {}:", or(digits)), cells, "so can");
    prose.say(format_args!(
        "each sees the next, so the digits alternate, and {} take one each",
        and(ends)
    ));
    prose.conclude("a cell that sees both loses both digits, so", effect);
}
