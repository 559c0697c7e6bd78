//! What a picture of a step marks, whatever the medium.

use std::collections::BTreeMap;

use ninebit_core::{CellSet, Digit, DigitSet, Unit};

use crate::{
    Arrow, Candidate, Cases, Cause, Chain, Escape, Evidence, Forcing, Link, Node, Position, Role,
    Step,
};

/// The units, cells and candidates that take part in some steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The units that the reasoning starts from.
    pub units: Vec<Unit>,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// The part that each candidate plays.
    pub roles: BTreeMap<Candidate, Role>,
    /// The links of a chain, in order.
    pub arrows: Vec<Arrow>,
    /// What the legend calls a role, where a custom technique has its own word for it.
    pub labels: BTreeMap<Role, String>,
}

impl Diagram {
    /// The diagram of `steps`, which were all found in `position`. It marks no candidate that is
    /// gone, and draws no arrow to or from one.
    pub fn new<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut diagram = Self::default();
        steps.into_iter().for_each(|step| Sketch { position, diagram: &mut diagram }.step(step));
        diagram.roles.retain(|&candidate, _| position.has(candidate));
        diagram.arrows.retain(|arrow| position.has(arrow.from) && position.has(arrow.to));
        diagram.units.sort_unstable();
        diagram.units.dedup();
        diagram
    }
}

/// Marks each kind of evidence in a diagram.
struct Sketch<'a> {
    position: &'a Position,
    diagram: &'a mut Diagram,
}

impl Sketch<'_> {
    fn step(&mut self, step: &Step) {
        self.evidence(&step.evidence);
        self.mark(step.effect.placements().iter().copied(), Role::Placed);
        self.diagram.roles.extend(step.effect.removals().iter().map(|&gone| (gone, Role::Removed)));
    }

    fn mark(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        for candidate in candidates.into_iter().filter(|&candidate| self.position.has(candidate)) {
            let known = self.diagram.roles.entry(candidate).or_insert(role);
            *known = role.max(*known);
            self.diagram.cells.insert(candidate.cell);
        }
    }

    fn digit(&mut self, cells: CellSet, digit: Digit, role: Role) {
        self.mark(self.position.open(cells, DigitSet::only(digit)), role);
    }

    fn pattern(&mut self, cells: CellSet, digits: DigitSet) {
        self.diagram.cells |= cells;
        self.mark(self.position.open(cells, digits), Role::Pattern);
    }

    fn evidence(&mut self, evidence: &Evidence) {
        match evidence {
            Evidence::NakedSingle => {}
            Evidence::LastCell { unit } | Evidence::HiddenSingle { unit } => {
                self.diagram.units.push(*unit)
            }
            Evidence::LockedCandidates { digit, base, cells, .. } => {
                self.diagram.units.push(*base);
                self.digit(*cells, *digit, Role::Pattern);
            }
            Evidence::NakedSubset(subset) | Evidence::HiddenSubset(subset) => {
                self.diagram.units.push(subset.unit);
                self.pattern(subset.cells, subset.digits);
            }
            Evidence::Fish { digit, base, cells, fins, .. } => {
                self.diagram.units.extend(base);
                self.digit(*cells, *digit, Role::Pattern);
                self.digit(*fins, *digit, Role::Extra);
            }
            Evidence::Wing { pivot, pincers, digit, .. } => {
                let cells = pincers.iter().map(|pincer| pincer.cell).chain([*pivot]).collect();
                self.pattern(cells, DigitSet::ALL);
                self.digit(cells, *digit, Role::On);
                for &to in pincers {
                    self.diagram.arrows.push(Arrow::weak(Candidate::new(*pivot, to.digit), to));
                }
            }
            Evidence::Colouring { digit, clusters, clashes } => {
                for &[first, second] in clusters {
                    self.digit(first, *digit, Role::On);
                    self.digit(second, *digit, Role::Off);
                }
                for [from, to] in
                    clashes.iter().map(|cells| cells.map(|cell| Candidate::new(cell, *digit)))
                {
                    self.diagram.arrows.push(Arrow::weak(from, to));
                }
            }
            Evidence::RemotePair { cells, digits } => {
                self.pattern(cells.iter().copied().collect(), *digits);
                for (pair, digit) in cells.windows(2).zip(digits.iter().cycle()) {
                    let [from, to] = [pair[0], pair[1]].map(|cell| Candidate::new(cell, digit));
                    self.diagram.arrows.push(Arrow::weak(from, to));
                }
            }
            Evidence::Blossom { stem, digit, petals } => {
                self.pattern(CellSet::only(*stem), DigitSet::ALL);
                for petal in petals {
                    self.pattern(petal.cells, petal.digits);
                    self.digit(petal.cells, *digit, Role::On);
                    let [from, to] =
                        [CellSet::only(*stem), petal.cells & self.position.places(petal.key)];
                    self.link(
                        Node { digit: petal.key, cells: from },
                        Node { digit: petal.key, cells: to },
                        false,
                    );
                }
            }
            Evidence::SueDeCoq { line, block } => {
                self.diagram.units.extend([line.unit, block.unit]);
                self.pattern(line.cells | block.cells, DigitSet::ALL);
            }
            Evidence::Templates { digit, reserved, .. } => {
                self.digit(CellSet::ALL, *digit, Role::Pattern);
                self.mark(reserved.iter().copied(), Role::Extra);
            }
            Evidence::Rectangle { cells, digits, extras, escape } => {
                self.pattern(*cells, *digits);
                self.escape(extras, escape);
            }
            Evidence::Grave { extras, escape } => self.escape(extras, escape),
            Evidence::AlignedExclusion { cells, excluders } => {
                self.pattern(*cells, DigitSet::ALL);
                self.mark(self.position.open(*excluders, DigitSet::ALL), Role::Extra);
            }
            Evidence::Chain(chain) => self.chain(chain),
            Evidence::Forcing(forcing) => self.forcing(forcing),
            Evidence::Direct { first, unit } => {
                self.diagram.units.push(*unit);
                self.evidence(&first.evidence);
            }
            Evidence::Several { parts } => {
                parts.iter().for_each(|part| self.evidence(&part.evidence))
            }
            Evidence::Custom { units, candidates, .. } => {
                self.diagram.units.extend(units);
                self.mark(candidates.iter().copied(), Role::Pattern);
            }
            Evidence::Illustrated(illustrated) => {
                self.diagram.units.extend(&illustrated.units);
                self.diagram.arrows.extend(&illustrated.arrows);
                self.diagram.labels.extend(illustrated.labels.clone());
                for (&role, candidates) in &illustrated.roles {
                    self.mark(candidates.iter().copied(), role);
                }
            }
        }
    }

    fn escape(&mut self, extras: &[Candidate], escape: &Escape) {
        self.mark(extras.iter().copied(), Role::Extra);
        match escape {
            Escape::Extras => {}
            Escape::NakedSubset(subset) | Escape::HiddenSubset(subset) => {
                self.evidence(&Evidence::NakedSubset(*subset));
            }
            Escape::Confined { units, .. } => self.diagram.units.extend(units),
        }
    }

    fn chain(&mut self, chain: &Chain) {
        for link in &chain.links {
            if let Link::Set { cells, digits } = *link {
                self.pattern(cells, digits);
            }
        }
        let nexts = chain.nodes.iter().skip(1).chain(chain.nodes.first().filter(|_| chain.closed));
        for ((&node, &next), is_strong) in
            chain.nodes.iter().zip(nexts).zip([true, false].into_iter().cycle())
        {
            self.link(node, next, is_strong);
        }
        for (node, role) in chain.nodes.iter().zip([Role::Off, Role::On].into_iter().cycle()) {
            self.digit(node.cells, node.digit, role);
        }
    }

    /// An arrow between the nearest cells of two nodes.
    fn link(&mut self, from: Node, to: Node, is_strong: bool) {
        let ends = |node: Node| Candidate::across(node.cells, node.digit);
        let arrows =
            ends(from).flat_map(|from| ends(to).map(move |to| Arrow { from, to, is_strong }));
        self.diagram.arrows.extend(arrows.min_by_key(|arrow| {
            let (a, b) = (arrow.from.cell.index(), arrow.to.cell.index());
            (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9)
        }));
    }

    /// Draws the outermost branches, with one arrow into each inference. More would bury the grid.
    fn forcing(&mut self, forcing: &Forcing) {
        if let Cases::Unit { unit, .. } = forcing.cases {
            self.diagram.units.push(unit);
        }
        for branch in &forcing.branches {
            let mut is_drawn = vec![false; branch.len()];
            for (index, inference) in branch.iter().enumerate().rev() {
                let matters = inference.holds || index == 0 || index + 1 == branch.len();
                if !(matters || is_drawn[index] || matches!(inference.cause, Cause::Step(_))) {
                    continue;
                }
                self.mark(
                    [inference.candidate],
                    if inference.holds { Role::On } else { Role::Off },
                );
                if let Some(&latest) = inference.parents.iter().max()
                    && let Some(parent) = branch.get(latest)
                {
                    is_drawn[latest] = true;
                    let (from, to) = (parent.candidate, inference.candidate);
                    self.diagram.arrows.push(Arrow { from, to, is_strong: inference.holds });
                }
            }
        }
    }
}
