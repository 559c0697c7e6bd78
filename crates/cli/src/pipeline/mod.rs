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

use parking_lot::Mutex;

use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::Inputs;
use crate::output::{Output, OutputBuffer};
use crate::progress::Progress;
pub use chunks::Pace;
use chunks::{Chunks, Job, Streak};
use ordered::OrderedOutput;
pub use sequential::{for_each_chunk, map_shared, whole_chunks};
pub use workers::Workers;

/// Has `answer` deal with every record, and returns the highest exit code that it raised.
pub fn run(
    inputs: Inputs,
    output: Output,
    workers: &Workers,
    pace: Pace,
    answer: impl Fn(&Chunk, &mut OutputBuffer) + Sync,
) -> io::Result<Exit> {
    run_then(inputs, output, workers, pace, answer, |_| {})
}

/// [`run`], with `conclude` adding to the output after the last record.
pub fn run_then(
    mut inputs: Inputs,
    mut output: Output,
    workers: &Workers,
    pace: Pace,
    answer: impl Fn(&Chunk, &mut OutputBuffer) + Sync,
    conclude: impl FnOnce(&mut OutputBuffer),
) -> io::Result<Exit> {
    let blank = output.begin(Some(&mut inputs))?;
    let ahead = inputs.read_ahead();
    let start_progress = inputs.progress();
    let chunks = Mutex::new(Chunks::new(inputs, pace));
    let output = OrderedOutput::new(output, blank);
    let next_job = |streak| {
        let job = chunks.lock().next_job(streak)?;
        output.wait_for_room(job.ticket, || pace.lead(workers.count())).then_some(job)
    };
    let finish = |job: Job, progress: &Progress, streak: &mut Streak| {
        let _guard = output.stop_on_panic();
        let mut buffer = output.buffer();
        match job.chunk {
            Ok(chunk) => {
                let started = Instant::now();
                match pace {
                    Pace::Quick => answer(&chunk, &mut buffer),
                    Pace::Slow => chunk.one_by_one(|one| answer(one, &mut buffer)),
                }
                streak.add(chunk.len(), started.elapsed());
                buffer.copy(chunk.loose_text());
                progress.add(chunk.records().len());
            }
            Err(error) => buffer.report_input(&error),
        }
        output.submit(job.ticket, buffer);
    };

    let end = |output: OrderedOutput| {
        let mut buffer = output.buffer();
        conclude(&mut buffer);
        output.finish(buffer)
    };

    // Starting threads takes longer than one puzzle does, so wait until there are two.
    while chunks.lock().has_one_record_at_most() {
        match next_job(Streak::default()) {
            Some(job) => finish(job, &Progress::default(), &mut Streak::default()),
            None => return end(output),
        }
    }
    let progress = start_progress();
    workers.on_each(|| {
        let mut streak = Streak::default();
        loop {
            ahead.help(workers.count());
            let Some(job) = next_job(streak) else { return };
            finish(job, &progress, &mut streak);
        }
    })?;
    drop(progress);
    end(output)
}
