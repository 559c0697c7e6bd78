//! Marks each kind of evidence in a diagram.

use ninebit_core::{CellSet, Digit, DigitSet, Unit};

use super::marks::Diagram;
use crate::model::distance;
use crate::present::parts;
use crate::{
    Arrow, Candidate, Chain, Effect, Escape, Evidence, Firework, Link, MedusaEnd, Node, Position,
    Role, Step,
};

const ONE_IS_TRUE: &str = "one of these is true";

pub struct Sketch<'a> {
    pub position: &'a Position,
    pub diagram: &'a mut Diagram,
}

impl Sketch<'_> {
    /// Of a net, it marks only the effect.
    pub fn step(&mut self, step: &Step) {
        if let Evidence::HiddenSingle { unit } | Evidence::Direct { unit, .. } = step.evidence {
            step.effect.placements().iter().for_each(|&placed| self.blockers(unit, placed));
        }
        self.pattern_of(step.technique, &step.evidence);
        self.effect(&step.effect);
    }

    /// Marks what `technique` has found, with its parts. Those that have one name become one.
    pub fn pattern_of(&mut self, technique: &str, evidence: &Evidence) {
        for new in parts::of(technique, evidence).into_iter().filter(|it| !it.cells.is_empty()) {
            match self.diagram.parts.iter_mut().find(|known| known.name == new.name) {
                Some(known) => known.cells |= new.cells,
                None => self.diagram.parts.push(new),
            }
        }
        self.evidence(evidence);
    }

    fn label(&mut self, role: Role, label: &str) {
        self.diagram.labels.insert(role, label.to_owned());
    }

    pub fn effect(&mut self, effect: &Effect) {
        self.mark(effect.placements().iter().copied(), Role::Placed);
        self.diagram.roles.extend(effect.removals().iter().map(|&gone| (gone, Role::Removed)));
    }

    /// Finds a few filled cells that keep the digit of `placed` from the other blanks of `unit`.
    fn blockers(&mut self, unit: Unit, placed: Candidate) {
        let copies = self.position.grid().digits().filter(|&(_, digit)| digit == placed.digit);
        let copies: CellSet = copies.map(|(cell, _)| cell).collect();
        let mut left = (unit.cells() & self.position.blanks()).without(placed.cell);
        while let Some(copy) = copies.iter().max_by_key(|copy| (copy.peers() & left).len())
            && copy.peers().intersects(left)
        {
            self.diagram.blocks.push((copy, copy.peers() & left));
            self.diagram.cells.insert(copy);
            left -= copy.peers();
        }
    }

    pub fn mark(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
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
            Evidence::NakedSingle | Evidence::Forcing(_) => {}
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
                self.label(Role::Extra, "fin");
            }
            Evidence::Wing { pivot, pincers, digit, .. } => {
                let cells = pincers.iter().map(|pincer| pincer.cell).chain([*pivot]).collect();
                self.pattern(cells, DigitSet::ALL);
                self.digit(cells, *digit, Role::On);
                self.label(Role::On, ONE_IS_TRUE);
                for &to in pincers {
                    self.diagram.arrows.push(Arrow::weak(Candidate::new(*pivot, to.digit), to));
                }
            }
            Evidence::Colouring { digit, clusters, clashes } => {
                self.digit(
                    clusters.iter().flatten().copied().flatten().collect(),
                    *digit,
                    Role::Pattern,
                );
                for [from, to] in
                    clashes.iter().map(|cells| cells.map(|cell| Candidate::new(cell, *digit)))
                {
                    self.diagram.arrows.push(Arrow::weak(from, to));
                }
            }
            Evidence::Medusa { colours, end } => {
                for (colour, (role, name)) in
                    colours.iter().zip([(Role::On, "colour A"), (Role::Off, "colour B")])
                {
                    self.mark(colour.iter().copied(), role);
                    self.label(role, name);
                }
                match *end {
                    MedusaEnd::Trap => {}
                    MedusaEnd::Clash { one, other } => {
                        self.diagram.arrows.push(Arrow::weak(one, other))
                    }
                    MedusaEnd::Emptied { cell } => self.diagram.contradiction.insert(cell),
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
                    self.label(Role::On, ONE_IS_TRUE);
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
            Evidence::BentSet { cells, digits, digit, .. } => {
                self.pattern(*cells, *digits);
                self.digit(*cells, *digit, Role::On);
                self.label(Role::On, ONE_IS_TRUE);
            }
            Evidence::LockedSets { sets } => {
                sets.iter().for_each(|set| self.evidence(&Evidence::NakedSubset(*set)));
            }
            Evidence::Fireworks { wings, fireworks } => {
                for &Firework { centre, digits } in fireworks {
                    self.diagram.units.extend([centre.row(), centre.column()]);
                    self.pattern(wings.with(centre), digits);
                }
            }
            Evidence::Exocet { base, digits, targets, lines } => {
                self.diagram.units.extend(lines);
                let crossing: CellSet = lines.iter().flat_map(|line| line.cells()).collect();
                self.mark(self.position.open(crossing - *targets, *digits), Role::Extra);
                self.label(Role::Extra, "in the crossing lines");
                self.pattern(*base | *targets, *digits);
            }
            Evidence::Tridagon { cells, digits, extras } => {
                self.pattern(*cells, *digits);
                self.mark(extras.iter().copied(), Role::Extra);
            }
            Evidence::Chain(chain) => self.chain(chain),

            Evidence::Direct { first, unit } => {
                self.diagram.units.push(*unit);
                self.evidence(&first.evidence);
            }
            Evidence::Several { parts } => {
                parts.iter().for_each(|part| self.pattern_of(part.technique, &part.evidence))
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
        // A chain back to its own start proves the very candidate that it takes as false.
        if let [first, .., last] = chain.nodes[..]
            && first == last
        {
            self.diagram.assumed =
                first.cells.single().map(|cell| (Candidate::new(cell, first.digit), false));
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
        self.diagram
            .arrows
            .extend(arrows.min_by_key(|arrow| distance(arrow.from.cell, arrow.to.cell)));
    }
}
