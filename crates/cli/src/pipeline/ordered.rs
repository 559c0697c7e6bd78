//! Puts answers back in input order.

use std::collections::BTreeMap;
use std::io;
use std::thread;

use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::output::{Output, OutputBuffer};

/// How much text may wait for its turn before the workers do, and how much room is kept for reuse.
/// One answer can take megabytes, so their number alone is no bound.
const MOST_BYTES: usize = 16 << 20;

pub struct OrderedOutput {
    /// Apart from the state, so that a slow write keeps no other worker from handing in.
    out: Mutex<Output>,
    state: Mutex<State>,
    advanced: Condvar,
}

struct State {
    /// The ticket that is being written, or is to be written next.
    due: usize,
    early: BTreeMap<usize, OutputBuffer>,
    early_bytes: usize,
    /// Buffers that have been written, kept for their memory.
    spare: Vec<OutputBuffer>,
    spare_bytes: usize,
    /// The error that ended the output, if any.
    result: io::Result<()>,
}

impl OrderedOutput {
    pub fn new(out: Output) -> Self {
        let state = State {
            due: 0,
            early: BTreeMap::new(),
            early_bytes: 0,
            spare: Vec::new(),
            spare_bytes: 0,
            result: Ok(()),
        };
        Self { out: Mutex::new(out), state: Mutex::new(state), advanced: Condvar::new() }
    }

    /// An empty buffer.
    pub fn buffer(&self) -> OutputBuffer {
        let mut state = self.state.lock();
        let buffer = state.spare.pop().unwrap_or_default();
        state.spare_bytes -= buffer.text.capacity();
        buffer
    }

    /// Waits until `ticket` is less than `lead` ahead of the output, and little text is waiting.
    /// False if the output has ended.
    pub fn wait_for_room(&self, ticket: usize, lead: impl Fn() -> usize) -> bool {
        let must_wait = |state: &mut State| {
            state.result.is_ok()
                && ticket > state.due
                && (ticket - state.due >= lead() || state.early_bytes > MOST_BYTES)
        };
        let mut state = self.state.lock();
        self.advanced.wait_while(&mut state, must_wait);
        state.result.is_ok()
    }

    /// Takes the answers for `ticket`. Whoever brings those that are due writes all that follow on.
    pub fn submit(&self, ticket: usize, buffer: OutputBuffer) {
        let mut state = self.state.lock();
        state.early_bytes += buffer.text.capacity();
        state.early.insert(ticket, buffer);
        while state.result.is_ok()
            && let due = state.due
            && let Some(mut buffer) = state.early.remove(&due)
        {
            let bytes = buffer.text.capacity();
            state.early_bytes -= bytes;
            let result = MutexGuard::unlocked(&mut state, || self.out.lock().write(&mut buffer));
            if state.spare_bytes + bytes <= MOST_BYTES {
                state.spare_bytes += bytes;
                state.spare.push(buffer);
            }
            state.due += 1;
            if result.is_err() {
                state.result = result;
            }
            self.advanced.notify_all();
        }
    }

    /// A guard that keeps the other workers from waiting for ever on one that panicked.
    pub fn stop_on_panic(&self) -> impl Drop {
        struct Guard<'a>(&'a OrderedOutput);

        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                if thread::panicking() {
                    self.0.state.lock().result = Err(io::Error::other("a worker panicked"));
                    self.0.advanced.notify_all();
                }
            }
        }
        Guard(self)
    }

    /// The output, or the error that ended it.
    pub fn into_inner(self) -> io::Result<Output> {
        self.state.into_inner().result?;
        Ok(self.out.into_inner())
    }
}
