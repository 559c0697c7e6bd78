//! The jobs that give another puzzle: `minimize`, `canon` and `shuffle`.

use ninebit_candidates::results::{SolveResult, Status};
use ninebit_core::{
    Grid, Minimizer, Puzzle as Checked, Transform, Verdict, canonical_form, canonical_solution,
};
use ninebit_formats::Record;
use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::input::{Block, Puzzle};
use crate::outcome::{Row, value_error};
use crate::run::{self, Answers, Outcomes, Pace, Piece};
use crate::threads::Threads;

#[pyfunction]
pub fn minimize(py: Python<'_>, puzzle: Puzzle, symmetry: &str, seed: u64) -> PyResult<String> {
    let minimizer = minimizer(symmetry, seed)?;
    let job = |piece: Piece<'_>| minimal(piece, &minimizer, Grid::to_string);
    run::one(py, &puzzle.0, Pace::Quick, job)?.sound_value()
}

#[pyfunction]
pub fn minimize_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    symmetry: &str,
    seed: u64,
) -> PyResult<Outcomes<'py>> {
    let minimizer = minimizer(symmetry, seed)?;
    let job = |piece: Piece<'_>| minimal(piece, &minimizer, |grid| *grid.values());
    run::into_array(&block, out, (Pace::Quick, threads), job)
}

fn minimizer(symmetry: &str, seed: u64) -> PyResult<Minimizer> {
    Ok(Minimizer::new().with_symmetry(symmetry.parse().map_err(value_error)?).with_seed(seed))
}

fn minimal<T>(piece: Piece<'_>, minimizer: &Minimizer, value_of: fn(&Grid) -> T) -> Answers<T> {
    // The empty grid stands in for what has no clues.
    let givens = |record: &Record| record.puzzle.as_ref().ok()?.only_givens();
    let grids = Vec::from_iter(piece.records.iter().map(|it| givens(it).unwrap_or_default()));
    let puzzles = minimizer.clone().with_solver(piece.solver()).minimize_batch(&grids)?;
    let row = |(record, puzzle): (&Record, Option<Checked>)| {
        Row::from_givens(record, |grid| match puzzle {
            Some(puzzle) => {
                Row { status: Some(Status::Unique), ..Row::ok(value_of(puzzle.grid())) }
            }
            None => Row::of(&SolveResult::new(&grid, &ninebit_core::check(&grid)), None),
        })
    };
    Ok(piece.records.iter().zip(puzzles).map(row).collect())
}

#[pyfunction]
pub fn canon(puzzle: Puzzle) -> PyResult<String> {
    form(&puzzle.0, Grid::to_string).sound_value()
}

#[pyfunction]
pub fn canon_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
) -> PyResult<Outcomes<'py>> {
    let job = |piece: Piece<'_>| piece.each(|record| form(record, |grid| *grid.values()));
    run::into_array(&block, out, (Pace::Quick, threads), job)
}

/// The canonical form of each puzzle's only solution, or zeros.
#[pyfunction]
pub fn canon_solution_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
) -> PyResult<Outcomes<'py>> {
    let row = |record: &Record| match record.start().map(ninebit_core::check) {
        Some(Verdict::Unique(solution)) => Row::ok(*canonical_solution(&solution).grid().values()),
        _ => Row::ok([0; 81]),
    };
    run::into_array(&block, out, (Pace::Quick, threads), |piece: Piece<'_>| piece.each(row))
}

fn form<T>(record: &Record, value_of: fn(&Grid) -> T) -> Row<T> {
    Row::from_givens(record, |grid| match Checked::try_from(grid) {
        Ok(puzzle) => Row::ok(value_of(canonical_form(&puzzle).grid())),
        Err(_) => Row::of(&SolveResult::new(&grid, &Verdict::None), None),
    })
}

#[pyfunction]
pub fn shuffle(puzzle: Puzzle, seed: u64, index: u64) -> PyResult<String> {
    let moved = puzzle.0.transformed(&Transform::random(seed, index));
    Row::from_clues(&moved, |clues| Row::ok(clues.to_string())).any_value()
}

#[pyfunction]
pub fn shuffle_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    seed: u64,
    indices: PyReadonlyArray1<'_, u64>,
) -> PyResult<Outcomes<'py>> {
    let indices = indices.as_slice()?;
    if indices.len() != block.rows()?.len() {
        return Err(value_error("the indices do not fit the block"));
    }
    let row = |(record, &index): (&Record, &u64)| {
        let transform = Transform::random(seed, index);
        Row::from_givens(record, |grid| Row::ok(*transform.grid(&grid).values()))
    };
    run::into_array(&block, out, (Pace::Quick, threads), |piece: Piece<'_>| {
        Ok(piece.records.iter().zip(&indices[piece.places]).map(row).collect())
    })
}
