//! Reading puzzles. Commands see only [`Reader`], and the [`Record`]s that it yields in batches.

#![allow(dead_code, reason = "the readers that fill records in are still to come")]

mod batch;
mod column;
mod lines;
mod problem;
mod record;
mod source;

use std::ffi::OsString;
use std::io;
use std::sync::Arc;

use clap::Args;
use thiserror::Error;

pub use batch::Batch;
pub use column::{Column, Role};
pub use problem::Problem;
#[allow(unused_imports)]
pub use record::{Content, Position, Record};
use source::Source;

#[derive(Debug, Args)]
pub struct InputArgs {
    /// Files, `-` for standard input (the default), or a puzzle itself
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,

    /// Start a saved game from the player's entries and marks, not from its givens
    #[arg(long)]
    position: bool,
}

impl InputArgs {
    pub fn reader(&self) -> Reader {
        let inputs = if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() };
        Reader { inputs, opened: 0, current: None, returned: Vec::new() }
    }
}

/// A whole input is unusable. Unlike an invalid record, it gets no line of output.
#[derive(Debug, Error)]
#[error("{name}: {cause}")]
pub struct SourceError {
    name: String,
    cause: io::Error,
}

/// The records of every input, in order. It never waits for more while it holds a whole record.
pub struct Reader {
    inputs: Vec<OsString>,
    opened: usize,
    current: Option<Source>,
    /// Batches to yield again, the last first.
    returned: Vec<Result<Batch, SourceError>>,
}

impl Reader {
    /// With `false`, records may come without their columns, which is quicker.
    #[must_use]
    pub fn keeping_columns(self, _keep: bool) -> Self {
        self
    }

    /// Ignores `--position`, so that a saved game keeps both its givens and its progress.
    #[must_use]
    pub fn keeping_games(self) -> Self {
        self
    }

    /// Yields `batches` again, before anything else.
    pub fn put_back(&mut self, batches: Vec<Result<Batch, SourceError>>) {
        self.returned.extend(batches.into_iter().rev());
    }

    pub fn inputs(&self) -> &[OsString] {
        &self.inputs
    }

    /// The headings of the columns that the records will have.
    pub fn headings(&mut self) -> Vec<Arc<str>> {
        Vec::new()
    }

    fn next_input(&mut self) -> Option<&OsString> {
        self.opened += 1;
        self.inputs.get(self.opened - 1)
    }
}

impl Iterator for Reader {
    type Item = Result<Batch, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(batch) = self.returned.pop() {
            return Some(batch);
        }
        loop {
            let mut source = match self.current.take() {
                Some(source) => source,
                None => match Source::open(self.next_input()?) {
                    Ok(source) => source,
                    Err(error) => return Some(Err(error)),
                },
            };
            if let Some(batch) = source.next_batch().transpose() {
                self.current = batch.is_ok().then_some(source);
                return Some(batch);
            }
        }
    }
}
