//! The jobs that give another puzzle: `minimize`, `canon` and `shuffle`.

use ninebit_candidates::results::Status;
use ninebit_core::Grid;
use ninebit_formats::Record;
use ninebit_jobs::{Canon, Minimize, MinimizeJob, Refusal, Shuffle, form_of, solution_form_of};
use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::call::{Call, Options};
use crate::input::{Block, Puzzle};
use crate::outcome::{Row, value_error};
use crate::rows::{self, Answers, Outcomes, Pace, Piece, Sharing};
use crate::threads::Threads;

#[pyfunction]
pub fn minimize(py: Python<'_>, puzzle: Puzzle, options: Options<'_>) -> PyResult<String> {
    let (job, call) = Call::of::<Minimize>(options)?;
    rows::one(py, &puzzle, &call, Pace::Quick, |piece: Piece<'_>| {
        minimal(&job, piece, Grid::to_string)
    })?
    .sound_value()
}

#[pyfunction]
pub fn minimize_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<Outcomes<'py>> {
    let (job, call) = Call::of::<Minimize>(options)?;
    let work = |piece: Piece<'_>| minimal(&job, piece, |grid| *grid.values());
    Sharing::quick(&call, threads).fill_array(&block, out, work)
}

fn minimal<T>(job: &MinimizeJob, piece: Piece<'_>, value_of: fn(&Grid) -> T) -> Answers<T> {
    let rows = job.answer_all(piece.records)?.into_iter().map(|answer| match answer {
        Ok(puzzle) => Row { status: Some(Status::Unique), ..Row::ok(value_of(puzzle.grid())) },
        Err(refusal) => Row::refused(&refusal),
    });
    Ok(rows.collect())
}

#[pyfunction]
pub fn canon(puzzle: Puzzle, options: Options<'_>) -> PyResult<String> {
    let record = puzzle.record(&Call::of::<Canon>(options)?.1);
    form(&record, Grid::to_string).placed_in(&record).sound_value()
}

#[pyfunction]
pub fn canon_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<Outcomes<'py>> {
    let (_, call) = Call::of::<Canon>(options)?;
    let work = |piece: Piece<'_>| piece.each(|record| form(record, |grid| *grid.values()));
    Sharing::quick(&call, threads).fill_array(&block, out, work)
}

/// The canonical form of each puzzle's only solution, or zeros.
#[pyfunction]
pub fn canon_solution_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<Outcomes<'py>> {
    let (_, call) = Call::of::<Canon>(options)?;
    let row = |record: &Record| match solution_form_of(record) {
        Ok(form) => Row::ok(form.map_or([0; 81], |form| *form.grid().values())),
        Err(refusal) => Row::refused(&refusal),
    };
    Sharing::quick(&call, threads).fill_array(&block, out, |piece: Piece<'_>| piece.each(row))
}

fn form<T>(record: &Record, value_of: fn(&Grid) -> T) -> Row<T> {
    match form_of(record) {
        Ok((form, _)) => Row::ok(value_of(&form)),
        Err(refusal) => Row::refused(&refusal),
    }
}

#[pyfunction]
pub fn shuffle(puzzle: Puzzle, options: Options<'_>, index: u64) -> PyResult<String> {
    let (job, call) = Call::of::<Shuffle>(options)?;
    let moved = puzzle.record(&call).transformed(&job.transform(index));
    let row = Refusal::unless_read(&moved)
        .map_or_else(|it| Row::refused(&it), |it| Row::ok(it.to_string()));
    row.placed_in(&moved).any_value()
}

#[pyfunction]
pub fn shuffle_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    options: Options<'_>,
    indices: PyReadonlyArray1<'_, u64>,
) -> PyResult<Outcomes<'py>> {
    let ((job, call), indices) = (Call::of::<Shuffle>(options)?, indices.as_slice()?);
    if indices.len() != block.rows()?.len() {
        return Err(value_error("the indices do not fit the block"));
    }
    let row = |(record, &index): (&Record, &u64)| match Refusal::unless_givens(record) {
        Ok(givens) => Row::ok(*job.transform(index).grid(&givens).values()),
        Err(refusal) => Row::refused(&refusal),
    };
    Sharing::quick(&call, threads).fill_array(&block, out, |piece: Piece<'_>| {
        Ok(piece.records.iter().zip(&indices[piece.places]).map(row).collect())
    })
}

/// The seed that these options of `shuffle` give, or a new one. It checks the other options too.
#[pyfunction]
pub fn shuffle_seed(options: Options<'_>) -> PyResult<u64> {
    Ok(Call::of::<Shuffle>(options)?.0.seed().0)
}
