//! 3D Medusa: colouring along the strong links of every digit, and those within cells.

use ninebit_core::{CellSet, DigitSet};

use super::links::{CandidateSet, Strong};
use super::{Flow, GO_ON};
use crate::{Candidate, Evidence, Findings, MedusaEnd, Node, Position};

/// With fewer candidates, a cluster is one of the simpler patterns.
const SMALLEST: usize = 6;

type Colours = [Vec<Candidate>; 2];

pub fn find(position: &Position, found: &mut Findings<'_>) -> Flow {
    for [a, b] in clusters(&found.cache.plain_links()) {
        let digits: DigitSet = a.iter().chain(&b).map(|candidate| candidate.digit).collect();
        if a.len() + b.len() < SMALLEST || digits.len() == 1 {
            continue;
        }
        let [against_a, against_b] = [&a, &b].map(|colour| ruled_out_by(position, colour));
        match (flaw(position, &a, &against_a), flaw(position, &b, &against_b)) {
            (Some(end), _) => {
                found.remove(a.clone(), || Evidence::Medusa { colours: [a, b], end })?
            }
            (_, Some(end)) => {
                found.remove(b.clone(), || Evidence::Medusa { colours: [b, a], end })?
            }
            (None, None) => {
                let trapped = against_a.intersection(&against_b);
                found.remove(trapped.iter(), || Evidence::Medusa {
                    colours: [a, b],
                    end: MedusaEnd::Trap,
                })?;
            }
        }
    }
    GO_ON
}

/// The candidates that strong links join, each cluster in its two colours.
fn clusters(links: &[Strong]) -> Vec<Colours> {
    let candidate = |node: Node| Some(Candidate::new(node.cells.first()?, node.digit));
    let mut links: Vec<_> =
        links.iter().filter_map(|link| candidate(link.off).zip(candidate(link.on))).collect();
    links.sort_unstable();

    let (mut clusters, mut coloured) = (Vec::new(), CandidateSet::default());
    for &(start, _) in &links {
        let (mut colours, mut pending) = (Colours::default(), vec![(start, 0)]);
        while let Some((next, colour)) = pending.pop() {
            if !coloured.contains(next) {
                coloured.add(&CandidateSet::only(next));
                colours[colour].push(next);
                let own = links[links.partition_point(|link| link.0 < next)..].iter();
                pending
                    .extend(own.take_while(|link| link.0 == next).map(|link| (link.1, 1 - colour)));
            }
        }
        if !colours[0].is_empty() {
            colours.iter_mut().for_each(|colour| colour.sort_unstable());
            clusters.push(colours);
        }
    }
    clusters
}

fn ruled_out_by(position: &Position, colour: &[Candidate]) -> CandidateSet {
    let mut all = CandidateSet::default();
    for &Candidate { cell, digit } in colour {
        all.add(&CandidateSet::against(position, Node { digit, cells: CellSet::only(cell) }));
    }
    all
}

/// Why `colour` cannot be true, given the candidates that it would have `ruled_out`.
fn flaw(position: &Position, colour: &[Candidate], ruled_out: &CandidateSet) -> Option<MedusaEnd> {
    if let Some(&one) = colour.iter().find(|&&candidate| ruled_out.contains(candidate)) {
        let &other = colour.iter().find(|other| other.clashes_with(one))?;
        return Some(MedusaEnd::Clash { one, other });
    }
    let is_emptied = |&cell: &_| {
        position.open(CellSet::only(cell), DigitSet::ALL).all(|it| ruled_out.contains(it))
    };
    position.blanks().iter().find(is_emptied).map(|cell| MedusaEnd::Emptied { cell })
}
