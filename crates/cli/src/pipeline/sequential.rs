//! For work in which a record's answer depends on the records before it.

use std::io;
use std::ops::ControlFlow;

use crate::chunk::Chunk;
use crate::input::Inputs;
use crate::output::{Output, OutputBuffer};

/// Shows `visit` the records a batch at a time and in order, under a progress bar, until it breaks.
/// It may write its buffer to the output, and what it leaves there is written for it.
pub fn for_each_chunk(
    inputs: Inputs,
    output: &mut Output,
    visit: impl FnMut(&Chunk, &mut OutputBuffer, &mut Output) -> io::Result<ControlFlow<()>>,
) -> io::Result<ControlFlow<()>> {
    for_each_chunk_of(usize::MAX, inputs, output, visit)
}

/// Does what [`for_each_chunk`] does, with at `most` so many records in a chunk.
pub fn for_each_chunk_of(
    most: usize,
    inputs: Inputs,
    output: &mut Output,
    mut visit: impl FnMut(&Chunk, &mut OutputBuffer, &mut Output) -> io::Result<ControlFlow<()>>,
) -> io::Result<ControlFlow<()>> {
    let (progress, mut buffer, mut before) = (inputs.progress()(), OutputBuffer::default(), 0);
    for batch in inputs {
        let mut batch = match batch {
            Ok(batch) => batch,
            Err(error) => {
                buffer.report_input(&error.name, &error.error);
                output.write(&mut buffer)?;
                continue;
            }
        };
        // Even a batch with no record is shown, as it may have text for a filter to copy.
        for _ in 0..batch.len().div_ceil(most).max(1) {
            let chunk = batch.split_off(most, before);
            before += chunk.len();
            let flow = visit(&chunk, &mut buffer, output)?;
            progress.add(chunk.len());
            output.write(&mut buffer)?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}
