//! Work on other threads, which Ctrl-C can stop.
//!
//! The threads end with each call. A pool's would not survive a fork, and starting them costs some
//! tens of microseconds.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ninebit_core::{CancelToken, Cancelled};
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::outcome::value_error;

/// How often the calling thread lets Python run its signal handlers.
const TICK: Duration = Duration::from_millis(50);

/// How many threads were asked for, if any.
pub type Threads = Option<NonZeroUsize>;

pub fn count(threads: Threads) -> usize {
    threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}

/// What `work` makes of each piece, in order. It does not hold the GIL, and a signal cancels
/// `token`. A piece that is cancelled in any other way is left out.
pub fn map<P, T: Send>(
    py: Python<'_>,
    token: &CancelToken,
    threads: usize,
    pieces: impl ExactSizeIterator<Item = P> + Send,
    work: impl Fn(P) -> Result<T, Cancelled> + Sync,
) -> PyResult<Vec<T>> {
    let (threads, queue) = (threads.min(pieces.len()), Mutex::new(pieces.enumerate()));
    let done = Mutex::new(Vec::new());
    let take = || queue.lock().next().filter(|_| !token.is_cancelled());
    let work_on = || {
        while let Some((place, piece)) = take()
            && let Ok(made) = work(piece)
        {
            done.lock().push((place, made));
        }
    };
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, all_ended) = mpsc::channel::<()>();
            let start = |_| {
                let alive = alive.clone();
                thread::Builder::new()
                    .spawn_scoped(scope, move || (work_on(), drop(alive)))
                    .map(drop)
            };
            let mut result = (0..threads).try_for_each(start).map_err(PyErr::from);
            drop(alive);
            while result.is_ok() && all_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                result = Python::attach(|py| py.check_signals());
            }
            result.inspect_err(|_| token.cancel())
        })
    })?;
    let mut done = done.into_inner();
    done.sort_unstable_by_key(|&(place, _)| place);
    Ok(done.into_iter().map(|(_, made)| made).collect())
}

/// What `work` makes, on one thread.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    token: &CancelToken,
    work: impl Fn() -> Result<T, Cancelled> + Sync,
) -> PyResult<T> {
    map(py, token, 1, 0..1, |_| work())?.pop().ok_or_else(|| value_error(Cancelled))
}
