//! For work in which a record's answer depends on the records before it.

use std::io;

use ninebit_formats::Record;
use rayon::prelude::*;

use super::Workers;
use crate::chunk::Chunk;
use crate::input::{InputError, Inputs};
use crate::output::{Output, OutputBuffer};

/// Each batch as one chunk, under a progress bar.
pub fn whole_chunks(inputs: Inputs) -> impl Iterator<Item = Result<Chunk, InputError>> {
    let progress = inputs.progress()();
    inputs.inspect(move |chunk| progress.add(chunk.as_ref().map_or(0, Chunk::batch_len)))
}

/// Shows `visit` the records a chunk at a time and in order, and writes what it says.
pub fn for_each_chunk(
    inputs: Inputs,
    output: &mut Output,
    buffer: &mut OutputBuffer,
    mut visit: impl FnMut(&Chunk, &mut OutputBuffer),
) -> io::Result<()> {
    for chunk in whole_chunks(inputs) {
        match chunk {
            Ok(chunk) => {
                visit(&chunk, buffer);
                buffer.copy(chunk.loose_text());
            }
            Err(error) => buffer.report_input(&error),
        }
        output.write(buffer)?;
    }
    Ok(())
}

/// The result of `work` for each record, in order, worked out on every thread.
pub fn map_shared<'a, T: Send>(
    workers: &Workers,
    records: &'a [Record],
    work: impl Fn(&'a Record) -> T + Sync,
) -> Vec<T> {
    let shared = || workers.install(|| records.par_iter().map(&work).collect());
    let is_worth_sharing = records.len() > 1 && workers.count() > 1;
    is_worth_sharing.then(shared).flatten().unwrap_or_else(|| records.iter().map(&work).collect())
}
