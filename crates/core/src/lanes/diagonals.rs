//! One board across the lanes, for when there is no other to keep it company.
//!
//! A sweep visits the boxes as three diagonals, and the boxes of a diagonal share no band. So the
//! three can be visited at once, with the same result. Here each lane is a band:
//!
//! ```text
//!   boxes, by diagonal       lane    0    1    2     3     4     5
//!        0 | 1 | 2                   bands across    bands down
//!        2 | 0 | 1
//!        1 | 2 | 0           a vector: one line of the box that each band has on one diagonal
//! ```
//!
//! Each box is in two lanes, by its rows and by its columns, and one shuffle shows each the other.

use fearless_simd::{prelude::*, u8x16, u16x8};

use super::board::{ALL, Board, ROOT_FLAG};
use super::branch::{BANDS, Offer, offer};
use super::rules::{Lines, Swept, Triples, counted, supported};
use crate::const_array;

/// The last two lanes hold an open board, which nothing changes. This is their triad.
const PADDING: usize = ROOT_FLAG + 1;

/// Which box of its band, from 0, a lane has on a diagonal.
const fn place(diagonal: usize, lane: usize) -> usize {
    if lane < 3 { (lane + diagonal) % 3 } else { (lane - diagonal) % 3 }
}

/// The index of each triad in a [`Board`], by diagonal, line and lane.
const TRIADS: [[[u16; 8]; 3]; 3] = const_array!(3, |diagonal| const_array!(3, |line| {
    const_array!(8, |lane| match lane {
        0..6 => BANDS[lane].0 + BANDS[lane].1 * place(diagonal, lane) + line,
        _ => PADDING,
    } as u16)
}));

/// For each diagonal, the shuffle that swaps the two lanes of each box.
const CROSSINGS: [[u8; 16]; 3] = const_array!(3, |diagonal| const_array!(16, |byte| {
    let other = match byte / 2 {
        lane @ 0..3 => 3 + place(diagonal, lane),
        lane @ 3..6 => place(diagonal, lane),
        lane => lane,
    };
    (2 * other + byte % 2) as u8
}));

const PLACES: [[u16; 8]; 3] =
    const_array!(3, |diagonal| const_array!(8, |lane| place(diagonal, lane) as u16));

/// The triads of one board, by diagonal.
#[derive(Clone, Copy)]
pub struct Diagonals<S: Simd>([Lines<u16x8<S>>; 3]);

/// What a round makes of a board.
pub enum Outcome<S: Simd> {
    Dead,
    Solved,
    /// It has answered a question with yes. This is the board for no.
    Branched(Diagonals<S>),
    Moving,
}

impl<S: Simd> Diagonals<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board) -> Self {
        let mut diagonals = Self([[u16x8::splat(simd, 0); 3]; 3]);
        for (line, triads) in diagonals.0.as_flattened_mut().iter_mut().zip(TRIADS.as_flattened()) {
            for lane in 0..8 {
                line[lane] = board.0.as_flattened()[usize::from(triads[lane])];
            }
        }
        diagonals
    }

    #[inline(always)]
    pub fn board(&self, is_root: bool) -> Board {
        let mut board = Board::OPEN;
        for (line, triads) in self.0.as_flattened().iter().zip(TRIADS.as_flattened()) {
            for lane in 0..BANDS.len() {
                *board.triad_mut(triads[lane].into()) = line[lane];
            }
        }
        *board.triad_mut(ROOT_FLAG) = is_root.into();
        board
    }

    /// Must ask the very questions that [`Bank::round`](super::bank::Bank::round) does, or the
    /// solutions would come in another order.
    #[inline(always)]
    pub fn round(&mut self, simd: S, is_root: bool) -> Outcome<S> {
        let first = self.sweep(simd, Triples::Hidden);
        if let Some(end) = Self::end(&first) {
            return end;
        }
        let last = self.sweep(simd, Triples::Ignored);
        if let Some(end) = Self::end(&last) {
            return end;
        }
        let is_quiet = last.news.simd_eq(0).all_true();
        if is_quiet && (!is_root || first.progress.simd_eq(last.progress).all_true()) {
            return self.branch(simd);
        }
        Outcome::Moving
    }

    #[inline(always)]
    fn end(swept: &Swept<u16x8<S>>) -> Option<Outcome<S>> {
        if swept.dead().any_true() {
            return Some(Outcome::Dead);
        }
        (swept.progress.simd_eq(3 * ALL).to_bitmask() & 0b111 == 0b111).then_some(Outcome::Solved)
    }

    #[inline(always)]
    fn sweep(&mut self, simd: S, triples: Triples) -> Swept<u16x8<S>> {
        let mut swept = Swept::new(simd);
        self.visit::<0>(simd, triples, &mut swept);
        swept.news = u16x8::splat(simd, 0);
        self.visit::<1>(simd, triples, &mut swept);
        self.visit::<2>(simd, triples, &mut swept);
        swept
    }

    #[inline(always)]
    fn visit<const DIAGONAL: usize>(
        &mut self,
        simd: S,
        triples: Triples,
        swept: &mut Swept<u16x8<S>>,
    ) {
        let band = [self.0[DIAGONAL], self.0[(DIAGONAL + 1) % 3], self.0[(DIAGONAL + 2) % 3]];
        let lines = counted(supported(band), triples);
        let mut crossing = lines;
        for line in &mut crossing {
            *line = line.swizzle_dyn_within_blocks(u8x16::from_slice(simd, &CROSSINGS[DIAGONAL]));
        }
        [self.0[DIAGONAL], _] = swept.fill_singles([lines, crossing], None);
    }

    #[inline(always)]
    fn branch(&mut self, simd: S) -> Outcome<S> {
        const FIRSTS: [u16; 8] = const_array!(8, |lane| BANDS[lane % 6].0 as u16);
        const STRIDES: [u16; 8] = const_array!(8, |lane| BANDS[lane % 6].1 as u16);
        const LANES: [u16; 8] = const_array!(8, |lane| lane as u16);

        let [firsts, strides] =
            [u16x8::from_slice(simd, &FIRSTS), u16x8::from_slice(simd, &STRIDES)];
        let Offer { question, price } = offer(self.in_order(simd), firsts, strides);
        let lane = usize::from(((price << 3) | u16x8::from_slice(simd, &LANES)).reduce_min() % 8);
        if lane >= BANDS.len() {
            return Outcome::Moving;
        }
        let no;
        [*self, no] = self.answers(simd, question.triad[lane], question.digit[lane]);
        Outcome::Branched(no)
    }

    /// The board if `digit`, which is one bit, lies in `triad`, and the board if it does not.
    #[inline(always)]
    fn answers(&self, simd: S, triad: u16, digit: u16) -> [Self; 2] {
        let (none, digit) = (u16x8::splat(simd, 0), u16x8::splat(simd, digit));
        let [mut yes, mut no] = [*self; 2];
        for (diagonal, triads) in TRIADS.iter().enumerate() {
            let mut asked = [none; 3];
            for line in 0..3 {
                asked[line] =
                    u16x8::from_slice(simd, &triads[line]).simd_eq(triad).select(digit, none);
            }
            for (i, j, k) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
                yes.0[diagonal][i] &= !(asked[j] | asked[k]);
                no.0[diagonal][i] &= !asked[i];
            }
        }
        [yes, no]
    }

    /// The first, second and third box of each band.
    #[inline(always)]
    fn in_order(&self, simd: S) -> [Lines<u16x8<S>>; 3] {
        let mut boxes = [self.0[0]; 3];
        for (place, lines) in (0_u16..).zip(&mut boxes) {
            for diagonal in [1, 2] {
                let is_there = u16x8::from_slice(simd, &PLACES[diagonal]).simd_eq(place);
                for (line, &triads) in lines.iter_mut().zip(&self.0[diagonal]) {
                    *line = is_there.select(triads, *line);
                }
            }
        }
        boxes
    }
}
