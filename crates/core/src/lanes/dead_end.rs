//! A second opinion for a search that is lost: have these marks any solution at all?
//!
//! This search weights each constraint by how often it has failed, and branches where choices per
//! weight are fewest. The weights outlast each attempt, so that it soon goes straight to the
//! contradiction.

use crate::{Cell, Digit, DigitSet, Marks, Unit, const_array};

const UNIT_CELLS: [[Cell; 9]; 27] = const_array!(27, |unit| const_array!(9, |place| {
    Cell::ALL[match unit / 9 {
        0 => 9 * unit + place,
        1 => 9 * place + unit % 9,
        _ => super::board::cell_index(unit % 9, place),
    }]
}));

#[derive(Clone)]
pub struct DeadEndSearch {
    cell_failures: [u32; 81],
    /// By unit and digit.
    digit_failures: [[u32; 9]; Unit::ALL.len()],
}

impl DeadEndSearch {
    pub fn new() -> Self {
        Self { cell_failures: [0; _], digit_failures: [[0; _]; _] }
    }

    /// Whether `marks` have a solution, or `None` if `nodes` ran out first.
    pub fn is_solvable(&mut self, mut marks: Marks, nodes: &mut u64) -> Option<bool> {
        loop {
            *nodes = nodes.checked_sub(1)?;
            if let Err(failures) = self.fill_singles(&mut marks) {
                *failures = failures.saturating_add(1);
                return Some(false);
            }
            let Some((cell, digit)) = self.choose(&marks) else { return Some(true) };
            let mut trial = marks;
            trial[cell] = DigitSet::only(digit);
            if self.is_solvable(trial, nodes)? {
                return Some(true);
            }
            marks[cell].remove(digit);
        }
    }

    /// Fails with the counter of the constraint that cannot be met.
    fn fill_singles(&mut self, marks: &mut Marks) -> Result<(), &mut u32> {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (unit, cells) in UNIT_CELLS.iter().enumerate() {
                let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
                for &cell in cells {
                    let digits = marks[cell];
                    if !has_several(digits) {
                        if digits.is_subset(placed) {
                            return Err(&mut self.cell_failures[cell.index()]);
                        }
                        placed |= digits;
                    }
                    twice |= once & digits;
                    once |= digits;
                }
                if let Some(homeless) = (!once).first() {
                    return Err(&mut self.digit_failures[unit][homeless.index()]);
                }
                if placed == !twice {
                    continue;
                }
                changed = true;
                for &cell in cells {
                    if has_several(marks[cell]) {
                        let (open, hidden) = (marks[cell] - placed, marks[cell] - twice);
                        if has_several(hidden) {
                            return Err(&mut self.cell_failures[cell.index()]);
                        }
                        marks[cell] = if hidden.is_empty() { open } else { hidden };
                    }
                }
            }
        }
        Ok(())
    }

    /// The first choice of the cell, or digit in a unit, with the fewest choices per weight.
    fn choose(&self, marks: &Marks) -> Option<(Cell, Digit)> {
        let (mut best, mut best_score) = (None, f32::MAX);
        let mut offer = |choices: usize, failures: u32, first: Option<(Cell, Digit)>| {
            let score = choices as f32 / (failures as f32 + 1.0);
            if choices > 1 && score < best_score {
                (best, best_score) = (first, score);
            }
        };
        for (cell, &failures) in Cell::ALL.into_iter().zip(&self.cell_failures) {
            offer(marks[cell].len(), failures, marks[cell].first().map(|digit| (cell, digit)));
        }
        for (cells, failures) in UNIT_CELLS.iter().zip(&self.digit_failures) {
            for (digit, &failures) in Digit::ALL.into_iter().zip(failures).filter(|(_, n)| **n > 0)
            {
                let mut homes = cells.iter().filter(|&&cell| marks[cell].contains(digit));
                let first = homes.next().map(|&cell| (cell, digit));
                offer(1 + homes.count(), failures, first);
            }
        }
        best
    }
}

fn has_several(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) != 0
}
