//! The readers on text in memory. `tests/cli/formats.rs` has the corpus and the commands.

mod cases;
mod seeded;

use super::Record;
use super::harness::read;
use super::options::ReadOptions;

fn records(text: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Record> {
    read(text.as_ref(), usize::MAX, options).0
}

fn with_columns() -> ReadOptions {
    ReadOptions { keep_columns: true, ..ReadOptions::default() }
}
