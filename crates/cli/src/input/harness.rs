//! Reads bytes in memory, for the tests and the fuzz targets.

use std::io::{self, Cursor, Read};

use clap::ValueEnum;

use super::container::Bytes;
use super::options::{Layout, ReadOptions};
use super::read_ahead::ReadAhead;
use super::source::Source;
use super::{Problem, Record};

/// A pipe that delivers at most `step` bytes at a time.
struct Trickle {
    bytes: Cursor<Vec<u8>>,
    step: usize,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.step);
        self.bytes.read(&mut buffer[..len])
    }
}

/// The records of `bytes`, and any problems with the input as a whole.
pub(super) fn read(
    bytes: &[u8],
    step: usize,
    options: &ReadOptions,
) -> (Vec<Record>, Vec<Problem>) {
    let pipe = Trickle { bytes: Cursor::new(bytes.to_vec()), step };
    let bytes = Bytes::new(pipe, step < usize::MAX);
    let (mut records, mut problems) = (Vec::new(), Vec::new());
    match Source::new("input", bytes, options, &ReadAhead::default()) {
        Ok(mut source) => {
            while let Some(batch) = source.next_batch().transpose() {
                match batch {
                    Ok(batch) => records.extend_from_slice(batch.records()),
                    Err(error) => problems.push(*error.problem),
                }
            }
        }
        Err(error) => problems.push(*error.problem),
    }
    (records, problems)
}

/// Reads `bytes` with the flags that `flags` picks, and panics unless the puzzles are the same by
/// the general rules as by the short cuts, and from a slow pipe as from a file.
pub fn check(bytes: &[u8], flags: u8) {
    let layouts = Layout::value_variants();
    let options = ReadOptions {
        from: layouts.get(usize::from(flags & 15)).copied().unwrap_or_default(),
        column: [None, None, Some("2"), Some("grid")][usize::from(flags >> 4 & 3)].map(Into::into),
        position: flags & 64 != 0,
        keep_columns: false,
        await_answers: flags & 128 != 0,
    };
    let puzzles = |step, keep_columns| -> Vec<_> {
        let (records, _) = read(bytes, step, &ReadOptions { keep_columns, ..options.clone() });
        records.iter().map(|record| (record.line, record.givens(), record.position())).collect()
    };
    // How much can be had of damaged gzip depends on how it is read.
    let step = if bytes.starts_with(b"\x1f\x8b") { usize::MAX } else { 37 };
    assert_eq!(puzzles(usize::MAX, false), puzzles(step, true));
}
