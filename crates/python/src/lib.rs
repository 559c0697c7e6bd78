//! `ninebit._native`, which the Python package in `python` stands on. It converts values and shares
//! out work, and leaves all Sudoku to the libraries.
//!
//! A job turns some records into a `Row` for each. `run` applies it to one puzzle,
//! or to a block of a batch.

#![cfg(feature = "bindings")]

mod explaining;
mod generating;
mod input;
mod outcome;
mod position;
mod reading;
mod rearranging;
mod run;
mod solving;
mod threads;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        explaining::{explain, explain_block, hint, hint_block, hint_picture, page, trace_block},
        generating::{generate, generate_block},
        outcome::{
            Conflict, MultipleSolutions, NoSolution, PuzzleError, UnreadablePuzzle, statuses,
        },
        position::Position,
        reading::{lines, read, read_block, read_grids},
        rearranging::{
            canon, canon_block, canon_solution_block, minimize, minimize_block, shuffle,
            shuffle_block,
        },
        solving::{
            candidates, candidates_block, count, count_block, rate, rate_block, score, score_block,
            solve, solve_block,
        },
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and returns its exit code.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| ninebit::CommandLine::new().run_with(arguments))
    }
}
