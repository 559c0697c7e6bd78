//! Sentences for alternating chains and loops.

use ninebit_core::DigitSet;

use super::phrases::{and, is, is_not, or};
use crate::{Chain, Effect, Link, Node};

pub fn chain(chain: &Chain, effect: &Effect) -> String {
    let (pairs, _) = chain.nodes.as_chunks::<2>();
    let (Some([first, _]), Some([_, last])) = (pairs.first(), pairs.last()) else {
        return effect.to_string();
    };
    let mut text = String::new();
    for ([off, on], link) in pairs.iter().zip(&chain.links) {
        let (off_claim, on_claim) = (is_not(off.cells, off.digit), consequence(off, on, link));
        text += &if text.is_empty() {
            format!("if {off_claim}, then {on_claim}")
        } else {
            format!("; then {off_claim}, so {on_claim}")
        };
    }
    if chain.closed {
        let side = |end: usize| and(pairs.iter().map(|pair| holds(&pair[end])));
        format!(
            "{text}; and if instead {}, the same links run backwards; so either {}, or else {}; either way, {}{effect}",
            holds(first),
            side(1),
            side(0),
            locked_digits(chain, effect),
        )
    } else if first == last {
        format!("{text}, which contradicts the start, so {}", concluded(first, effect))
    } else if first.digit == last.digit {
        format!("{text}; so {}, and {effect}", is(first.cells | last.cells, first.digit))
    } else {
        format!("{text}; so {} or {}, and either way {effect}", holds(first), holds(last))
    }
}

fn holds(node: &Node) -> String {
    is(node.cells, node.digit)
}

fn concluded(node: &Node, effect: &Effect) -> String {
    match effect {
        Effect::Place(_) => effect.to_string(),
        Effect::Remove(_) => format!("{}, and {effect}", holds(node)),
    }
}

/// Why `on` is true once `off` is false.
fn consequence(off: &Node, on: &Node, link: &Link) -> String {
    match *link {
        Link::Cell => format!("it is {}", on.digit),
        Link::Unit { unit } => format!("the {} of {unit} is in {}", on.digit, or(on.cells)),
        Link::Set { cells, digits } => {
            format!(
                "{} are left with just {}, and {}",
                and(cells),
                and(digits.without(off.digit)),
                holds(on)
            )
        }
    }
}

/// The digits that a set of a loop keeps on both sides, where they remove something.
fn locked_digits(chain: &Chain, effect: &Effect) -> String {
    let removed: DigitSet = effect.removals().iter().map(|removed| removed.digit).collect();
    let sets = chain.nodes.chunks(2).zip(&chain.links).filter_map(|(ends, link)| {
        let &Link::Set { cells, digits } = link else { return None };
        let kept = (digits & removed) - ends.iter().map(|end| end.digit).collect();
        (!kept.is_empty()).then(|| format!("{} hold {}", and(cells), and(kept)))
    });
    let sets = sets.collect::<Vec<_>>().join(", and ");
    if sets.is_empty() { sets } else { sets + ", so " }
}
