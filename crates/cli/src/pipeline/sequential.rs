//! For work in which a record's answer depends on the records before it.

use std::io;

use rayon::prelude::*;

use super::{Workers, deferred_progress};
use crate::chunk::Chunk;
use crate::input::{Reader, Record, SourceError};
use crate::output::{Answers, Output};

/// Each batch as one chunk, under a progress bar.
pub fn whole_chunks(reader: Reader) -> impl Iterator<Item = Result<Chunk, SourceError>> {
    let progress = deferred_progress(&reader)();
    reader.map(move |batch| batch.inspect(|batch| progress.add(batch.len())).map(Chunk::whole))
}

/// Shows `visit` the records a chunk at a time and in order, and writes what it says.
pub fn for_each_chunk(
    reader: Reader,
    output: &mut Output,
    answers: &mut Answers,
    mut visit: impl FnMut(&Chunk, &mut Answers),
) -> io::Result<()> {
    for chunk in whole_chunks(reader) {
        match chunk {
            Ok(chunk) => visit(&chunk, answers),
            Err(error) => answers.report_source(&error),
        }
        output.write(answers)?;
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
