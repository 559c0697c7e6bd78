//! The three rounds of the search for simple chains, and the links of each.

use crate::forcing::board::{Link, Literal, MARKS, Mark};
use crate::forcing::graph::{Graph, Lists};
use crate::forcing::method;
use crate::forcing::shortlist::Rank;

/// The links that one round of searches may follow, and the price of what it finds.
pub struct Pass {
    excludes_in_cell: bool,
    forces_by: &'static [Link],
    pub cycle_base: f64,
    pub line_base: Option<f64>,
    key: u8,
}

/// One digit; cells with two candidates; anything.
pub const PASSES: [Pass; 3] = [
    Pass {
        excludes_in_cell: false,
        forces_by: &Link::UNITS,
        cycle_base: 6.5,
        line_base: Some(6.6),
        key: 2,
    },
    Pass {
        excludes_in_cell: true,
        forces_by: &[Link::Cell],
        cycle_base: 6.5,
        line_base: None,
        key: 3,
    },
    Pass {
        excludes_in_cell: true,
        forces_by: &Link::ALL,
        cycle_base: 7.0,
        line_base: Some(7.0),
        key: 4,
    },
];

impl Pass {
    /// Chains are found out of order, so the rank holds the order in which the scale meets them.
    pub fn rank(&self, base: f64, complexity: usize, assumption: Literal, is_line: bool) -> Rank {
        let turn =
            3 * assumption.mark().index() + usize::from(is_line) + usize::from(!assumption.is_on());
        Rank::new(method::rating(base, complexity), complexity, self.key, turn as u16)
    }

    /// No chain of this complexity or more ranks better.
    pub fn best_rank(&self, complexity: usize) -> Rank {
        Rank::new(method::rating(self.cycle_base, complexity), complexity, self.key, 0)
    }

    pub fn rivals<'a>(&self, graph: &'a Graph<'_>, mark: Mark) -> &'a [Mark] {
        if self.excludes_in_cell { graph.rivals(mark) } else { graph.unit_rivals(mark) }
    }

    /// The first link by which `hop.via` forces `hop.to`.
    pub fn link(&self, graph: &Graph<'_>, hop: Hop) -> Link {
        let forces = |&link: &Link| graph.board.partner(hop.via, link) == Some(hop.to);
        self.forces_by.iter().copied().find(forces).unwrap_or_default()
    }
}

/// Two inferences: `via` is off, so `to` is on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hop {
    pub via: Mark,
    pub to: Mark,
}

/// The hops of one pass on one board, in the scale's order.
pub struct Hops {
    /// The candidates that have a partner. Only they can be forced on.
    pub linked: Vec<Mark>,
    forced: [([Hop; 4], u8); MARKS],
    onward: Lists<Hop>,
}

impl Hops {
    pub fn new(graph: &Graph<'_>, pass: &Pass) -> Self {
        let mut forced = [([Hop::default(); 4], 0); MARKS];
        let mut linked = graph.open.clone();
        linked.retain(|&via| {
            let (hops, len) = &mut forced[via.index()];
            for to in pass.forces_by.iter().filter_map(|&link| graph.board.partner(via, link)) {
                hops[usize::from(*len)] = Hop { via, to };
                *len += 1;
            }
            *len > 0
        });
        // Copying too much and then counting what to keep spares many unpredictable branches.
        let mut buffer = [Hop::default(); 28 * 4];
        let onward = Lists::new(&graph.open, |mark, onward| {
            let mut copied = 0;
            for rival in pass.rivals(graph, mark) {
                let (hops, len) = &forced[rival.index()];
                buffer[copied..copied + 4].copy_from_slice(hops);
                copied += usize::from(*len);
            }
            let mut kept = 0;
            for index in 0..copied {
                buffer[kept] = buffer[index];
                kept += usize::from(buffer[index].to != mark);
            }
            onward.extend_from_slice(&buffer[..kept]);
        });
        Self { linked, forced, onward }
    }

    /// What follows from `mark` being off.
    pub fn after_off(&self, mark: Mark) -> &[Hop] {
        let (hops, len) = &self.forced[mark.index()];
        &hops[..usize::from(*len)]
    }

    /// What follows from `mark` being on, other than itself.
    pub fn after_on(&self, mark: Mark) -> &[Hop] {
        self.onward.of(mark)
    }
}
