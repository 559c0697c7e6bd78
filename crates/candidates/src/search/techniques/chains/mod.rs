//! Chains and loops. Each technique is a choice of links, and of what the two ends must show.

pub(super) mod graph;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use ninebit_core::DigitSet;
use rustc_hash::FxHashSet;

use super::cache::{Links, SearchCache};
use super::links::{self, CandidateSet, Path, Strong};
use super::{Flow, GO_ON};
use crate::model::common_peers;
use crate::search::patterns::Pattern;
use crate::{Candidate, Evidence, Findings, Link, Position};
use graph::{Graph, LinkChoice};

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

/// No limit on the number of strong links.
pub const ANY: usize = usize::MAX;

/// Reports the chains with a number of strong links in `lengths`: the shortest for each effect.
pub fn find(
    links: Links,
    ends: Ends,
    lengths: RangeInclusive<usize>,
    found: &mut Findings<'_>,
) -> Flow {
    let (position, graph) = (found.cache.position, found.cache.graph(links));
    let mut reported = FxHashSet::default();
    for length in lengths.take_while(|&length| graph.reaches(length)) {
        let mut paths = Vec::new();
        for (start, end) in graph.ends(length) {
            found.go_on()?;
            let spell_out = || graph.links(length, start, end);
            let mut add = |removals: CandidateSet| {
                if !removals.is_empty()
                    && !reported.contains(&removals)
                    && let Some(links) = spell_out()
                {
                    reported.insert(removals);
                    paths.push(Path { links, closed: false, removals });
                }
            };
            let common = || graph.against[start].intersection(&graph.against[end]);
            match ends {
                Ends::SameDigit if graph.nodes[start].digit != graph.nodes[end].digit => {}
                Ends::SameDigit | Ends::Any if start == end => {}
                Ends::SameDigit | Ends::Any => add(common()),
                Ends::Discontinuous if start == end => add(common()),
                Ends::Discontinuous => common().iter().map(CandidateSet::only).for_each(add),
                Ends::Continuous if !graph.weak.contains(start, end) => {}
                Ends::Continuous => {
                    let path = spell_out().map(|links| Path::closed(position, links));
                    paths.extend(path.filter(|path| {
                        !path.removals.is_empty() && reported.insert(path.removals)
                    }));
                }
            }
        }
        paths.sort_by_cached_key(|path| {
            let cells: usize = path.links.iter().map(|link| link.cells().len()).sum();
            (cells, Reverse(path.removals.iter().count()))
        });
        paths.iter().try_for_each(|path| found.pattern(path))?;
    }
    GO_ON
}

/// Reports the chains of three strong links that have some shape.
pub fn wing(has_shape: fn(&[Strong; 3]) -> bool, found: &mut Findings<'_>) -> Flow {
    let (graph, mut reported) = (found.cache.graph(Links::Plain), FxHashSet::default());
    if !graph.reaches(3) {
        return GO_ON;
    }
    for (start, end) in graph.ends(3) {
        let removals = graph.against[start].intersection(&graph.against[end]);
        if removals.is_empty() || reported.contains(&removals) {
            continue;
        }
        let both_ways = [(start, end), (end, start)].into_iter();
        if let Some(links) =
            both_ways.flat_map(|(start, end)| graph.triples(start, end)).find(has_shape)
        {
            reported.insert(removals);
            found.pattern(&Path { links: links.into(), closed: false, removals })?;
        }
    }
    GO_ON
}

/// A cell of X and Y, two places for Y, and two places for X.
pub fn is_m_wing([cell, middle, last]: &[Strong; 3]) -> bool {
    let is_of_units = middle.unit_kind().is_some() && last.unit_kind().is_some();
    cell.link == Link::Cell
        && is_of_units
        && middle.on.digit == cell.on.digit
        && last.on.digit == cell.off.digit
}

/// Two places for X, a cell of X and Y, and two places for Y.
pub fn is_s_wing([first, cell, last]: &[Strong; 3]) -> bool {
    let is_of_units = first.unit_kind().is_some() && last.unit_kind().is_some();
    cell.link == Link::Cell
        && is_of_units
        && first.on.digit == cell.off.digit
        && last.off.digit == cell.on.digit
}

/// Three pairs of places, which are not all for one digit.
pub fn is_l_wing(links: &[Strong; 3]) -> bool {
    links.iter().all(|link| link.unit_kind().is_some())
        && links.iter().any(|link| link.on.digit != links[0].on.digit)
}

/// Whether any chain of these `links` removes `candidate`, and the shortest that can be spelled out.
pub fn chain_against(
    cache: &SearchCache<'_>,
    links: Links,
    candidate: Candidate,
) -> Option<Option<Evidence>> {
    let graph = cache.graph(links);
    let removes = |&(_, start, end): &(usize, usize, usize)| {
        graph.against[start].contains(candidate) && graph.against[end].contains(candidate)
    };
    let lengths = (2..).take_while(|&length| graph.reaches(length));
    let all =
        lengths.flat_map(|length| graph.ends(length).map(move |(start, end)| (length, start, end)));
    let mut chains = all.filter(removes).peekable();
    chains.peek()?;
    let links = chains.find_map(|(length, start, end)| graph.links(length, start, end));
    Some(links.map(|links| Path::open(cache.position, links).evidence(cache.position)))
}

/// The fewest strong links with which a chain removes anything, and all that chains of that length
/// remove. No chain is spelled out, so this is quick, and the same for equivalent positions.
pub fn shortest_chains(cache: &SearchCache<'_>, links: Links) -> Option<(usize, CandidateSet)> {
    let graph = cache.graph(links);
    (2..).take_while(|&length| graph.reaches(length)).find_map(|length| {
        let mut removals = CandidateSet::default();
        for (start, end) in graph.ends(length) {
            removals.add(&graph.against[start].intersection(&graph.against[end]));
        }
        (!removals.is_empty()).then_some((length, removals))
    })
}

/// An even number of cells with the same two candidates, each seeing the next.
pub fn remote_pair(position: &Position, found: &mut Findings<'_>) -> Flow {
    let digits_of = |link: &Strong| DigitSet::only(link.off.digit).with(link.on.digit);
    let mut links: Vec<_> = links::bivalues(position).collect();
    links.sort_by_key(digits_of);
    for same in links.chunk_by(|a, b| digits_of(a) == digits_of(b)).filter(|same| same.len() >= 8) {
        let choice = LinkChoice {
            required: same.into(),
            optional: Vec::new(),
            crosses_cells: false,
            exact_length: 2,
        };
        let (digits, graph) = (digits_of(&same[0]), Graph::new(position, choice));
        let mut reported = FxHashSet::default();
        for length in (4..).step_by(2).take_while(|&length| graph.reaches(length)) {
            for (start, end) in graph.ends(length) {
                let ends = graph.nodes[start].cells | graph.nodes[end].cells;
                if let Some(links) =
                    graph.links(length, start, end).filter(|_| reported.insert(ends))
                {
                    let cells = links.iter().flat_map(Strong::cells).collect();
                    let removals = Candidate::each(common_peers(ends), digits);
                    found.remove(removals, || Evidence::RemotePair { cells, digits })?;
                }
            }
        }
    }
    GO_ON
}
