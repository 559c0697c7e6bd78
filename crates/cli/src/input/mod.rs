//! Reading puzzles. Commands see only [`Reader`], and the [`Record`]s that it yields in batches.

mod lines;
mod record;
mod source;

use std::ffi::OsString;
use std::{io, vec};

use clap::Args;
use thiserror::Error;

pub use record::{Batch, Content, Record};
use source::Source;

#[derive(Debug, Args)]
pub struct InputArgs {
    /// Files, `-` for standard input (the default), or a puzzle itself
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

impl InputArgs {
    pub fn reader(&self) -> Reader {
        let inputs = if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() };
        Reader { waiting: inputs.into_iter(), current: None }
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
    waiting: vec::IntoIter<OsString>,
    current: Option<Source>,
}

impl Iterator for Reader {
    type Item = Result<Batch, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut source = match self.current.take() {
                Some(source) => source,
                None => match Source::open(&self.waiting.next()?) {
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
