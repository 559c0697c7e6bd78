//! The jobs that give digits or numbers: `solve`, `count`, `candidates` and `rate`.

use std::ops::ControlFlow;

use ninebit_candidates::Position;
use ninebit_candidates::rating::Rating;
use ninebit_candidates::results::{SolveResult, Status};
use ninebit_core::{Cancelled, Grid, Solver, Verdict};
use ninebit_formats::Record;
use ninebit_jobs::{Candidates, CandidatesJob, Count, CountJob, Rate, RateJob, Solve, SolveJob};
use numpy::PyReadwriteArray2;
use pyo3::prelude::*;

use crate::call::{Call, Options};
use crate::input::{Block, Puzzle, Rows};
use crate::outcome::{Row, code};
use crate::position;
use crate::rows::{self, Answers, Noted, Outcomes, Pace, Piece, Sharing};
use crate::threads::Threads;

/// ER, EP, ED, the grade and the hardest technique.
type Rated = (f64, f64, f64, String, Option<&'static str>, f64, Option<(u8, Option<&'static str>)>);

#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: Puzzle, options: Options<'_>) -> PyResult<String> {
    let (job, call) = Call::of::<Solve>(options)?;
    let row = rows::one(py, &puzzle, &call, Pace::Quick, |piece: Piece<'_>| {
        solutions(&job, piece, |it| it)
    })?;
    Ok(row.sound_value()?.to_string())
}

#[pyfunction]
pub fn solve_block<'py>(
    block: Block<'_>,
    mut out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<Outcomes<'py>> {
    let (job, call) = Call::of::<Solve>(options)?;
    let (py, sharing) = (out.py(), Sharing::quick(&call, threads));
    let (rows @ Rows::Digits(digits), None) = (block.rows()?, options) else {
        return sharing.fill_array(&block, out, |piece: Piece<'_>| {
            solutions(&job, piece, |grid| *grid.values())
        });
    };
    sharing.share(py, rows, out.as_slice_mut()?.as_chunks_mut().0, |places, out| {
        solve_digits(&digits[places.clone()], places.start, out, job.solver())
    })
}

/// Making a record, a verdict and a row of each would slow the easiest puzzles by a quarter.
fn solve_digits(
    digits: &[[u8; 81]],
    first: usize,
    out: &mut [[u8; 81]],
    solver: &Solver,
) -> Result<Noted, Cancelled> {
    // The cells were checked, so only another thread can have spoiled one.
    let grids = Vec::from_iter(digits.iter().map(|&it| Grid::from_values(it).unwrap_or_default()));
    let (mut codes, mut errors) = (vec![code(None); out.len()], Vec::new());
    let [unsolved, unique, multiple] =
        [None, Some(Status::Unique), Some(Status::Multiple)].map(code);
    solver.for_each_solution_batch(&grids, |place, solution| {
        if codes[place] == unique {
            codes[place] = multiple;
            return ControlFlow::Break(());
        }
        (codes[place], out[place]) = (unique, *solution.grid().values());
        ControlFlow::Continue(())
    })?;
    for (place, slot) in codes.iter_mut().enumerate().filter(|(_, slot)| **slot == unsolved) {
        let SolveResult { status, error, .. } = SolveResult::new(&grids[place], &Verdict::None);
        *slot = code(Some(status));
        errors.extend(error.map(|error| (first + place, error)));
    }
    Ok((codes, errors))
}

fn solutions<T>(job: &SolveJob, piece: Piece<'_>, value_of: impl Fn(Grid) -> T) -> Answers<T> {
    let row = |result: &SolveResult| Row::of(result, result.solution.map(|it| value_of(it.into())));
    Ok(job.answer_all(piece.records)?.iter().map(row).collect())
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: Puzzle, options: Options<'_>) -> PyResult<u64> {
    let (job, call) = Call::of::<Count>(options)?;
    let row =
        rows::one(py, &puzzle, &call, counting_pace(&job), |piece: Piece<'_>| counts(&job, piece))?;
    Ok(row.any_value()?[0])
}

#[pyfunction]
pub fn count_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u64>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<Outcomes<'py>> {
    let (job, call) = Call::of::<Count>(options)?;
    let sharing = Sharing { call: &call, pace: counting_pace(&job), threads };
    sharing.fill_array(&block, out, |piece: Piece<'_>| counts(&job, piece))
}

fn counting_pace(job: &CountJob) -> Pace {
    if job.is_always_quick() { Pace::Quick } else { Pace::Slow }
}

fn counts(job: &CountJob, piece: Piece<'_>) -> Answers<[u64; 1]> {
    let results = job.answer_all(piece.records)?;
    Ok(results.iter().map(|result| Row::of(result, result.count.map(|count| [count]))).collect())
}

#[pyfunction]
pub fn candidates(
    py: Python<'_>,
    puzzle: Puzzle,
    options: Options<'_>,
) -> PyResult<position::Position> {
    let (job, call) = Call::of::<Candidates>(options)?;
    let work =
        |piece: Piece<'_>| piece.each(|record| table(&job, record, |end| position::Position(*end)));
    rows::one(py, &puzzle, &call, tabling_pace(options), work)?.sound_value()
}

#[pyfunction]
pub fn candidates_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u16>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<Outcomes<'py>> {
    let (job, call) = Call::of::<Candidates>(options)?;
    let sharing = Sharing { call: &call, pace: tabling_pace(options), threads };
    sharing.fill_array(&block, out, |piece: Piece<'_>| {
        piece.each(|record| table(&job, record, position::masks))
    })
}

/// Any option may ask for passes, which can be slow.
fn tabling_pace(options: Options<'_>) -> Pace {
    if options.is_some() { Pace::Slow } else { Pace::Quick }
}

fn table<T>(job: &CandidatesJob, record: &Record, value_of: impl Fn(&Position) -> T) -> Row<T> {
    let result = job.answer(record);
    let row = Row::of(&result, result.end().map(value_of));
    Row { status: row.status.filter(|&status| status != Status::Listed), ..row }
}

#[pyfunction]
pub fn rate(py: Python<'_>, puzzle: Puzzle, options: Options<'_>) -> PyResult<Rated> {
    let (job, call) = Call::of::<Rate>(options)?;
    rows::one(py, &puzzle, &call, Pace::Slow, |piece: Piece<'_>| ratings(&job, piece))?
        .sound_value()
}

#[pyfunction]
pub fn rate_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<(Vec<Option<Rated>>, Outcomes<'py>)> {
    let (job, call) = Call::of::<Rate>(options)?;
    Sharing::slow(&call, threads).list(py, &block, |piece: Piece<'_>| ratings(&job, piece))
}

fn ratings(job: &RateJob, piece: Piece<'_>) -> Answers<Rated> {
    let fields = |rating: Rating| {
        let Rating { er, ep, ed, technique, effort, .. } = rating;
        let minutes = rating.minutes().map_or(f64::NAN, f64::from);
        let stall = effort.and_then(|effort| effort.stall).map(|it| (it.blanks, it.technique));
        (er.into(), ep.into(), ed.into(), rating.grade().to_string(), technique, minutes, stall)
    };
    piece.each(|record| {
        let result = job.answer(record);
        let row = Row::of(&result, result.rating.map(fields));
        let bound =
            result.at_least.map(|at_least| format!("out of time, with ER at {at_least} or more"));
        Row { error: row.error.or(bound), ..row }
    })
}
