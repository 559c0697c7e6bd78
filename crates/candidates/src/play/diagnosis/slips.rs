//! The single slips that could have turned a puzzle with one solution into the one at hand.

use std::fmt;

use ninebit_core::{Cancelled, Cell, Digit, Grid, Marks, Solver, Verdict};

use crate::Candidate;
use crate::model::{allowed_by, distance};
use crate::present::wording::phrases::or;

/// Digits that are read for one another.
const LOOK_ALIKES: [[u8; 2]; 7] = [[1, 7], [3, 8], [4, 9], [5, 6], [6, 8], [6, 9], [8, 9]];

/// How many slips of one kind are put into words.
const MOST_NAMED: usize = 5;

/// What would put each right, the likeliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slips {
    /// Another digit for a given.
    pub typos: Vec<Candidate>,
    /// One more given.
    pub dropped: Vec<Candidate>,
    pub shifted: Vec<Shift>,
}

/// A given that belongs in the blank beside it, or above or below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Shift {
    from: Cell,
    to: Cell,
    digit: Digit,
}

impl Slips {
    /// A pencil-mark puzzle has none: it is not typed, and each try could take seconds.
    pub fn find(solver: &Solver, puzzle: &Marks) -> Result<Self, Cancelled> {
        let (givens, mut slips) = (puzzle.singles(), Self::default());
        if *puzzle != allowed_by(&givens) {
            return Ok(slips);
        }
        let mends = |changes: &[(Cell, Option<Digit>)]| {
            let mut mended = givens;
            changes.iter().for_each(|&(cell, digit)| mended.set(cell, digit));
            solver.check(&mended).map(|verdict| matches!(verdict, Verdict::Unique(_)))
        };
        for new in
            Cell::ALL.into_iter().flat_map(|cell| Digit::ALL.map(|it| Candidate::new(cell, it)))
        {
            let list =
                if givens.get(new.cell).is_some() { &mut slips.typos } else { &mut slips.dropped };
            list.extend(mends(&[(new.cell, Some(new.digit))])?.then_some(new));
        }
        for (from, digit) in givens.digits() {
            for to in (!givens.filled()).iter().filter(|&to| distance(from, to) == 1) {
                let is_mended = mends(&[(from, None), (to, Some(digit))])?;
                slips.shifted.extend(is_mended.then_some(Shift { from, to, digit }));
            }
        }
        slips
            .typos
            .sort_by_key(|typo| givens.get(typo.cell).map(|typed| unlikeness(typed, typo.digit)));
        slips.dropped.sort_by_key(|dropped| !has_twin(&givens, dropped.cell));
        slips.shifted.sort_by_key(|shift| !has_twin(&givens, shift.to));
        Ok(slips)
    }
}

/// How unlikely `typed` is for `meant`, by the row of keys, the keypad and their looks.
fn unlikeness(typed: Digit, meant: Digit) -> u8 {
    let pair = [typed.min(meant).get(), typed.max(meant).get()];
    match pair[1] - pair[0] {
        1 => 0,
        apart => 1 + u8::from(apart != 3 && !LOOK_ALIKES.contains(&pair)),
    }
}

/// Whether the cell opposite is a given, as it is for each given of most printed puzzles.
fn has_twin(givens: &Grid, cell: Cell) -> bool {
    givens.get(Cell::ALL[80 - cell.index()]).is_some()
}

/// A sentence for each kind that there is, after a space.
impl fmt::Display for Slips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit_in = |it: &Candidate| format!("{} in {}", it.digit, it.cell);
        let shift = |it: &Shift| format!("the {} from {} to {}", it.digit, it.from, it.to);
        let kinds = [
            ("Changing a given", Vec::from_iter(self.typos.iter().map(digit_in))),
            ("Adding a given", self.dropped.iter().map(digit_in).collect()),
            ("Moving a given", self.shifted.iter().map(shift).collect()),
        ];
        for (action, mut ways) in kinds.into_iter().filter(|(_, ways)| !ways.is_empty()) {
            if ways.len() > MOST_NAMED + 1 {
                let more = ways.split_off(MOST_NAMED).len();
                ways.push(format!("one of {more} more"));
            }
            write!(f, " {action} would leave one solution: {}.", or(ways))?;
        }
        Ok(())
    }
}
