//! The minimal lexicographic form, built a row at a time.
//!
//! We keep every *prefix*, a start on a transform, that gives the lowest rows so far. A prefix does
//! not order columns that are still blank, so a few stand for thousands of transforms, and for an
//! ordinary puzzle only one is left after three rows.

mod full;
mod prefix;

use crate::{Puzzle, Solution, Transform};
use prefix::{Lines, Prefix, Ties};

/// The lowest of all the puzzles that a [`Transform`] can make of this one, comparing cells in row
/// order with blanks lowest. Two puzzles are equivalent exactly if their forms are equal.
///
/// ```
/// use ninebit_core::{Puzzle, Transform, canonical_form};
///
/// let puzzle: Puzzle =
///     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
///         .parse()?;
/// let twin = Puzzle::try_from(Transform::random(1, 0).grid(puzzle.grid()))?;
/// assert_eq!(canonical_form(&twin), canonical_form(&puzzle));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn canonical_form(puzzle: &Puzzle) -> Puzzle {
    Puzzle { givens: Transform::canonical(puzzle).grid(puzzle.grid()) }
}

/// The [`canonical_form`] of a full grid. Puzzles whose solutions have the same form are near
/// copies of each other, even where one has some clues more.
pub fn canonical_solution(solution: &Solution) -> Puzzle {
    canonical_form(&Puzzle { givens: *solution.grid() })
}

/// In how many ways the rows and columns of `puzzle` can be rearranged, and its digits relabelled to
/// suit, so that it is the same again. Leaving it alone is one way, and most puzzles have no other.
pub fn automorphisms(puzzle: &Puzzle) -> u32 {
    let (prefixes, ties) = lowest_prefixes(puzzle);
    let blank_rows = Lines::new(puzzle.grid()).blank_rows_by_band(prefixes[0].is_transposed());
    // One prefix stands for every order of the lines that are blank.
    let orders = |count: u8| (1..=u32::from(count)).product::<u32>();
    let alike = blank_rows.into_iter().chain(ties.blank_columns()).chain([ties.blank_stacks()]);
    prefixes.len() as u32 * alike.map(orders).product::<u32>()
}

impl Transform {
    /// A transform that takes `puzzle` to its [`canonical_form`].
    pub fn canonical(puzzle: &Puzzle) -> Self {
        lowest_prefixes(puzzle).0[0].finish()
    }
}

/// The prefixes of nine rows that give the lowest form, and the columns that they leave unordered.
#[inline]
fn lowest_prefixes(puzzle: &Puzzle) -> (Vec<Prefix>, Ties) {
    let lines = Lines::new(puzzle.grid());
    let (mut prefixes, mut longer) = (Vec::with_capacity(16), Vec::with_capacity(16));
    let (rows_done, mut ties) = if puzzle.grid().values.contains(&0) {
        prefixes.extend([Prefix::empty(false), Prefix::empty(true)]);
        (0, Ties::ALL)
    } else {
        full::first_two_rows(&lines, &mut prefixes);
        (2, Ties::NONE)
    };

    let mut best = Vec::with_capacity(16);
    for depth in rows_done..9 {
        let mut lowest = u64::MAX;
        for (place, prefix) in prefixes.iter().enumerate() {
            for row in prefix.next_rows(&lines, depth) {
                let key = prefix.lowest_key(&lines, row, ties);
                if key < lowest {
                    lowest = key;
                    best.clear();
                }
                if key == lowest {
                    best.push((place, row));
                }
            }
        }
        for (place, row) in best.drain(..) {
            prefixes[place].extend(&lines, depth, row, ties, lowest, &mut longer);
        }
        ties = ties.after(lowest);
        std::mem::swap(&mut prefixes, &mut longer);
        longer.clear();
    }
    (prefixes, ties)
}
