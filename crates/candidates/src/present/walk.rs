//! Which marks of a picture go with which piece of its text.

use ninebit_core::{Cell, CellSet};

use crate::{Arrow, Candidate, Diagram, Part, Role};

/// A diagram beside the pieces of its text, such as the lines of a chain. It tells with which piece
/// each mark comes in, so that a reader can be led through them. Pieces count from 0.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    diagram: &'a Diagram,
    pieces: Vec<&'a str>,
    /// The cells that each piece names.
    named: Vec<CellSet>,
    /// The piece of each arrow.
    arrows: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(diagram: &'a Diagram, pieces: Vec<&'a str>) -> Self {
        let named =
            pieces.iter().map(|piece| Self::cells_in(piece).map(|(_, cell)| cell).collect());
        let mut walk = Self { diagram, named: named.collect(), pieces, arrows: Vec::new() };
        walk.arrows = walk.place_arrows();
        walk
    }

    /// Each cell that `text` names, after the offset of its name, which has four bytes.
    pub fn cells_in(text: &str) -> impl Iterator<Item = (usize, Cell)> {
        let is_name = |name: &[u8]| matches!(name, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
        let starts = text.as_bytes().windows(4).enumerate().filter(move |(_, name)| is_name(name));
        starts.filter_map(|(start, _)| Some((start, text.get(start..start + 4)?.parse().ok()?)))
    }

    /// The pieces of the text.
    pub fn pieces(&self) -> &[&'a str] {
        &self.pieces
    }

    /// The piece that tells of arrow number `index` of the diagram.
    pub fn of_arrow(&self, index: usize) -> usize {
        self.arrows.get(index).copied().unwrap_or(0)
    }

    /// The piece that tells of the mark on `candidate`.
    pub fn of_mark(&self, candidate: Candidate) -> usize {
        let names_it = |cells: &CellSet| cells.contains(candidate.cell);
        let touches_it = |arrow: &Arrow| arrow.from == candidate || arrow.to == candidate;
        let first_named = self.named.iter().position(names_it);
        match self.diagram.roles.get(&candidate) {
            Some(Role::Removed | Role::Placed) => {
                self.named.iter().rposition(names_it).unwrap_or(self.last())
            }
            _ if self.diagram.assumed.is_some_and(|(assumed, _)| assumed == candidate) => {
                first_named.unwrap_or(0)
            }
            Some(Role::On | Role::Off) => {
                let first_arrow = self.diagram.arrows.iter().position(touches_it);
                first_arrow.map(|index| self.of_arrow(index)).or(first_named).unwrap_or(0)
            }
            _ => first_named.unwrap_or(0),
        }
    }

    /// The piece that first speaks of `part`.
    pub fn of_part(&self, part: &Part) -> usize {
        let name = part.name.to_lowercase();
        self.pieces.iter().position(|piece| piece.to_lowercase().contains(&name)).unwrap_or(0)
    }

    /// The diagram as it stands after piece number `last`.
    pub(crate) fn up_to(&self, last: usize) -> Diagram {
        let mut shown = self.diagram.clone();
        shown.roles.retain(|&candidate, _| self.of_mark(candidate) <= last);
        shown.parts.retain(|part| self.of_part(part) <= last);
        let arrows = self.diagram.arrows.iter().zip(&self.arrows);
        shown.arrows =
            arrows.filter(|&(_, &piece)| piece <= last).map(|(arrow, _)| *arrow).collect();
        if last < self.last() {
            shown.cells &= shown.roles.keys().map(|candidate| candidate.cell).collect();
            shown.contradiction &= self.named[..=last].iter().copied().flatten().collect();
        }
        shown
    }

    fn last(&self) -> usize {
        self.pieces.len().saturating_sub(1)
    }

    /// A strong link has a piece of its own, which also tells of the weak link that leads to it.
    fn place_arrows(&self) -> Vec<usize> {
        let naming = |candidate: Candidate, from: usize| {
            let digit = format!(" {}", candidate.digit);
            let tells = |&at: &usize| {
                self.named[at].contains(candidate.cell) && self.pieces[at].contains(&digit)
            };
            (from..self.pieces.len()).find(tells)
        };
        let (mut placed, mut next) = (Vec::new(), 0);
        for (index, arrow) in self.diagram.arrows.iter().enumerate().filter(|(_, it)| it.is_strong)
        {
            let piece = naming(arrow.to, next).unwrap_or(next.saturating_sub(1));
            placed.resize(index + 1, piece);
            next = piece + 1;
        }
        for arrow in &self.diagram.arrows[placed.len()..] {
            let last_named = (next..self.last()).rfind(|&at| naming(arrow.to, at) == Some(at));
            placed.push(last_named.unwrap_or(self.last()));
        }
        placed
    }
}
