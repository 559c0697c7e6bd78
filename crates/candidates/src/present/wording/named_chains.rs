//! Sentences for the short chains that players know by their shape, and not link by link.

use ninebit_core::{CellSet, DigitSet};

use super::patterns::one_of_these;
use super::phrases::{and, or};
use super::prose::Prose;
use super::sets::introduce_set;
use crate::model::names::*;
use crate::present::parts;
use crate::{Chain, Effect, Link, Node};

/// Says nothing and returns `None` if `technique` has no words of its own, or `chain` is not of its shape.
pub fn write(prose: &mut Prose, technique: &str, chain: &Chain, effect: &Effect) -> Option<()> {
    let (first, last) = (chain.nodes.first()?, chain.nodes.last().filter(|_| !chain.closed)?);
    let digit = first.digit;
    match (technique, &chain.nodes[..], &chain.links[..]) {
        (W_WING, [_, inner, left, right, _, _], [Link::Cell, Link::Unit { unit }, Link::Cell]) => {
            let (other, both) = (inner.digit, DigitSet::only(digit).with(inner.digit));
            prose.say(format_args!(
                "the twins {} can only be {}",
                and(first.cells | last.cells),
                or(both)
            ));
            prose.say(format_args!(
                "the bridge is the {other} of {unit}, which is in {}",
                or(left.cells | right.cells)
            ));
            prose.say(format_args!(
                "each of those cells sees a twin, so the twins cannot both be {other}"
            ));
        }
        (
            SKYSCRAPER | TWO_STRING_KITE | DUAL_TWO_STRING_KITE | TURBOT_FISH,
            [_, left, right, _],
            [Link::Unit { unit: one }, Link::Unit { unit: other }],
        ) => {
            let (ones, others) = (or(first.cells | left.cells), or(right.cells | last.cells));
            prose.say(format_args!(
                "the {digit} of {one} is in {ones}, and that of {other} in {others}"
            ));
            prose.say(format_args!(
                "the near ends {} see each other, so they cannot both be {digit}, and one of the far ends is",
                and(left.cells | right.cells)
            ));
        }
        (
            EMPTY_RECTANGLE | DUAL_EMPTY_RECTANGLE,
            [_, near, _, _],
            [Link::Unit { unit: line }, Link::Unit { unit: block }],
        ) => {
            let [seen, other] = parts::cross(chain)?;
            prose.say(format_args!(
                "in {block}, every place for {digit} lies on the cross of {seen} and {other}"
            ));
            prose.say(format_args!(
                "the {digit} of {line} is in the pair {}",
                or(first.cells | near.cells)
            ));
            prose.say(format_args!(
                "in {} it would rule out {seen}, and the {digit} of the box would be in {}",
                and(near.cells),
                or(last.cells)
            ));
        }
        (ALS_XZ, [_, left, right, _], [one, other]) => {
            for (name, link, ends) in [('A', one, [first, left]), ('B', other, [right, last])] {
                let (cells, digits) = set_of(link, ends);
                introduce_set(prose, name, cells, digits);
            }
            let shared = left.digit;
            prose.say(format_args!(
                "their places for {shared} all see each other, so one set has no {shared}"
            ));
            prose.say(format_args!(
                "that set needs all its other digits, and {digit} is one of them"
            ));
        }
        _ => return None,
    }
    one_of_these(prose, first.cells | last.cells, digit, effect);
    Some(())
}

/// The cells and the digits of a link. A cell with two candidates is the smallest set.
fn set_of(link: &Link, [off, on]: [&Node; 2]) -> (CellSet, DigitSet) {
    match *link {
        Link::Set { cells, digits } => (cells, digits),
        _ => (off.cells, DigitSet::only(off.digit).with(on.digit)),
    }
}
