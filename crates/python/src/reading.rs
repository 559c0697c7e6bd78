//! Files and text to puzzles, and digits to text.

use ninebit_core::Grid;
use ninebit_formats::{ReadError, ReadOptions, Reader, Record, write_json_record};
use ninebit_jobs::{Notice, Outcome, Refusal};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::Serialize;

use crate::call::Call;
use crate::input::Block;
use crate::outcome::{Row, UnreadablePuzzle, code, value_error};
use crate::rows::{Outcomes, Piece, Sharing};
use crate::threads::Threads;

#[derive(Serialize)]
struct Found {
    line: u64,
    answer: Option<Grid>,
    error: Option<String>,
}

/// The JSON of each record.
#[pyfunction]
pub fn read(py: Python<'_>, bytes: &[u8], column: Option<String>) -> PyResult<Vec<u8>> {
    let mut lines = Vec::new();
    for_each_record(py, bytes, column, |record| {
        let error = record.puzzle.as_ref().err().map(ToString::to_string);
        let found = Found { line: record.line, answer: answer_of(record), error };
        Ok(write_json_record(record, &found, &mut lines)?)
    })?;
    Ok(lines)
}

/// The digits of the puzzles and those of their answers, one after another.
#[pyfunction]
#[expect(clippy::type_complexity, reason = "it is a tuple in Python too")]
pub fn read_grids<'py>(
    py: Python<'py>,
    bytes: &[u8],
    column: Option<String>,
) -> PyResult<(Bound<'py, PyArray1<u8>>, Bound<'py, PyArray1<u8>>, Outcomes<'py>)> {
    let (mut puzzles, mut answers, mut codes, mut errors) = (vec![], vec![], vec![], vec![]);
    for_each_record(py, bytes, column, |record| {
        // An array has no room to say that a picture is in doubt.
        let row = match Notice::on_picture(record).filter(|it| it.outcome != Outcome::Success) {
            Some(doubt) => digits(&Record::invalid(ReadError::new(doubt.text))),
            None => digits(record),
        };
        puzzles.extend(row.value.unwrap_or([0; 81]));
        answers.extend(answer_of(record).unwrap_or_default().values());
        codes.push(code(row.status));
        errors.extend(row.error.map(|error| (codes.len() - 1, error)));
        Ok(())
    })?;
    Ok((puzzles.into_pyarray(py), answers.into_pyarray(py), (codes.into_pyarray(py), errors)))
}

/// Each row of `out` gets the digits of a puzzle, and then those of its answer.
#[pyfunction]
pub fn read_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
) -> PyResult<Outcomes<'py>> {
    let row = |record: &Record| {
        let (Row { value, status, error }, mut both) = (digits(record), [0; 2 * 81]);
        both[..81].copy_from_slice(&value.unwrap_or([0; 81]));
        both[81..].copy_from_slice(answer_of(record).unwrap_or_default().values());
        Row { value: Some(both), status, error }
    };
    Sharing::quick(&Call::plain(), threads)
        .fill_array(&block, out, |piece: Piece<'_>| piece.each(row))
}

/// Each row as 81 characters.
#[pyfunction]
pub fn lines<'py>(grids: PyReadonlyArray2<'py, u8>) -> PyResult<Vec<Bound<'py, PyString>>> {
    let line = |&values: &[u8; 81]| {
        let grid = Grid::from_values(values).ok_or_else(|| value_error("a cell is above 9"))?;
        Ok(PyString::new(grids.py(), str::from_utf8(&grid.to_ascii()).map_err(value_error)?))
    };
    grids.as_slice()?.as_chunks().0.iter().map(line).collect()
}

fn digits(record: &Record) -> Row<[u8; 81]> {
    match Refusal::unless_givens(record) {
        Ok(givens) => Row::ok(*givens.values()),
        Err(refusal) => Row::refused(&refusal).placed_in(record),
    }
}

fn answer_of(record: &Record) -> Option<Grid> {
    record.answer()?.ok()
}

/// An error in the input as a whole is raised, unless records would be lost by that.
fn for_each_record(
    py: Python<'_>,
    bytes: &[u8],
    column: Option<String>,
    mut visit: impl FnMut(&Record) -> PyResult<()> + Send,
) -> PyResult<()> {
    let mut options = ReadOptions::default();
    (options.column, options.await_answers) = (column, true);
    py.detach(|| {
        let (mut batches, mut is_first) = (Reader::new(bytes, &options).peekable(), true);
        while let Some(batch) = batches.next() {
            match batch {
                Ok(batch) => batch.records().iter().try_for_each(&mut visit)?,
                Err(error) if is_first && batches.peek().is_none() => {
                    return Err(UnreadablePuzzle::new_err(error.to_string()));
                }
                Err(error) => visit(&Record::invalid(error))?,
            }
            is_first = false;
            Python::attach(|py| py.check_signals())?;
        }
        Ok(())
    })
}
