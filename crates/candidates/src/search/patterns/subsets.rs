//! Naked and hidden subsets. These and basic fish are one search on three views of the candidates.

use std::array;
use std::ops::ControlFlow;

use ninebit_core::{DigitSet, Unit};

use super::Pattern;
use crate::model::{bits, cell_at, cells_at};
use crate::{Candidate, Evidence, Position, Subset};

/// Visits each choice of `size` masks that have `size` bits between them, as the set of their
/// indexes and their union, by ascending set. Masks with fewer than two bits take no part.
#[inline]
pub(crate) fn tight_sets<B>(
    masks: &[u16; 9],
    size: usize,
    mut visit: impl FnMut(u16, u16) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut usable = 0_u16;
    for (index, mask) in masks.iter().enumerate() {
        usable |= u16::from((2..=size).contains(&width(*mask))) << index;
    }
    if width(usable) < size {
        return ControlFlow::Continue(());
    }
    extend(masks, size, usable, (0, 0), &mut visit)
}

/// Adds the members from the highest down, which makes the finished sets ascend.
fn extend<B>(
    masks: &[u16; 9],
    size: usize,
    usable: u16,
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let missing = size - width(chosen);
    for index in bits(usable).skip(missing - 1) {
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        if missing == 1 && width(union) == size {
            visit(chosen, union)?;
        } else if missing > 1 && width(union) <= size {
            extend(masks, size, usable & ((1 << index) - 1), (chosen, union), visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// The number of bits in a nine-bit mask. Portable builds have no instruction for it.
#[inline]
fn width(mask: u16) -> usize {
    static WIDTHS: [u8; 512] = {
        let (mut widths, mut mask) = ([0; 512], 0_usize);
        while mask < 512 {
            widths[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        widths
    };
    WIDTHS[usize::from(mask) % 512].into()
}

/// The cells have no candidates but the digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Naked(pub Subset);

/// The digits have no places in the unit but the cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hidden(pub Subset);

/// The naked subsets of `size` cells in `unit`.
#[inline]
pub(crate) fn naked<B>(
    position: &Position,
    unit: Unit,
    size: usize,
    mut visit: impl FnMut(Naked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let masks = array::from_fn(|slot| position.candidates(cell_at(unit, slot)).bits());
    tight_sets(&masks, size, |slots, digits| visit(Naked(subset(unit, slots, digits))))
}

/// The hidden subsets of `size` digits in `unit`.
#[inline]
pub(crate) fn hidden<B>(
    position: &Position,
    unit: Unit,
    size: usize,
    mut visit: impl FnMut(Hidden) -> ControlFlow<B>,
) -> ControlFlow<B> {
    tight_sets(position.slots(unit), size, |digits, slots| {
        visit(Hidden(subset(unit, slots, digits)))
    })
}

fn subset(unit: Unit, slots: u16, digits: u16) -> Subset {
    Subset { unit, cells: cells_at(unit, slots), digits: DigitSet::from_bits_truncate(digits) }
}

impl Pattern for Naked {
    /// From the subset's own unit only.
    fn removals(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        position.open((self.0.unit.cells() - self.0.cells) & position.blanks(), self.0.digits)
    }

    fn evidence(&self, _: &Position) -> Evidence {
        Evidence::NakedSubset(self.0)
    }
}

impl Pattern for Hidden {
    fn removals(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        position.open(self.0.cells, !self.0.digits)
    }

    fn evidence(&self, _: &Position) -> Evidence {
        Evidence::HiddenSubset(self.0)
    }
}
