//! The thread pool, started only when there is work for it.

use std::io;
use std::num::NonZeroUsize;
use std::sync::{Barrier, OnceLock};
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

#[derive(Debug)]
pub struct Workers {
    count: OnceLock<NonZeroUsize>,
    pool: OnceLock<Result<ThreadPool, ThreadPoolBuildError>>,
}

impl Workers {
    /// `count` threads, or one per core.
    pub fn new(count: Option<NonZeroUsize>) -> Self {
        Self { count: count.map(OnceLock::from).unwrap_or_default(), pool: OnceLock::new() }
    }

    pub fn count(&self) -> usize {
        self.count
            .get_or_init(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
            .get()
    }

    /// Runs `work` once on every thread, and waits for all of them.
    pub fn on_each(&self, work: impl Fn() + Sync) -> io::Result<()> {
        if self.count() == 1 {
            work();
            return Ok(());
        }
        // A thread must not start its own `work` in the middle of a task stolen from another's.
        let started = Barrier::new(self.count());
        self.pool()?.broadcast(|_| {
            started.wait();
            work();
        });
        Ok(())
    }

    /// Runs `work` so that its rayon calls use these threads, or `None` if they cannot be started.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Option<T> {
        self.pool().ok().map(|pool| pool.install(work))
    }

    fn pool(&self) -> io::Result<&ThreadPool> {
        let pool =
            self.pool.get_or_init(|| ThreadPoolBuilder::new().num_threads(self.count()).build());
        pool.as_ref().map_err(|error| io::Error::other(format!("cannot start threads: {error}")))
    }
}
