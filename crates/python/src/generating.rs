//! `generate`

use ninebit_core::{Cancelled, Generated};
use ninebit_jobs::{Generate, GenerateJob, Inputs, Outcome, Seed};
use numpy::PyReadwriteArray2;
use pyo3::prelude::*;

use crate::call::{Call, Named};
use crate::outcome::{Unfinished, UnreadablePuzzle, value_error};
use crate::threads::{self, Threads};

/// A new seed.
#[pyfunction]
pub fn draw_seed() -> u64 {
    Seed::drawn().0
}

/// The first puzzle that `options` ask for.
#[pyfunction]
pub fn generate(py: Python<'_>, options: &str, named: Named) -> PyResult<String> {
    let (job, call) = job_of(py, options, named)?;
    let made = threads::interruptible(py, &call.token, || {
        Ok(job.timed_generator().generate(job.indices()))
    })?;
    let first = made.ok().and_then(|made| made.first().copied());
    Ok(first.ok_or_else(|| Unfinished::new_err("out of time"))?.puzzle.to_string())
}

/// Fills a row of each array for each puzzle. Returns the seed, and how many were made in time.
#[pyfunction]
pub fn generate_block(
    options: &str,
    named: Named,
    mut puzzles: PyReadwriteArray2<'_, u8>,
    mut solutions: PyReadwriteArray2<'_, u8>,
    threads: Threads,
) -> PyResult<(u64, usize)> {
    let py = puzzles.py();
    let (job, call) = job_of(py, options, named)?;
    let puzzles = puzzles.as_slice_mut()?.as_chunks_mut().0;
    let solutions = solutions.as_slice_mut()?.as_chunks_mut().0;
    if job.indices().count() != puzzles.len() {
        return Err(value_error("the output does not fit the count"));
    }
    let (generator, threads) = (job.timed_generator(), threads::count(threads));
    let len = (puzzles.len() / threads / 4).clamp(1, job.batch_len());
    let pieces = puzzles.chunks_mut(len).zip(solutions.chunks_mut(len)).enumerate();
    let filled =
        threads::map(py, &call.token, threads, pieces, |(number, (puzzles, solutions))| {
            let (rows, first) = (number * len..number * len + puzzles.len(), job.indices().start);
            let made = generator.generate(first + rows.start as u64..first + rows.end as u64)?;
            for (row, Generated { puzzle, solution, .. }) in made.iter().enumerate() {
                (puzzles[row], solutions[row]) =
                    (*puzzle.grid().values(), *solution.grid().values());
            }
            Ok::<_, Cancelled>(rows)
        })?;
    // Puzzles after a gap are dropped, so that a later call can go on from the last.
    let mut count = 0;
    for rows in filled {
        if rows.start == count {
            count = rows.end;
        }
    }
    Ok((job.seed().0, count))
}

fn job_of(py: Python<'_>, options: &str, named: Named) -> PyResult<(GenerateJob, Call)> {
    let ((mut job, call), mut inputs) = (Call::of::<Generate>(Some(options))?, Inputs::default());
    inputs.named = named;
    let read = py.detach(|| ninebit_jobs::refer(&mut job, &inputs, &call.setting));
    match read.messages.first().filter(|_| read.outcome == Outcome::Failure) {
        Some(message) => Err(UnreadablePuzzle::new_err(format!("`exclude`: {}", message.text))),
        None => Ok((job, call)),
    }
}
