//! Puts answers back in input order.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::output::{Answers, Output};
use crate::status::Status;

pub struct OrderedOutput {
    state: Mutex<State>,
    advanced: Condvar,
}

struct State {
    out: Output,
    /// The ticket to be written next.
    due: usize,
    early: BTreeMap<usize, Answers>,
    /// The error that ended the output, if any.
    result: io::Result<()>,
}

impl OrderedOutput {
    pub fn new(out: Output) -> Self {
        let state = State { out, due: 0, early: BTreeMap::new(), result: Ok(()) };
        Self { state: Mutex::new(state), advanced: Condvar::new() }
    }

    /// Waits until `ticket` is less than `lead` ahead of the output. False if the output has ended.
    pub fn wait_for_room(&self, ticket: usize, lead: impl Fn() -> usize) -> bool {
        let must_wait = |state: &mut State| {
            state.result.is_ok() && ticket > state.due && ticket - state.due >= lead()
        };
        let state = self.advanced.wait_while(self.lock(), must_wait);
        state.unwrap_or_else(PoisonError::into_inner).result.is_ok()
    }

    /// Takes the answers for `ticket`, and writes all that are now due.
    pub fn submit(&self, ticket: usize, answers: Answers) {
        let state = &mut *self.lock();
        state.early.insert(ticket, answers);
        while state.result.is_ok()
            && let Some(mut answers) = state.early.remove(&state.due)
        {
            state.result = state.out.write(&mut answers);
            state.due += 1;
        }
        self.advanced.notify_all();
    }

    /// A guard that keeps the other workers from waiting for ever on one that panicked.
    pub fn stop_on_panic(&self) -> impl Drop {
        struct Guard<'a>(&'a OrderedOutput);

        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                if thread::panicking() {
                    self.0.lock().result = Err(io::Error::other("a worker panicked"));
                    self.0.advanced.notify_all();
                }
            }
        }
        Guard(self)
    }

    /// Writes `last` after all the others.
    pub fn finish(self, mut last: Answers) -> io::Result<Status> {
        let mut state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.result?;
        state.out.write(&mut last)?;
        state.out.finish()
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
