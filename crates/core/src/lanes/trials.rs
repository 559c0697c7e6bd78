//! Many assumptions about one position, each followed by singles in a lane of its own.

use fearless_simd::prelude::*;

use super::bank::lanes_in;
use super::waves::{POSITION, Wave, Waves};
use crate::{Cell, Digit, DigitSet, Marks, Solution};

/// The most lanes that any instruction set has.
const MOST_LANES: usize = 32;

/// Where singles lead from an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// To a contradiction.
    Fails {
        /// How many waves of singles that took. A wave is all those that are open at once.
        waves: u16,
    },
    /// To a position that has no single left, or to a full grid.
    Holds {
        /// How many more cells are filled there, with that of the assumption.
        filled: u16,
        /// How many fewer candidates there are.
        removed: u16,
    },
}

/// `marks` after all their singles, unless those meet a contradiction.
#[inline(always)]
pub fn settle<S: Simd>(simd: S, marks: &Marks) -> Option<Marks> {
    let waves = Waves::settled(simd, marks)?;
    Some(Marks::from_fn(|cell| waves.candidates(cell)))
}

/// What becomes of each of `assumptions`, once `marks` have had their own singles.
#[inline(always)]
pub fn follow<S: Simd>(simd: S, marks: &Marks, assumptions: &[(Cell, Digit)]) -> Vec<Trial> {
    let mut trials = vec![Trial::Fails { waves: 0 }; assumptions.len()];
    let Some(mut waves) = Waves::settled(simd, marks) else { return trials };
    let is_open =
        |&(_, &(cell, digit)): &(usize, &(Cell, Digit))| waves.candidates(cell).contains(digit);
    let mut waiting = Vec::from_iter(assumptions.iter().enumerate().filter(is_open)).into_iter();
    // For each lane, which assumption it has, and how many waves came before its first.
    let (mut indices, mut starts) = ([0; MOST_LANES], [0; MOST_LANES]);
    let (mut busy, mut now) = (0, 0_u16);
    loop {
        let free = Waves::<S>::TRIALS & !busy;
        if free != 0 && waiting.len() > 0 {
            waves.reset(free);
            for (lane, (index, &(cell, digit))) in lanes_in(free).zip(&mut waiting) {
                waves.assume(lane, cell, DigitSet::only(digit));
                (indices[lane], starts[lane]) = (index, now);
                busy |= 1 << lane;
            }
        }
        if busy == 0 {
            return trials;
        }
        let Wave { dead, quiet } = waves.wave();
        now = now.wrapping_add(1);
        for lane in lanes_in(dead & busy) {
            trials[indices[lane]] = Trial::Fails { waves: now.wrapping_sub(starts[lane]) };
        }
        if quiet & busy != 0 {
            let (filled, size) = (waves.filled(), waves.size());
            for lane in lanes_in(quiet & busy) {
                let (filled, removed) = (filled[lane] - filled[0], size[0] - size[lane]);
                trials[indices[lane]] = Trial::Holds { filled, removed };
            }
        }
        busy &= !(dead | quiet);
    }
}

/// What is left of `marks` when every candidate has gone that fails within `most_waves`, there or once
/// others have gone. `None` if that meets a contradiction. The digits of a `solution` are not tried.
///
/// A candidate that fails would also fail later. So the order of the trials, which depends on the
/// number of lanes, makes no difference.
#[inline(always)]
pub fn refute<S: Simd>(
    simd: S,
    marks: &Marks,
    most_waves: u32,
    solution: Option<&Solution>,
) -> Option<Marks> {
    let mut waves = Waves::settled(simd, marks)?;
    let mut round = Round { cell: 80, digits: DigitSet::EMPTY, cells_to_go: 81, solution };
    let mut assumed = [(Cell::ALL[0], DigitSet::EMPTY); MOST_LANES];
    let (mut busy, mut starts, mut now) = (0, [0; MOST_LANES], 0);
    let mut is_settled = true;
    loop {
        let free = Waves::<S>::TRIALS & !busy;
        if free != 0 && !round.is_over() {
            waves.reset(free);
            for lane in lanes_in(free) {
                let Some((cell, digit)) = round.next(&waves) else { break };
                waves.assume(lane, cell, digit);
                (assumed[lane], starts[lane]) = ((cell, digit), now);
                busy |= 1 << lane;
            }
        }
        if busy == 0 && is_settled {
            return Some(Marks::from_fn(|cell| waves.candidates(cell)));
        }
        let Wave { dead, quiet } = waves.wave();
        now += 1;
        if dead & POSITION != 0 {
            return None;
        }
        for lane in lanes_in(dead & busy) {
            let (cell, digit) = assumed[lane];
            waves.remove(cell, digit);
            if waves.candidates(cell).is_empty() {
                return None;
            }
        }
        let has_changed = dead & busy != 0 || quiet & POSITION == 0;
        if has_changed || !is_settled {
            round.cells_to_go = 81;
        }
        is_settled = !has_changed;
        busy &= !(dead | quiet);
        for lane in lanes_in(if now >= most_waves { busy } else { 0 }) {
            busy &= !(u64::from(now - starts[lane] >= most_waves) << lane);
        }
    }
}

/// Goes round the open candidates of a position, until all have had a turn since it last changed.
struct Round<'a> {
    cell: usize,
    /// Those of `cell` that are still to have theirs.
    digits: DigitSet,
    cells_to_go: usize,
    solution: Option<&'a Solution>,
}

impl Round<'_> {
    #[inline(always)]
    fn is_over(&self) -> bool {
        self.cells_to_go == 0 && self.digits.is_empty()
    }

    #[inline(always)]
    fn next<S: Simd>(&mut self, waves: &Waves<S>) -> Option<(Cell, DigitSet)> {
        while self.digits.is_empty() {
            self.cells_to_go = self.cells_to_go.checked_sub(1)?;
            self.cell = if self.cell == 80 { 0 } else { self.cell + 1 };
            let cell = Cell::ALL[self.cell];
            let candidates = waves.candidates(cell);
            if candidates.single().is_none() {
                self.digits = self.solution.map_or(candidates, |it| candidates.without(it[cell]));
            }
        }
        let digit = DigitSet::only(self.digits.first()?);
        self.digits -= digit;
        Some((Cell::ALL[self.cell], digit))
    }
}
