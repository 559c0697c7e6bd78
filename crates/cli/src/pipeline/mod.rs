//! Answers records on every core, and writes the answers in input order.
//!
//! There is no reading or writing thread. Each worker takes the next chunk, answers it, and writes
//! whatever is now due. So memory stays flat, and no answer waits for more input.

mod chunks;
mod ordered;
mod sequential;
mod workers;

use std::io;

use parking_lot::Mutex;

use crate::chunk::Chunk;
use crate::input::Reader;
use crate::output::{Answers, Output};
use crate::progress::Progress;
use crate::status::Status;
pub use chunks::Pace;
use chunks::{Chunks, Job};
use ordered::OrderedOutput;
pub use sequential::{for_each_chunk, map_shared, whole_chunks};
pub use workers::Workers;

/// Has `answer` deal with every record, and returns the highest status that it raised.
pub fn run(
    reader: Reader,
    output: Output,
    workers: &Workers,
    pace: Pace,
    answer: impl Fn(&Chunk, &mut Answers) + Sync,
) -> io::Result<Status> {
    run_then(reader, output, workers, pace, answer, |_| {})
}

/// [`run`], with `conclude` adding to the output after the last record.
pub fn run_then(
    mut reader: Reader,
    mut output: Output,
    workers: &Workers,
    pace: Pace,
    answer: impl Fn(&Chunk, &mut Answers) + Sync,
    conclude: impl FnOnce(&mut Answers),
) -> io::Result<Status> {
    let blank = output.begin(Some(&mut reader))?;
    let ahead = reader.read_ahead();
    let start_progress = deferred_progress(&reader);
    let chunks = Mutex::new(Chunks::new(reader, pace));
    let output = OrderedOutput::new(output, blank);
    let next_job = || {
        let job = chunks.lock().next()?;
        output.wait_for_room(job.ticket, || pace.lead(workers.count())).then_some(job)
    };
    let finish = |job: Job, progress: &Progress| {
        let _guard = output.stop_on_panic();
        let mut answers = output.answers();
        match job.chunk {
            Ok(chunk) => {
                answer(&chunk, &mut answers);
                progress.add(chunk.records().len());
            }
            Err(error) => answers.report_source(&error),
        }
        output.submit(job.ticket, answers);
    };

    let end = |output: OrderedOutput| {
        let mut answers = output.answers();
        conclude(&mut answers);
        output.finish(answers)
    };

    // Starting threads takes longer than one puzzle does, so wait until there are two.
    while chunks.lock().has_one_record_at_most() {
        match next_job() {
            Some(job) => finish(job, &Progress::default()),
            None => return end(output),
        }
    }
    let next_job = || {
        ahead.help(workers.count());
        next_job()
    };
    let progress = start_progress();
    workers.on_each(|| std::iter::from_fn(next_job).for_each(|job| finish(job, &progress)))?;
    drop(progress);
    end(output)
}

/// Returns what starts the progress bar for `reader`. There is none while someone is typing.
fn deferred_progress(reader: &Reader) -> impl FnOnce() -> Progress + use<> {
    let counter = (!reader.is_interactive()).then(|| reader.counter());
    || counter.map(Progress::start).unwrap_or_default()
}
