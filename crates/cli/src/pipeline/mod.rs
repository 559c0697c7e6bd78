//! Answers records on every core, and writes the answers in input order.
//!
//! There is no reading or writing thread. Each worker takes the next chunk, answers it, and writes
//! whatever is now due. So memory stays flat, and no answer waits for more input.

mod chunks;
mod ordered;
mod workers;

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use crate::input::{Reader, Record};
use crate::status::Status;
pub use chunks::{Chunk, Pace};
use chunks::{Chunks, Job};
use ordered::OrderedOutput;
pub use workers::Workers;

/// What a command has to say about one chunk.
#[derive(Debug, Default)]
pub struct Answers {
    /// For standard output.
    pub text: Vec<u8>,
    messages: Vec<String>,
    status: Status,
}

impl Answers {
    /// Lets `write!` add to the text, which cannot fail.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.text.write_fmt(arguments).expect("memory takes any text");
    }

    /// Adds `value` as one line of JSON.
    pub fn json_line(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.text, value).expect("our output has only string keys");
        self.text.push(b'\n');
    }

    /// Adds a message about `record` for standard error.
    pub fn report(&mut self, chunk: &Chunk, record: &Record, cause: impl Display) {
        self.messages.push(format!("{}:{}: {cause}", chunk.source(), record.line));
    }

    /// Makes the exit code at least `status`.
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Prints the text and the messages, and forgets them.
    pub fn flush(&mut self, out: &mut impl Write) -> io::Result<Status> {
        self.messages.drain(..).for_each(crate::messages::print);
        out.write_all(&self.text)?;
        self.text.clear();
        out.flush()?;
        Ok(self.status)
    }
}

/// Has `answer` deal with every record, and returns the highest status that it raised.
pub fn run(
    reader: Reader,
    workers: &Workers,
    pace: Pace,
    answer: impl Fn(&Chunk, &mut Answers) + Sync,
) -> io::Result<Status> {
    let chunks = Mutex::new(Chunks::new(reader, pace));
    let lock_chunks = || chunks.lock().unwrap_or_else(PoisonError::into_inner);
    let output = OrderedOutput::new(io::stdout());
    let next_job = || {
        let job = lock_chunks().next()?;
        output.wait_for_room(job.ticket, || pace.lead(workers.count())).then_some(job)
    };
    let finish = |job: Job| {
        let _guard = output.stop_on_panic();
        let mut answers = Answers::default();
        match job.chunk {
            Ok(chunk) => answer(&chunk, &mut answers),
            Err(error) => {
                answers.messages.push(error.to_string());
                answers.raise(Status::Failure);
            }
        }
        output.submit(job.ticket, answers);
    };

    // Starting threads takes longer than one puzzle does, so wait until there are two.
    while lock_chunks().has_one_record_at_most() {
        match next_job() {
            Some(job) => finish(job),
            None => return output.finish(),
        }
    }
    workers.on_each(|| std::iter::from_fn(next_job).for_each(finish))?;
    output.finish()
}
