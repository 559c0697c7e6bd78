//! Applies some work to one puzzle, or to a block of them.

use std::ops::Range;
use std::slice;

use ninebit_core::Cancelled;
use ninebit_formats::{Clues, Record};
use numpy::{Element, IntoPyArray, PyArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::call::Call;
use crate::input::{Block, Puzzle, Rows};
use crate::outcome::{Row, code, value_error};
use crate::threads::{self, Threads};

/// So many puzzles of a quick job are done sooner than a thread is started.
const FEW: usize = 64;

/// The lanes run part empty at the end of each piece.
const LONGEST_PIECE: usize = 8192;

/// How long some work can take on a puzzle that has no pencil marks.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Never more than milliseconds. It likes many puzzles at once.
    Quick,
    Slow,
}

/// What the work is given.
pub struct Piece<'a> {
    pub records: &'a [Record],
    /// Their places in the block.
    pub places: Range<usize>,
}

impl Piece<'_> {
    /// Answers each record by itself.
    pub fn each<T>(&self, answer: impl FnMut(&Record) -> Row<T>) -> Answers<T> {
        Ok(self.records.iter().map(answer).collect())
    }
}

/// A row for each record of a piece.
pub type Answers<T> = Result<Vec<Row<T>>, Cancelled>;

pub trait Work<T>: Fn(Piece<'_>) -> Answers<T> + Sync {}
impl<T, F: Fn(Piece<'_>) -> Answers<T> + Sync> Work<T> for F {}

/// The status code of each row, and the rows that have an error.
pub type Outcomes<'py> = (Bound<'py, PyArray1<u8>>, Vec<(usize, String)>);

/// The [`Outcomes`] of some rows, before they are Python's.
pub type Noted = (Vec<u8>, Vec<(usize, String)>);

/// The row that `work` makes of one puzzle.
pub fn one<T: Send>(
    py: Python<'_>,
    puzzle: &Puzzle,
    call: &Call,
    pace: Pace,
    work: impl Work<T>,
) -> PyResult<Row<T>> {
    let record = puzzle.record(call);
    let answer = || work(Piece { records: slice::from_ref(&record), places: 0..1 });
    let mut rows = match (pace, &record.puzzle) {
        (Pace::Slow, _) | (_, Ok(Clues::Marks(_))) => {
            threads::interruptible(py, &call.token, answer)?
        }
        _ => answer().map_err(value_error)?,
    };
    Ok(rows.remove(0).placed_in(&record))
}

/// How the rows of a block are shared among threads.
#[derive(Clone, Copy)]
pub struct Sharing<'a> {
    pub call: &'a Call,
    pub pace: Pace,
    pub threads: Threads,
}

impl<'a> Sharing<'a> {
    pub fn quick(call: &'a Call, threads: Threads) -> Self {
        Self { call, pace: Pace::Quick, threads }
    }

    pub fn slow(call: &'a Call, threads: Threads) -> Self {
        Self { call, pace: Pace::Slow, threads }
    }

    /// Writes each value to its row of `out`, and leaves the rows that get none.
    pub fn fill_array<'py, T: Element + Copy, const WIDTH: usize>(
        self,
        block: &Block<'_>,
        mut out: PyReadwriteArray2<'py, T>,
        work: impl Work<[T; WIDTH]>,
    ) -> PyResult<Outcomes<'py>> {
        let (py, rows) = (out.py(), block.rows()?);
        self.share(py, rows, out.as_slice_mut()?.as_chunks_mut().0, |places, out| {
            self.fill(rows, places, out, &work, |value| value)
        })
    }

    /// The value of each row, if it gets one.
    pub fn list<'py, T: Send>(
        self,
        py: Python<'py>,
        block: &Block<'_>,
        work: impl Work<T>,
    ) -> PyResult<(Vec<Option<T>>, Outcomes<'py>)> {
        let rows = block.rows()?;
        let mut values = Vec::from_iter((0..rows.len()).map(|_| None));
        let outcomes = self.share(py, rows, &mut values, |places, out| {
            self.fill(rows, places, out, &work, Some)
        })?;
        Ok((values, outcomes))
    }

    fn fill<T, Slot>(
        self,
        rows: Rows<'_>,
        places: Range<usize>,
        out: &mut [Slot],
        work: &impl Work<T>,
        slot_of: impl Fn(T) -> Slot,
    ) -> Result<Noted, Cancelled> {
        let records = rows.records(places.clone(), self.call);
        let answers = work(Piece { records: &records, places: places.clone() })?;
        let (mut codes, mut errors) = (Vec::with_capacity(out.len()), Vec::new());
        for ((place, slot), (row, record)) in places.zip(out).zip(answers.into_iter().zip(&records))
        {
            let row = row.placed_in(record);
            codes.push(code(row.status));
            if let Some(value) = row.value {
                *slot = slot_of(value);
            }
            errors.extend(row.error.map(|error| (place, error)));
        }
        Ok((codes, errors))
    }

    /// Cuts `out`, which has a slot for each of `rows`, into pieces for `answer` to fill.
    pub fn share<'py, Slot: Send>(
        self,
        py: Python<'py>,
        rows: Rows<'_>,
        mut out: &mut [Slot],
        answer: impl Fn(Range<usize>, &mut [Slot]) -> Result<Noted, Cancelled> + Sync,
    ) -> PyResult<Outcomes<'py>> {
        let count = rows.len();
        if out.len() != count {
            return Err(value_error("the output does not fit the block"));
        }
        let noted = if self.pace == Pace::Quick && matches!(rows, Rows::Digits(_)) && count <= FEW {
            vec![py.detach(|| answer(0..count, out)).map_err(value_error)?]
        } else {
            let (threads, mut pieces) = (threads::count(self.threads), Vec::new());
            // The pieces shrink towards the end, so that the threads finish together.
            while !out.is_empty() {
                let (first, share) = (count - out.len(), out.len() / threads);
                let len = match self.pace {
                    Pace::Quick => (share / threads.min(2)).clamp(FEW, LONGEST_PIECE),
                    Pace::Slow => (share / 64).clamp(1, FEW),
                };
                let piece = out.split_off_mut(..len.min(out.len())).unwrap_or_default();
                pieces.push((first..first + piece.len(), piece));
            }
            threads::map(py, &self.call.token, threads, pieces.into_iter(), |(places, out)| {
                answer(places, out)
            })?
        };
        let (codes, errors): (Vec<_>, Vec<_>) = noted.into_iter().unzip();
        Ok((codes.concat().into_pyarray(py), errors.concat()))
    }
}
