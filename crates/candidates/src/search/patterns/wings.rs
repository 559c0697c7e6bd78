//! XY-wings and XYZ-wings.

use std::ops::ControlFlow;

use ninebit_core::{Cell, CellSet, Digit};

use super::Pattern;
use crate::{Candidate, Evidence, Position};

/// The pincers are xz and yz, and the pivot is xy or xyz.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    pivot: Cell,
    /// Each with its x or y.
    pincers: [Candidate; 2],
    /// z
    digit: Digit,
}

/// The wings whose pivot has `pivot_size` candidates: 2 for XY, 3 for XYZ. Loops over the pivot,
/// then each pair of its peers, which are listed by box, then row, then column.
pub(crate) fn scan<B>(
    position: &Position,
    pivot_size: usize,
    mut visit: impl FnMut(Wing) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_size) {
        let pivot_digits = position.candidates(pivot);
        // A pincer has one of an XY-wing's digits, or two of an XYZ-wing's.
        let (once, twice) = pivot_digits
            .iter()
            .map(|digit| position.places(digit))
            .fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), places| {
                (once | places, twice | once & places)
            });
        let fitting = if pivot_size == 2 { once - twice } else { twice };
        let (near, block) = (pairs & fitting & pivot.peers(), pivot.block().cells());
        let [row, column] = [pivot.row(), pivot.column()].map(|line| (near & line.cells()) - block);
        let mut peers = (near & block).iter().chain(row).chain(column);
        while let Some(first) = peers.next() {
            for second in peers.clone() {
                let (a, b) = (position.candidates(first), position.candidates(second));
                let spanned = if pivot_size == 2 { a ^ b } else { a | b };
                if spanned == pivot_digits
                    && let Some(digit) = (a & b).single()
                    && let (Some(x), Some(y)) = ((a - b).single(), (b - a).single())
                {
                    let pincers = [Candidate::new(first, x), Candidate::new(second, y)];
                    visit(Wing { pivot, pincers, digit })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Pattern for Wing {
    fn removals(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        let [first, second] = self.pincers.map(|pincer| pincer.cell.peers());
        let mut targets = position.places(self.digit) & first & second;
        if position.candidates(self.pivot).contains(self.digit) {
            targets &= self.pivot.peers();
        }
        Candidate::across(targets, self.digit)
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let Self { pivot, pincers, digit } = *self;
        Evidence::Wing { pivot, pivot_digits: position.candidates(pivot), pincers, digit }
    }
}
