//! Sentences for alternating chains and loops. Each link has a line.

use ninebit_core::DigitSet;

use super::patterns::one_of_these;
use super::phrases::{and, is, is_not, number, or};
use super::prose::Prose;
use crate::present::parts::letter;
use crate::{Chain, Effect, Link, Node};

pub fn chain(prose: &mut Prose, chain: &Chain, effect: &Effect) {
    let (pairs, _) = chain.nodes.as_chunks::<2>();
    let (Some([first, _]), Some([_, last])) = (pairs.first(), pairs.last()) else {
        return prose.conclude("so", effect);
    };
    prose.say(format_args!("follow a chain of {} links", number(pairs.len())));
    prose.indented(|prose| {
        let mut sets = 0;
        for (index, ([off, on], link)) in pairs.iter().zip(&chain.links).enumerate() {
            prose.break_line();
            write_link(prose, index == 0, [off, on], link, letter(sets));
            sets += usize::from(matches!(link, Link::Set { .. }));
        }
    });
    if chain.closed {
        close_loop(prose, chain, [first, last], effect);
    } else if first == last {
        prose.say(format_args!("that contradicts the start, so {}", holds(first)));
        if let Effect::Remove(_) = effect {
            prose.conclude("then", effect);
        }
    } else if first.digit == last.digit {
        one_of_these(prose, first.cells | last.cells, first.digit, effect);
    } else {
        prose.say(format_args!("so either {}, or {}", holds(first), holds(last)));
        prose.conclude("either way,", effect);
    }
}

/// Says why `on` is true once `off` is false. If the link is a set, that is called `name`.
fn write_link(prose: &mut Prose, is_first: bool, [off, on]: [&Node; 2], link: &Link, name: char) {
    let denial = is_not(off.cells, off.digit);
    let opening =
        if is_first { format!("if {denial}, then") } else { format!("then {denial}, so") };
    match *link {
        Link::Cell => {
            prose.say(format_args!("{opening} it is {}, its only other candidate", on.digit))
        }
        Link::Unit { unit } => {
            prose.say(format_args!("{opening} the {} of {unit} is in {}", on.digit, or(on.cells)))
        }
        Link::Set { cells, digits } => {
            let (count, left) = (number(cells.len()), and(digits.without(off.digit)));
            prose.say(format_args!("{opening} set {name} ({}) has just {left}", and(cells)));
            prose.say(format_args!(
                "its {count} cells need every one of those digits, and only {} can take the {}",
                or(on.cells),
                on.digit
            ));
        }
    }
}

fn close_loop(prose: &mut Prose, chain: &Chain, [first, last]: [&Node; 2], effect: &Effect) {
    prose.say(format_args!(
        "then {}, as at the start, so the chain is a loop",
        is_not(first.cells, first.digit)
    ));
    prose.say(format_args!(
        "if instead {}, then {}, and the loop runs backwards",
        holds(first),
        is_not(last.cells, last.digit)
    ));
    prose.say("either way, wherever one link meets the next, one of their two ends is true");

    let removed: DigitSet = effect.removals().iter().map(|removed| removed.digit).collect();
    let sets = chain.nodes.chunks(2).zip(&chain.links).filter_map(|(ends, link)| match link {
        Link::Set { digits, .. } => Some(*digits - ends.iter().map(|end| end.digit).collect()),
        _ => None,
    });
    for (index, kept) in sets.enumerate().filter(|(_, kept)| kept.intersects(removed)) {
        prose.say(format_args!("set {} holds {} both ways", letter(index), and(kept & removed)));
    }
    prose.conclude("so", effect);
}

fn holds(node: &Node) -> String {
    is(node.cells, node.digit)
}
