//! The canonical forms of records, for the commands that compare puzzles.

use std::io;

use ninebit_candidates::results::SolveResult;
use ninebit_core::{Grid, Puzzle, Transform, Verdict, canonical_solution};
use ninebit_formats::Record;

use crate::chunk::Chunk;
use crate::input::Inputs;
use crate::output::{Output, OutputBuffer};
use crate::pipeline::{Workers, for_each_chunk, map_shared};
use crate::results::{clues_of, givens_of};

/// A canonical form, and the way there.
pub fn form_of(record: &Record) -> Result<(Grid, Transform), SolveResult> {
    let givens = givens_of(record)?;
    let transform = way_to_form(givens)?;
    Ok((transform.grid(&givens), transform))
}

/// The canonical form of the solution, if the puzzle has just one.
pub fn solution_form_of(record: &Record) -> Result<Option<Puzzle>, SolveResult> {
    Ok(match ninebit_core::check(clues_of(record)?) {
        Verdict::Unique(solution) => Some(canonical_solution(&solution)),
        _ => None,
    })
}

/// What takes `givens` to their form.
pub fn way_to_form(givens: Grid) -> Result<Transform, SolveResult> {
    let puzzle = Puzzle::try_from(givens).map_err(|_| SolveResult::new(&givens, &Verdict::None))?;
    Ok(Transform::canonical(&puzzle))
}

/// Works out the forms on every thread, and shows them to `visit` in order. A record that has none
/// is reported, and shown too.
pub fn for_each_form<Form: Send>(
    chunk: &Chunk,
    workers: &Workers,
    form_of: impl Fn(&Record) -> Result<Form, SolveResult> + Sync,
    out: &mut OutputBuffer,
    mut visit: impl FnMut(&Record, Option<Form>, &mut OutputBuffer),
) {
    let records = chunk.records();
    for (record, form) in records.iter().zip(map_shared(workers, records, form_of)) {
        let form = form.map_err(|why| out.report_unfit(chunk, record, &why));
        visit(record, form.ok(), out);
    }
}

/// Shows `visit` each form among some `others`, with its line, and says whether all could be read.
/// A comparison with a file that is missing would pass every puzzle as new.
pub fn read_forms<Form: Send>(
    others: Inputs,
    output: &mut Output,
    workers: &Workers,
    form_of: impl Fn(&Record) -> Result<Form, SolveResult> + Sync,
    mut visit: impl FnMut(Form, u64),
) -> io::Result<bool> {
    for_each_chunk(others, output, &mut OutputBuffer::default(), |chunk, out| {
        for_each_form(chunk, workers, &form_of, out, |record, form, _| {
            if let Some(form) = form {
                visit(form, record.line);
            }
        });
    })?;
    Ok(!output.missed_input())
}
