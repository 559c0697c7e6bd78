//! Sentences for the short chains that players know by their shape, and not link by link.

use super::phrases::{and, is, or};
use super::sets::filled_with;
use crate::model::names::*;
use crate::{Chain, Effect, Link};

/// `None` if `technique` has no sentence of its own, or `chain` is not of its shape.
pub fn sentence(technique: &str, chain: &Chain, effect: &Effect) -> Option<String> {
    let (first, last) = (chain.nodes.first()?, chain.nodes.last().filter(|_| !chain.closed)?);
    let reason = match (technique, &chain.nodes[..], &chain.links[..]) {
        (W_WING, [_, inner, left, right, _, _], [Link::Cell, Link::Unit { unit }, Link::Cell]) => {
            let (twins, digit) = (first.cells | last.cells, inner.digit);
            format!(
                "{} can both be only {}; they cannot both be {digit}, as the {digit} of {unit} is in {}, and each of those sees one of them",
                and(twins),
                or([first.digit.min(digit), first.digit.max(digit)]),
                or(left.cells | right.cells),
            )
        }
        (
            SKYSCRAPER | TWO_STRING_KITE | DUAL_TWO_STRING_KITE | TURBOT_FISH,
            [_, left, right, _],
            [Link::Unit { unit: one }, Link::Unit { unit: other }],
        ) => format!(
            "the {} of {one} is in {}, and that of {other} in {}; {} see each other, and cannot both have it",
            first.digit,
            or(first.cells | left.cells),
            or(right.cells | last.cells),
            and(left.cells | right.cells),
        ),
        (
            EMPTY_RECTANGLE | DUAL_EMPTY_RECTANGLE,
            [_, left, arm, _],
            [Link::Unit { unit: line }, Link::Unit { unit: block }],
        ) => format!(
            "the {} of {line} is in {}; in {} it would rule out {}, and leave {block} only {}",
            first.digit,
            or(first.cells | left.cells),
            and(left.cells),
            and(arm.cells),
            or(last.cells),
        ),
        (ALS_XZ, [_, left, _, _], [one, other]) => {
            let without = |link: &Link| match *link {
                Link::Set { cells, digits } => Some(filled_with(cells, digits.without(left.digit))),
                _ => None,
            };
            let holders = |index: usize| or(chain.nodes[index].cells);
            format!(
                "a {} in {} and one in {} would see each other, so either {}, or {}",
                left.digit,
                holders(1),
                holders(2),
                without(one).unwrap_or_else(|| is(first.cells, first.digit)),
                without(other).unwrap_or_else(|| is(last.cells, last.digit)),
            )
        }
        _ => return None,
    };
    Some(format!("{reason}; so {}, and {effect}", is(first.cells | last.cells, first.digit)))
}
