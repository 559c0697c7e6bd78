//! `ninebit._native`, which the Python package in `python` stands on. It converts values and shares
//! out work, and leaves all Sudoku to `ninebit-jobs`.
//!
//! `call` turns the options of a function into a job. `rows` applies that to one puzzle or to a block
//! of a batch, and each puzzle comes to a `Row`.

#![cfg(feature = "bindings")]

mod call;
mod explaining;
mod generating;
mod input;
mod outcome;
mod position;
mod reading;
mod rearranging;
mod rows;
mod scoring;
mod solving;
mod threads;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        call::run,
        explaining::{explain, explain_block, hint, hint_block, hint_picture, page, trace_block},
        generating::{draw_seed, generate, generate_block},
        outcome::{
            Conflict, MultipleSolutions, NoSolution, OutOfRange, PuzzleError, Unfinished,
            UnreadablePuzzle, statuses,
        },
        position::Position,
        reading::{lines, read, read_block, read_grids},
        rearranging::{
            canon, canon_block, canon_solution_block, minimize, minimize_block, shuffle,
            shuffle_block, shuffle_seed,
        },
        scoring::{score, score_block},
        solving::{
            candidates, candidates_block, count, count_block, rate, rate_block, solve, solve_block,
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
