//! What each kind of evidence may rest on. Nothing here is trusted: a wrong list proves nothing.

use ninebit_core::{CellSet, Digit, DigitSet, Unit, UnitKind};

use crate::{
    Candidate, Cases, Cause, Chain, Escape, Evidence, Firework, Forcing, Link, MedusaEnd, Position,
    Premise, Step,
};

/// The cells and the digits in units that the pattern of `step` is made of, each once. Some may be
/// to spare.
pub fn of_step(position: &Position, step: &Step) -> Vec<Premise> {
    let mut pool = Pool { position, premises: Vec::new() };
    pool.step(step);
    pool.premises
}

/// Those that the inferences of a net use, at any depth.
pub fn of_net(position: &Position, net: &Forcing) -> Vec<Premise> {
    let mut pool = Pool { position, premises: Vec::new() };
    pool.net(net);
    pool.premises
}

struct Pool<'a> {
    position: &'a Position,
    premises: Vec<Premise>,
}

impl Pool<'_> {
    fn step(&mut self, step: &Step) {
        let placed = step.effect.placements().iter();
        match &step.evidence {
            Evidence::NakedSingle => self.cells(placed.map(|placed| placed.cell).collect()),
            Evidence::LastCell { unit } | Evidence::HiddenSingle { unit } => {
                placed.for_each(|placed| self.digit(placed.digit, [*unit]));
            }
            Evidence::LockedCandidates { digit, base, .. } => self.digit(*digit, [*base]),
            Evidence::NakedSubset(set) => self.cells(set.cells),
            Evidence::HiddenSubset(set) => self.digits(set.digits, &[set.unit]),
            Evidence::Fish { digit, base, .. } => self.digit(*digit, base.iter().copied()),
            Evidence::Wing { pivot, pincers: [a, b], .. } => {
                self.cells([*pivot, a.cell, b.cell].into_iter().collect());
            }
            Evidence::Colouring { digit, clusters, .. } => {
                let coloured: CellSet = clusters.iter().flatten().copied().flatten().collect();
                let position = self.position;
                let is_pair = |places: CellSet| places.len() == 2 && places.is_subset(coloured);
                let units = Unit::ALL.into_iter();
                self.digit(*digit, units.filter(|&it| is_pair(position.places_in(it, *digit))));
            }
            Evidence::Medusa { colours, end } => self.medusa(&colours.concat(), *end),
            Evidence::RemotePair { cells, .. } => self.cells(cells.iter().copied().collect()),
            Evidence::Blossom { stem, petals, .. } => {
                self.cells(CellSet::only(*stem));
                petals.iter().for_each(|petal| self.cells(petal.cells));
            }
            Evidence::SueDeCoq { line, block } => self.cells(line.cells | block.cells),
            Evidence::Templates { digit, reserved, .. } => {
                // A cell may be reserved for a digit because others are for yet another.
                let others = if reserved.is_empty() { DigitSet::EMPTY } else { DigitSet::ALL };
                let needed = reserved.iter().map(|other| other.digit);
                for digit in [*digit].into_iter().chain(needed).chain(others) {
                    self.digit(digit, UnitKind::Row.units());
                }
            }
            Evidence::Rectangle { cells, escape, .. } => self.deadly(*cells, escape),
            Evidence::Grave { escape, .. } => self.deadly(self.position.blanks(), escape),
            Evidence::AlignedExclusion { cells, excluders } => {
                self.cells(*cells);
                self.cells(*excluders);
            }
            Evidence::BentSet { cells, .. } | Evidence::Tridagon { cells, .. } => {
                self.cells(*cells)
            }
            Evidence::LockedSets { sets } => sets.iter().for_each(|set| self.cells(set.cells)),
            Evidence::Fireworks { fireworks, .. } => {
                for &Firework { centre, digits } in fireworks {
                    self.digits(digits, &[centre.row(), centre.column()]);
                }
            }
            Evidence::Exocet { base, digits, lines, .. } => {
                self.cells(*base);
                self.digits(*digits, lines);
            }
            Evidence::Chain(chain) => self.chain(chain),
            Evidence::Forcing(net) => self.net(net),
            Evidence::Direct { first, unit } => {
                self.step(first);
                placed.for_each(|placed| self.digit(placed.digit, [*unit]));
            }
            Evidence::Several { parts } => parts.iter().for_each(|part| self.step(part)),
            Evidence::Illustrated(why) if why.premises.is_empty() => {
                self.marked(&why.units, &Vec::from_iter(why.roles.values().flatten().copied()));
            }
            Evidence::Illustrated(why) => why.premises.iter().for_each(|&own| self.add(own)),
        }
    }

    fn chain(&mut self, Chain { nodes, links, .. }: &Chain) {
        for (node, link) in nodes.iter().step_by(2).zip(links) {
            match *link {
                Link::Cell => self.cells(node.cells),
                Link::Unit { unit } => self.digit(node.digit, [unit]),
                Link::Set { cells, .. } => self.cells(cells),
            }
        }
    }

    /// Each cell and each digit of a unit that has two candidates, and both `coloured`.
    fn medusa(&mut self, coloured: &[Candidate], end: MedusaEnd) {
        let (position, is_coloured) = (self.position, |it: Candidate| coloured.contains(&it));
        for &Candidate { cell, digit } in coloured {
            let digits = position.candidates(cell);
            if digits.len() == 2 && Candidate::each(CellSet::only(cell), digits).all(is_coloured) {
                self.add(Premise::Cell { cell });
            }
            for unit in cell.units() {
                let places = position.places_in(unit, digit);
                if places.len() == 2 && Candidate::across(places, digit).all(is_coloured) {
                    self.digit(digit, [unit]);
                }
            }
        }
        if let MedusaEnd::Emptied { cell } = end {
            self.add(Premise::Cell { cell });
        }
    }

    fn net(&mut self, Forcing { cases, branches }: &Forcing) {
        match *cases {
            Cases::Cell { cell } => self.add(Premise::Cell { cell }),
            Cases::Unit { unit, digit } => self.add(Premise::Digit { digit, unit }),
            Cases::Contradiction | Cases::BothWays => {}
        }
        for inference in branches.iter().flatten() {
            let Candidate { cell, digit } = inference.candidate;
            match &inference.cause {
                Cause::Cell if inference.holds => self.add(Premise::Cell { cell }),
                Cause::Unit(unit) if inference.holds => self.digit(digit, [*unit]),
                Cause::Step(inner) => self.step(inner),
                _ => {}
            }
        }
    }

    fn deadly(&mut self, cells: CellSet, escape: &Escape) {
        self.cells(cells);
        match escape {
            Escape::Extras => {}
            Escape::NakedSubset(set) => self.cells(set.cells),
            Escape::HiddenSubset(set) => self.digits(set.digits, &[set.unit]),
            Escape::Confined { digit, units } => self.digit(*digit, units.iter().copied()),
        }
    }

    /// All that a picture shows.
    fn marked(&mut self, units: &[Unit], candidates: &[Candidate]) {
        let (cells, digits): (CellSet, DigitSet) =
            candidates.iter().map(|it| (it.cell, it.digit)).unzip();
        self.digits(digits, units);
        self.cells(cells);
    }

    fn cells(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.add(Premise::Cell { cell }));
    }

    fn digits(&mut self, digits: DigitSet, units: &[Unit]) {
        digits.iter().for_each(|digit| self.digit(digit, units.iter().copied()));
    }

    fn digit(&mut self, digit: Digit, units: impl IntoIterator<Item = Unit>) {
        units.into_iter().for_each(|unit| self.add(Premise::Digit { digit, unit }));
    }

    fn add(&mut self, premise: Premise) {
        if !self.premises.contains(&premise) {
            self.premises.push(premise);
        }
    }
}
