//! Solution grids, each of the 6,670,903,752,021,072,936,960 as likely as any other.
//!
//! A box is known once its digits are dealt into three rows and into three columns, so the work is
//! done on such *deals*. Every choice below has a fixed number of outcomes, whatever came before:
//!
//! ```text
//! top band      rows of box 1: fixed, as the digits are relabelled at the end
//!               rows of boxes 2 and 3: 56 ways     columns of each box: 216 ways
//! each stack    columns of its other two boxes: 56 ways
//! lower bands   rows of the first box: 216 ways    rows of the second: 8 ways, or none
//!               rows of the third: what is left, which may not fit its columns
//! ```
//!
//! Each grid comes from exactly one series of choices, so starting afresh after every misfit leaves
//! no bias. One try in 75 succeeds.

use std::hint::select_unpredictable;

use crate::random::Random;
use crate::transform::ORDERS;
use crate::{Grid, Solution, const_array};

/// The nine digits of a box, dealt into its three rows or its three columns: three nine-bit masks.
type Deal = u32;

/// A deal for each box of a band.
type Band = [Deal; 3];

/// Times a mask, gives that mask in all three lines.
const EACH_LINE: u32 = 0o001_001_001;
const EVERYTHING: Deal = 0o777 * EACH_LINE;

/// For each mask of three digits, the six ways to give one to each line.
static SPREADS: [[Deal; 6]; 512] = const_array!(512, |mask| {
    let upper = mask & usize::wrapping_sub(mask, 1);
    let highest = upper & upper.wrapping_sub(1);
    let digits = [mask ^ upper, upper ^ highest, highest];
    const_array!(6, |order| {
        let [i, j, k] = ORDERS[order];
        (digits[i] | digits[j] << 9 | digits[k] << 18) as Deal
    })
});

pub fn random_solution(random: &mut Random) -> Solution {
    let (rows, columns) = loop {
        if let Some(deals) = try_deals(random) {
            break deals;
        }
    };
    let labels = random.permutation::<9>();
    let mut grid = Grid::EMPTY;
    for (row, values) in grid.values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        for (column, value) in values.iter_mut().enumerate() {
            let (band, stack) = (row / 3, column / 3);
            let digit = line(rows[band][stack], row % 3) & line(columns[band][stack], column % 3);
            *value = labels[digit.trailing_zeros() as usize] + 1;
        }
    }
    Solution { grid }
}

/// The rows and the columns of every box, unless the choices do not fit together.
#[inline]
fn try_deals(random: &mut Random) -> Option<([Band; 3], [Band; 3])> {
    let top = along(random, 0o700_070_007);
    let mut columns = [top; 3];
    for stack in 0..3 {
        let first = across(random, top[stack]);
        [columns[0][stack], columns[1][stack], columns[2][stack]] = along(random, first);
    }
    let middle = try_rows(random, columns[1])?;
    let bottom = try_rows(random, columns[2])?;
    Some(([top, middle, bottom], columns))
}

/// `first`, and the same lines in the other two boxes that they run through.
#[inline(always)]
fn along(random: &mut Random, first: Deal) -> Band {
    // Each digit moves on by one line or by two. Either all do the same, or each line has one
    // digit that differs. Orders 0, 1 and 5 each start with a different digit.
    const PICKS: [[u8; 3]; 28] =
        const_array!(28, |n| const_array!(3, |place| [0, 1, 5][n / [1, 3, 9][place] % 3]));
    let choice = random.below(56);
    let pick = |place| line(SPREADS[line(first, place)][usize::from(PICKS[choice / 2][place])], 0);
    let odd_ones = select_unpredictable(choice < 54, pick(0) | pick(1) | pick(2), 0);
    let by_one = (odd_ones ^ (choice % 2 * 0o777)) as u32 * EACH_LINE;
    let [near, far] = [9, 18].map(|bits| (first << bits | first >> (27 - bits)) & EVERYTHING);
    [first, (near & by_one) | (far & !by_one), (far & by_one) | (near & !by_one)]
}

/// Lines that cross `lines`, each taking one digit from each of them.
#[inline(always)]
fn across(random: &mut Random, lines: Deal) -> Deal {
    const CHOICES: [[u8; 3]; 216] =
        const_array!(216, |n| [(n % 6) as u8, (n / 6 % 6) as u8, (n / 36) as u8]);
    let orders = CHOICES[random.below(216)];
    (0..3).fold(0, |deal, place| deal | SPREADS[line(lines, place)][usize::from(orders[place])])
}

/// The rows of a band that has these columns. There is one branch, as it is hard to predict.
#[inline(always)]
fn try_rows(random: &mut Random, columns: Band) -> Option<Band> {
    let first = across(random, columns[0]);
    let (choice, mut second) = (random.below(8), 0);
    for place in 0..3 {
        // Two spreads keep each digit out of its row in the first box, or none does.
        let (mut either, mut last) = (0, 0);
        for spread in SPREADS[line(columns[1], place)] {
            let fitting = select_unpredictable(spread & first == 0, spread, 0);
            (either, last) = (either ^ fitting, last.max(fitting));
        }
        second |= last ^ select_unpredictable(choice >> place & 1 == 1, either, 0);
    }
    let third = EVERYTHING ^ first ^ second;
    let meets_each_row = |place| {
        let met = third & (line(columns[2], place) as u32 * EACH_LINE);
        (line(met, 0) != 0) & (line(met, 1) != 0) & (line(met, 2) != 0)
    };
    let is_whole = line(second, 0) | line(second, 1) | line(second, 2) == 0o777;
    (is_whole & meets_each_row(0) & meets_each_row(1)).then_some([first, second, third])
}

#[inline(always)]
fn line(deal: Deal, place: usize) -> usize {
    (deal >> (9 * place)) as usize & 0o777
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Purpose;

    /// If some grids could not be reached, or some were reached twice, the share would be off.
    #[test]
    fn the_share_of_tries_that_succeed_gives_the_known_number_of_grids() {
        const TRIES: usize = 4_000_000;
        let random = &mut Random::new(Purpose::Generating, 0, 0, 0);
        let successes = (0..TRIES).filter(|_| try_deals(random).is_some()).count();
        let series = 1680.0 * 56_f64.powi(4) * 216_f64.powi(5) * 8_f64.powi(2);
        let ratio = series * successes as f64 / TRIES as f64 / 6.670_903_752e21;
        assert!((ratio - 1.0).abs() < 0.015, "{ratio}");
    }
}
