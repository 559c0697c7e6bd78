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
    mut visit: impl FnMut(&Chunk, &mut OutputBuffer, &mut Output) -> io::Result<ControlFlow<()>>,
) -> io::Result<ControlFlow<()>> {
    let (progress, mut buffer, mut before) = (inputs.progress()(), OutputBuffer::default(), 0);
    for batch in inputs {
        let mut flow = ControlFlow::Continue(());
        match batch {
            Ok(mut batch) => {
                let chunk = batch.split_off(usize::MAX, before);
                before += chunk.len();
                flow = visit(&chunk, &mut buffer, output)?;
                progress.add(chunk.len());
            }
            Err(error) => buffer.report_input(&error.name, &error.error),
        }
        output.write(&mut buffer)?;
        if flow.is_break() {
            return Ok(flow);
        }
    }
    Ok(ControlFlow::Continue(()))
}
