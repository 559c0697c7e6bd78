//! Puts answers back in input order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Answers;
use crate::status::Status;

pub struct OrderedOutput<W> {
    state: Mutex<State<W>>,
    advanced: Condvar,
}

struct State<W> {
    out: W,
    /// The ticket to be written next.
    due: usize,
    early: BTreeMap<usize, Answers>,
    /// The highest status so far, or the error that ended the output.
    result: io::Result<Status>,
}

impl<W: Write> OrderedOutput<W> {
    pub fn new(out: W) -> Self {
        let state = State { out, due: 0, early: BTreeMap::new(), result: Ok(Status::Success) };
        Self { state: Mutex::new(state), advanced: Condvar::new() }
    }

    /// Waits until `ticket` is less than `lead` ahead of the output. False if the output has ended.
    pub fn wait_for_room(&self, ticket: usize, lead: impl Fn() -> usize) -> bool {
        let must_wait = |state: &mut State<W>| {
            state.result.is_ok() && ticket > state.due && ticket - state.due >= lead()
        };
        let state = self.advanced.wait_while(self.lock(), must_wait);
        state.unwrap_or_else(PoisonError::into_inner).result.is_ok()
    }

    /// Takes the answers for `ticket`, and writes all that are now due.
    pub fn submit(&self, ticket: usize, answers: Answers) {
        let state = &mut *self.lock();
        state.early.insert(ticket, answers);
        while let Ok(so_far) = state.result
            && let Some(mut answers) = state.early.remove(&state.due)
        {
            state.result = answers.flush(&mut state.out).map(|status| status.max(so_far));
            state.due += 1;
        }
        self.advanced.notify_all();
    }

    /// A guard that keeps the other workers from waiting for ever on one that panicked.
    pub fn stop_on_panic(&self) -> impl Drop {
        struct Guard<'a, W: Write>(&'a OrderedOutput<W>);

        impl<W: Write> Drop for Guard<'_, W> {
            fn drop(&mut self) {
                if thread::panicking() {
                    self.0.lock().result = Err(io::Error::other("a worker panicked"));
                    self.0.advanced.notify_all();
                }
            }
        }
        Guard(self)
    }

    pub fn finish(self) -> io::Result<Status> {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner).result
    }

    fn lock(&self) -> MutexGuard<'_, State<W>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
