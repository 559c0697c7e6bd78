//! Answers records on every core, and writes the answers in input order.
//!
//! There is no reading or writing thread. Each worker takes the next chunk, answers it, and writes
//! whatever is now due. So memory stays flat, and no answer waits for more input.

mod chunks;
mod ordered;
mod sequential;
mod workers;

use std::io;
use std::time::Instant;

use ninebit_jobs::{Pace, Threads};
use parking_lot::Mutex;

use crate::chunk::Chunk;
use crate::input::Inputs;
use crate::output::{Output, OutputBuffer};
use crate::progress::Progress;
use chunks::{Chunks, Streak, Task, lead};
use ordered::OrderedOutput;
pub use sequential::{for_each_chunk, for_each_chunk_of};
pub use workers::{ThreadArgs, Workers};

/// Has `answer` deal with every chunk of records, and returns the output when all is written.
pub fn run(
    inputs: Inputs,
    output: Output,
    workers: &Workers,
    pace: Pace,
    answer: impl Fn(&Chunk, &mut OutputBuffer) + Sync,
) -> io::Result<Output> {
    let ahead = inputs.read_ahead();
    let start_progress = inputs.progress();
    let chunks = Mutex::new(Chunks::new(inputs, pace));
    let output = OrderedOutput::new(output);
    let next_task = |streak| {
        let task = chunks.lock().next_task(streak)?;
        output.wait_for_room(task.ticket, || lead(pace, workers.count())).then_some(task)
    };
    let finish = |task: Task, progress: &Progress, streak: &mut Streak| {
        let _guard = output.stop_on_panic();
        let mut buffer = output.buffer();
        match task.chunk {
            Ok(chunk) => {
                let started = Instant::now();
                answer(&chunk, &mut buffer);
                streak.add(chunk.len(), started.elapsed());
                progress.add(chunk.records().len());
            }
            Err(error) => buffer.report_input(&error.name, &error.error),
        }
        output.submit(task.ticket, buffer);
    };

    // Starting threads takes longer than one puzzle does, so wait until there are two.
    while chunks.lock().has_one_record_at_most() {
        match next_task(Streak::default()) {
            Some(task) => finish(task, &Progress::default(), &mut Streak::default()),
            None => return output.into_inner(),
        }
    }
    let progress = start_progress();
    workers.on_each(|| {
        let mut streak = Streak::default();
        loop {
            ahead.help(workers.count());
            let Some(task) = next_task(streak) else { return };
            finish(task, &progress, &mut streak);
        }
    })?;
    drop(progress);
    output.into_inner()
}
