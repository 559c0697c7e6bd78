//! From records to results. A record that could not be read gets a result that says so.

use ninebit_candidates::results::{ResultRecord, SolveResult};
use ninebit_core::Grid;
use ninebit_formats::{Clues, Record};

pub fn result_of<R: ResultRecord>(record: &Record, make: impl FnOnce(&Clues) -> R) -> R {
    record.puzzle.as_ref().map_or_else(|error| R::invalid(&error.cause), make)
}

/// Each record with its result. `found` is what a batch search gave for those that could be read.
pub fn results_of<'a, T, R: ResultRecord>(
    records: &'a [Record],
    found: &'a [T],
    make: impl Fn(&Record, &Clues, &T) -> R,
) -> impl Iterator<Item = (&'a Record, R)> {
    let mut found = found.iter();
    records.iter().map_while(move |record| match &record.puzzle {
        Ok(clues) => Some((record, make(record, clues, found.next()?))),
        Err(error) => Some((record, R::invalid(&error.cause))),
    })
}

/// The givens of `record`, for a command that cannot work on pencil marks.
#[inline]
pub fn givens_of(record: &Record) -> Result<Grid, SolveResult> {
    let has_marks = "pencil marks define this puzzle, and the command needs clues";
    let clues = record.puzzle.as_ref().map_err(|error| SolveResult::invalid(&error.cause))?;
    clues.only_givens().ok_or_else(|| SolveResult::invalid(has_marks))
}
