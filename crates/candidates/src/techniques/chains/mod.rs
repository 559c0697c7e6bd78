//! Chains and loops. Each technique is a choice of links, and of what the two ends must show.

mod graph;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use ninebit_core::{Digit, DigitSet};

use super::links::{self, CandidateSet, Path, Strong};
use super::{Flow, GO_ON, Survey};
use crate::patterns::common_peers;
use crate::{Candidate, Evidence, Findings, Position};
use graph::{Graph, Search};

/// The strong links that a chain is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Links {
    /// Conjugate pairs of one digit.
    Conjugate,
    /// Cells with two candidates.
    Bivalue,
    /// Both of those.
    Plain,
    /// Plain links, and at least one with a group of cells.
    Grouped,
    /// Almost locked sets alone.
    Sets,
    /// Any of the above, and at least one set of several cells.
    WithSets,
}

/// What the ends of a chain show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ends {
    /// They have the same digit, which their common peers lose.
    SameDigit,
    /// They both rule out some candidates.
    Any,
    /// They close a loop with one flaw: they are the same node, or both rule out one candidate.
    Discontinuous,
    /// They have a weak link, which closes a loop with no flaw.
    Continuous,
}

impl Links {
    fn graph(self, survey: &Survey<'_>) -> Graph {
        let position = survey.position;
        let conjugates =
            || Digit::ALL.into_iter().flat_map(|digit| links::conjugates(position, digit));
        let plain = || links::bivalues(position).chain(conjugates());
        let grouped = || Digit::ALL.into_iter().flat_map(|digit| links::grouped(position, digit));
        let sets = || survey.sets().iter().flat_map(|set| set.links());
        let (optional, required): (Vec<_>, Vec<_>) = match self {
            Self::Conjugate => (
                Vec::new(),
                survey
                    .loose_digits()
                    .flat_map(|digit| links::conjugates(position, digit))
                    .collect(),
            ),
            Self::Bivalue => (Vec::new(), links::bivalues(position).collect()),
            Self::Plain => (Vec::new(), plain().collect()),
            Self::Grouped => (plain().collect(), grouped().collect()),
            Self::Sets => (Vec::new(), sets().collect()),
            Self::WithSets => (
                plain().chain(grouped()).collect(),
                sets().filter(|link| link.cells().len() > 1).collect(),
            ),
        };
        let crosses_cells = matches!(self, Self::Plain | Self::Grouped | Self::WithSets);
        Graph::new(position, &optional, &required, crosses_cells)
    }
}

/// No limit on the number of strong links.
pub const ANY: usize = usize::MAX;

/// Reports the chains with a number of strong links in `lengths`: the shortest for each effect.
pub fn find(
    links: Links,
    ends: Ends,
    lengths: RangeInclusive<usize>,
    found: &mut Findings<'_>,
) -> Flow {
    let (position, graph) = (found.survey.position, links.graph(found.survey));
    let mut search = graph.search(*lengths.start());
    let mut reported = HashSet::new();
    for _ in lengths {
        let mut paths = Vec::new();
        for (start, end) in search.ends() {
            ends.conclude(position, &graph, &search, (start, end), &mut reported, &mut paths);
        }
        paths.sort_by_cached_key(|path| {
            let cells: usize = path.links.iter().map(|link| link.cells().len()).sum();
            (cells, usize::MAX - path.removals.iter().count())
        });
        paths.iter().try_for_each(|path| found.pattern(path))?;
        if search.is_exhausted() {
            break;
        }
        search.extend();
    }
    GO_ON
}

impl Ends {
    /// Adds the chains between two ends whose effects are new.
    fn conclude(
        self,
        position: &Position,
        graph: &Graph,
        search: &Search<'_>,
        (start, end): (usize, usize),
        reported: &mut HashSet<CandidateSet>,
        paths: &mut Vec<Path>,
    ) {
        let mut add = |removals: CandidateSet| {
            if !removals.is_empty()
                && !reported.contains(&removals)
                && let Some(links) = search.links(start, end)
            {
                reported.insert(removals);
                paths.push(Path { links, closed: false, removals });
            }
        };
        let common = || graph.against[start].intersection(&graph.against[end]);
        match self {
            Self::SameDigit if graph.nodes[start].digit != graph.nodes[end].digit => {}
            Self::SameDigit | Self::Any if start == end => {}
            Self::SameDigit | Self::Any => add(common()),
            Self::Discontinuous if start == end => add(common()),
            Self::Discontinuous if common().is_empty() => {}
            Self::Discontinuous => common().iter().map(CandidateSet::only).for_each(add),
            Self::Continuous if !graph.weak[start].contains(&end) => {}
            Self::Continuous => {
                let path = search.links(start, end).map(|links| Path::closed(position, links));
                paths.extend(
                    path.filter(|path| !path.removals.is_empty() && reported.insert(path.removals)),
                );
            }
        }
    }
}

/// An even number of cells with the same two candidates, each seeing the next.
pub fn remote_pair(position: &Position, found: &mut Findings<'_>) -> Flow {
    let digits_of = |link: &Strong| DigitSet::only(link.off.digit).with(link.on.digit);
    let mut links: Vec<_> = links::bivalues(position).collect();
    links.sort_by_key(digits_of);
    for same in links.chunk_by(|a, b| digits_of(a) == digits_of(b)).filter(|same| same.len() >= 8) {
        let (digits, graph) = (digits_of(&same[0]), Graph::new(position, &[], same, false));
        let mut search = graph.search(1);
        while !search.is_exhausted() {
            for (start, end) in search.ends() {
                let (first, last) = (graph.nodes[start], graph.nodes[end]);
                if first.digit == last.digit
                    && Some(first.digit) == digits.first()
                    && let Some(links) = search.links(start, end).filter(|links| links.len() >= 4)
                {
                    let cells = links.iter().flat_map(Strong::cells).collect();
                    let removals = Candidate::each(common_peers(first.cells | last.cells), digits);
                    found.remove(removals, || Evidence::RemotePair { cells, digits })?;
                }
            }
            search.extend();
        }
    }
    GO_ON
}
