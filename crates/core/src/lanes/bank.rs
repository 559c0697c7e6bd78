//! A board in every lane, and the round that advances them all.

use fearless_simd::prelude::*;

use super::board::{ALL, Board, PIECES, ROOT_FLAG, cell_index};
use super::branch::{Questions, choose};
use super::rules::Triples;
use super::sweep::{Allowed, Triads, sweep};
use super::transpose::{piece, piece_mut, transpose};
use crate::{Cell, Solution, Start, const_array};

const CELLS_BY_BOX: [Cell; 81] = const_array!(81, |i| Cell::ALL[cell_index(i / 9, i % 9)]);

/// For each triad, the two that are parallel to it in its box.
const RIVALS: [[u8; 2]; 54] =
    const_array!(54, |t| [(t / 3 * 3 + (t + 1) % 3) as u8, (t / 3 * 3 + (t + 2) % 3) as u8]);

/// What a round found, one bit per lane. No lane is in two sets, and one in none needs more sweeps.
pub struct Findings {
    pub dead: u64,
    pub solved: u64,
    /// These must [`branch`](Bank::branch).
    pub stuck: u64,
}

pub struct Bank<S: Simd> {
    simd: S,
    /// Between rounds the boards rest transposed, so that moving one takes 7 copies and not 54.
    resting: Triads<S>,
    working: Triads<S>,
    /// Present if the puzzles are pencil marks, which a board alone cannot hold.
    allowed: Option<Box<Allowed<S>>>,
    questions: Questions<S::u16s>,
}

impl<S: Simd> Bank<S> {
    pub const WIDTH: usize = S::u16s::LEN;
    pub const EVERY_LANE: u64 = (1 << Self::WIDTH) - 1;

    /// A bank for `starts`, which are all givens or all marks.
    #[inline(always)]
    pub fn new(simd: S, starts: &[Start<'_>]) -> Self {
        let zero = S::u16s::splat(simd, 0);
        let allowed = matches!(starts, [Start::Marks(_), ..]).then(|| Box::new([[zero; 9]; 9]));
        let questions = Questions { triad: zero, digit: zero };
        Self { simd, resting: [zero; _], working: [zero; _], allowed, questions }
    }

    /// Makes `lane` obey the pencil marks of `start`, if it has any.
    #[inline(always)]
    pub fn assign(&mut self, lane: usize, start: Start<'_>) {
        if let (Some(allowed), Start::Marks(marks)) = (&mut self.allowed, start) {
            for (cell, &index) in allowed.as_flattened_mut().iter_mut().zip(&CELLS_BY_BOX) {
                cell[lane] = marks[index].bits();
            }
        }
    }

    /// A bank with every lane assigned to `start`.
    #[inline(always)]
    pub fn for_one(simd: S, start: Start<'_>) -> Self {
        let mut bank = Self::new(simd, &[start]);
        if let Some(allowed) = &mut bank.allowed {
            for (lanes, &cell) in allowed.as_flattened_mut().iter_mut().zip(&CELLS_BY_BOX) {
                *lanes = S::u16s::splat(simd, start.allowed(cell).bits());
            }
        }
        bank
    }

    #[inline(always)]
    pub fn save(&self, lane: usize, board: &mut Board) {
        for (group, part) in board.0.iter_mut().enumerate() {
            *part = *piece::<S>(&self.resting, group, lane);
        }
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, board: &Board) {
        for (group, &part) in board.0.iter().enumerate() {
            *piece_mut::<S>(&mut self.resting, group, lane) = part;
        }
    }

    /// Loads `lane` from lane `source` of other transposed boards.
    #[inline(always)]
    pub fn load_from(&mut self, lane: usize, boards: &Triads<S>, source: usize) {
        for group in 0..PIECES {
            *piece_mut::<S>(&mut self.resting, group, lane) = *piece::<S>(boards, group, source);
        }
    }

    /// The digits of a solved lane.
    #[inline(always)]
    pub fn solution(&self, lane: usize) -> Solution {
        let mut board = Board::OPEN;
        self.save(lane, &mut board);
        board.solution(self.simd)
    }

    /// Answers the question of a stuck lane: yes in the lane, and no in `other`.
    #[inline(always)]
    pub fn branch(&mut self, lane: usize, other: &mut Board) {
        let lane = lane % Self::WIDTH;
        let (triad, digit) = (usize::from(self.questions.triad[lane]), self.questions.digit[lane]);
        self.save(lane, other);
        *other.triad_mut(triad) &= !digit;
        for rival in RIVALS[triad].map(usize::from) {
            piece_mut::<S>(&mut self.resting, rival / 8, lane)[rival % 8] &= !digit;
        }
    }

    /// Sweeps every board twice, and prepares a question for each that is stuck.
    ///
    /// What becomes of a board depends on that board alone, never on its lane or its neighbours.
    #[inline(never)]
    pub fn round(&mut self) -> Findings {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                let triads = &mut self.working;
                transpose(simd, &self.resting, triads);
                let (first, last) = match self.allowed.as_deref() {
                    marks @ Some(_) => (
                        sweep(simd, triads, marks, Triples::HiddenAndNaked),
                        sweep(simd, triads, marks, Triples::HiddenAndNaked),
                    ),
                    None => (
                        sweep(simd, triads, None, Triples::Hidden),
                        sweep(simd, triads, None, Triples::Ignored),
                    ),
                };
                self.questions = choose(simd, triads);

                // Most puzzles need no guess, so the first waits until a whole sweep fills nothing.
                // After that, guessing a little early costs less than the sweeps that it saves.
                let is_root = triads[ROOT_FLAG].simd_ne(0);
                let (dead, quiet) = (last.dead(), last.news.simd_eq(0));
                let stalled = quiet & (!is_root | first.progress.simd_eq(last.progress));
                let stuck = stalled & self.questions.digit.simd_ne(0) & !dead;
                triads[ROOT_FLAG] = stuck.select(S::u16s::splat(simd, 0), triads[ROOT_FLAG]);

                transpose(simd, triads, &mut self.resting);
                Findings {
                    dead: dead.to_bitmask(),
                    solved: last.progress.simd_eq(9 * ALL).to_bitmask(),
                    stuck: stuck.to_bitmask(),
                }
            },
        )
    }
}

/// The lanes in a set, lowest first.
#[inline(always)]
pub fn lanes_in(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
