//! Holds evidence against the position by the plain rules. A step with the right effect and the
//! wrong evidence would pass every check against the solution, and still mislead its reader.

use ninebit_candidates::{
    Candidate, Cases, Cause, Chain, Evidence, Forcing, Inference, Link, Node, Position, Step,
};
use ninebit_core::{Cell, CellSet, Unit};

pub fn step(position: &Position, step: &Step) {
    let removals = step.effect.removals();
    let holds = match &step.evidence {
        Evidence::LockedCandidates { digit, base, cover, cells, .. } => {
            position.places_in(*base, *digit) == *cells && cells.is_subset(cover.cells())
        }
        Evidence::NakedSubset(set) => {
            position.digits_in(set.cells) == set.digits && set.cells.len() == set.digits.len()
        }
        Evidence::HiddenSubset(set) => {
            set.cells.len() == set.digits.len()
                && !position.digits_in(set.unit.cells() - set.cells).intersects(set.digits)
        }
        Evidence::Fish { digit, base, cover, cells, fins, .. } => {
            let count = |units: &[Unit], cell| {
                units.iter().filter(|unit| unit.cells().contains(cell)).count()
            };
            let places: CellSet =
                position.places(*digit).iter().filter(|&cell| count(base, cell) > 0).collect();
            base.len() == cover.len()
                && places == *cells | *fins
                && cells.iter().all(|cell| count(base, cell) == 1 && count(cover, cell) > 0)
                && removals.iter().all(|gone| {
                    count(cover, gone.cell) > count(base, gone.cell)
                        && fins.is_subset(gone.cell.peers())
                })
        }
        Evidence::Chain(links) => chain(position, links, removals),
        Evidence::Forcing(argument) => forcing(position, argument, step),
        Evidence::Several { parts, .. } => {
            parts.iter().for_each(|part| self::step(position, part));
            removals
                .iter()
                .all(|gone| parts.iter().any(|part| part.effect.removals().contains(gone)))
        }
        _ => true,
    };
    assert!(holds, "{step}\n{}", position.marks());
}

fn clash(a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { a.cell.peers().contains(b.cell) } else { a.cell == b.cell }
}

fn rules_out(node: Node, other: Candidate) -> bool {
    Candidate::across(node.cells, node.digit).all(|member| clash(member, other))
}

fn chain(
    position: &Position,
    Chain { nodes, links, closed, .. }: &Chain,
    removals: &[Candidate],
) -> bool {
    let is_strong = |(ends, link): (&[Node], &Link)| match *link {
        Link::Cell => {
            ends[0].cells == ends[1].cells
                && position.digits_in(ends[0].cells) == ends.iter().map(|end| end.digit).collect()
        }
        Link::Unit { unit, .. } => {
            position.places_in(unit, ends[0].digit) == ends[0].cells | ends[1].cells
        }
        Link::Set { cells, digits, .. } => {
            position.digits_in(cells) == digits
                && digits.len() == cells.len() + 1
                && ends.iter().all(|end| position.places(end.digit) & cells == end.cells)
        }
        _ => false,
    };
    let is_weak =
        |a, b: Node| Candidate::across(b.cells, b.digit).all(|member| rules_out(a, member));
    let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
    nodes.chunks(2).zip(links).all(is_strong)
        && nodes[1..].chunks_exact(2).all(|pair| is_weak(pair[0], pair[1]))
        && if *closed {
            is_weak(last, first)
        } else {
            removals.iter().all(|&gone| rules_out(first, gone) && rules_out(last, gone))
        }
}

fn forcing(position: &Position, Forcing { cases, branches, .. }: &Forcing, step: &Step) -> bool {
    let (starts, ends): (Vec<_>, Vec<_>) =
        branches.iter().map(|branch| (fact(&branch[0]), fact(&branch[branch.len() - 1]))).unzip();
    let proven = match (step.effect.placements(), step.effect.removals()) {
        ([placed], _) => (*placed, true),
        (_, removed) => (removed[0], false),
    };
    let covers =
        |options: Vec<Candidate>| options.iter().all(|&option| starts.contains(&(option, true)));
    let is_complete = match *cases {
        Cases::Contradiction => {
            starts[0] == (proven.0, !proven.1)
                && branches[0].iter().any(|other| fact(other) == (ends[0].0, !ends[0].1))
        }
        Cases::BothWays => starts[0] == (starts[1].0, !starts[1].1),
        Cases::Cell { cell, .. } => covers(in_cell(position, cell)),
        Cases::Unit { unit, digit, .. } => {
            covers(Candidate::across(position.places_in(unit, digit), digit).collect())
        }
        _ => false,
    };
    is_complete
        && (*cases == Cases::Contradiction || ends.iter().all(|&end| end == proven))
        && branches
            .iter()
            .all(|branch| (1..branch.len()).all(|index| follows(position, branch, index)))
}

fn fact(inference: &Inference) -> (Candidate, bool) {
    (inference.candidate, inference.holds)
}

fn in_cell(position: &Position, cell: Cell) -> Vec<Candidate> {
    Candidate::each(CellSet::only(cell), position.candidates(cell)).collect()
}

fn follows(position: &Position, branch: &[Inference], index: usize) -> bool {
    let Inference { candidate, holds, cause, parents, .. } = &branch[index];
    let parents: Vec<_> = parents.iter().map(|&parent| fact(&branch[..index][parent])).collect();
    let is_last_of = |options: Vec<Candidate>| {
        options.iter().all(|option| option == candidate || parents.contains(&(*option, false)))
    };
    match (cause, holds) {
        (Cause::Cell, true) => is_last_of(in_cell(position, candidate.cell)),
        (Cause::Unit(unit), true) => is_last_of(
            Candidate::across(position.places_in(*unit, candidate.digit), candidate.digit)
                .collect(),
        ),
        (Cause::Cell | Cause::Unit(_), false) => {
            parents.iter().any(|&(parent, holds)| holds && clash(parent, *candidate))
        }
        (Cause::Step(inner), false) => {
            if let Evidence::Forcing(_) = inner.evidence {
                let mut assumed = *position;
                parents.iter().for_each(|(gone, _)| assumed.remove(gone.cell, gone.digit));
                step(&assumed, inner);
            }
            inner.effect.removals().contains(candidate)
                || inner.effect.placements().iter().any(|&placed| clash(placed, *candidate))
        }
        _ => false,
    }
}
