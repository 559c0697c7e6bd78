//! Reads bytes in memory, for the tests and the fuzz target.

use std::io::{self, Read};

use ninebit_core::Grid;
use ninebit_formats::{Clues, Layout, ReadError, ReadOptions, Reader, Record};

/// A pipe that delivers at most `step` bytes at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.step);
        self.bytes.read(&mut buffer[..len])
    }
}

/// The default options, after `change`.
pub fn options(change: impl FnOnce(&mut ReadOptions)) -> ReadOptions {
    let mut options = ReadOptions::default();
    change(&mut options);
    options
}

/// The records of `bytes`, and any errors in the input as a whole.
pub fn read(bytes: &[u8], step: usize, options: &ReadOptions) -> (Vec<Record>, Vec<ReadError>) {
    let (mut options, mut records, mut errors) = (options.clone(), Vec::new(), Vec::new());
    options.is_live = step < usize::MAX;
    for batch in Reader::new(Trickle { bytes, step }, &options) {
        match batch {
            Ok(batch) => records.extend_from_slice(batch.records()),
            Err(error) => errors.push(error),
        }
    }
    (records, errors)
}

pub fn givens(record: &Record) -> Option<Grid> {
    record.puzzle.as_ref().ok().map(Clues::givens)
}

/// Reads `bytes` with the options that `flags` picks, and panics unless the puzzles are the same by
/// the general rules as by the short cuts, and from a slow pipe as from a file.
pub fn check(bytes: &[u8], flags: u8) {
    use Layout::{Auto, Csv, Grid, Json, Line, Sukaku};
    let layout = [Auto, Line, Grid, Csv, Json, Sukaku].get(usize::from(flags & 15)).copied();
    let column = [None, None, Some("2"), Some("grid")][usize::from(flags >> 4 & 3)];
    let records = |step, keep_columns| {
        let options = options(|options| {
            (options.layout, options.column) = (layout.unwrap_or_default(), column.map(Into::into));
            (options.from_progress, options.await_answers) = (flags & 64 != 0, flags & 128 != 0);
            options.keep_columns = keep_columns;
        });
        read(bytes, step, &options).0
    };
    let puzzles = |records: &[Record]| -> Vec<_> {
        records
            .iter()
            .map(|r| {
                (
                    r.line,
                    givens(r),
                    r.progress().copied().or(givens(r).map(ninebit_core::Progress::new)),
                )
            })
            .collect()
    };
    // What comes down a pipe after its puzzle has been answered can only get a message of its own.
    let is_late = |record: &Record| {
        let cause = record.puzzle.as_ref().err().map_or("", |error| &error.cause);
        cause.contains("only classic Sudoku") || cause.contains("does not come with its puzzle")
    };
    // How much can be had of damaged gzip depends on how it is read.
    let piped = records(if bytes.starts_with(b"\x1f\x8b") { usize::MAX } else { 37 }, true);
    let general = if piped.iter().any(is_late) { records(usize::MAX, true) } else { piped };
    assert_eq!(puzzles(&records(usize::MAX, false)), puzzles(&general));
}
