//! Cancels work that takes too long.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Weak};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use ninebit_core::CancelToken;
use parking_lot::Mutex;

/// Each thread's latest piece of work: when it began, and how to stop it.
type Watched = Mutex<HashMap<ThreadId, (Instant, CancelToken)>>;

/// Gives every piece of work the same time, with one thread to watch them all.
#[derive(Debug)]
pub struct Watchdog(Arc<Watched>);

impl Watchdog {
    pub fn start(timeout: Duration) -> io::Result<Self> {
        let watched = Arc::default();
        let weak = Arc::downgrade(&watched);
        thread::Builder::new().spawn(move || watch(&weak, timeout))?;
        Ok(Self(watched))
    }

    /// A token for the work that this thread is about to do, in place of its last.
    pub fn token(&self) -> CancelToken {
        let token = CancelToken::new();
        self.0.lock().insert(thread::current().id(), (Instant::now(), token.clone()));
        token
    }

    /// Whether this thread's latest piece of work has run out of time.
    pub fn has_cancelled(&self) -> bool {
        self.0.lock().get(&thread::current().id()).is_some_and(|(_, token)| token.is_cancelled())
    }
}

/// Work that begins during a nap ends after it, so the nap need never be cut short.
fn watch(watched: &Weak<Watched>, timeout: Duration) {
    while let Some(watched) = watched.upgrade() {
        let mut nap = timeout;
        for (began, token) in watched.lock().values() {
            match timeout.checked_sub(began.elapsed()) {
                Some(left) => nap = nap.min(left),
                None => token.cancel(),
            }
        }
        thread::sleep(nap);
    }
}
