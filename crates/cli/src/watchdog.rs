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

/// Reads a `--timeout`: seconds, or a number with `ms`, `s`, `m` or `h`.
pub fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];
    let with_unit = units.iter().find_map(|&(unit, size)| Some((text.strip_suffix(unit)?, size)));
    let (number, size) = with_unit.unwrap_or((text, 1.0));
    (number.parse::<f64>().ok())
        .and_then(|number| Duration::try_from_secs_f64(number * size).ok())
        .filter(|timeout| !timeout.is_zero())
        .ok_or("expected a time above zero, such as 10, 0.5, 200ms or 2m")
}
