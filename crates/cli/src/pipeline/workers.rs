//! The thread pool, started only when there is work for it.

use std::io;
use std::num::NonZeroUsize;
use std::sync::{Arc, Barrier, OnceLock};
use std::thread;

use clap::Args;
use ninebit_jobs::Threads;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

#[derive(Debug, Args)]
pub struct ThreadArgs {
    /// Use N threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn workers(&self) -> Arc<Workers> {
        let count = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        Arc::new(Workers {
            count: count.map(OnceLock::from).unwrap_or_default(),
            pool: OnceLock::new(),
        })
    }
}

#[derive(Debug)]
pub struct Workers {
    count: OnceLock<NonZeroUsize>,
    pool: OnceLock<Result<ThreadPool, ThreadPoolBuildError>>,
}

impl Workers {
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

    fn pool(&self) -> io::Result<&ThreadPool> {
        let pool =
            self.pool.get_or_init(|| ThreadPoolBuilder::new().num_threads(self.count()).build());
        pool.as_ref().map_err(|error| io::Error::other(format!("cannot start threads: {error}")))
    }
}

impl Threads for Workers {
    fn count(&self) -> usize {
        self.count
            .get_or_init(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
            .get()
    }

    fn install(&self, work: &mut (dyn FnMut() + Send)) {
        if let Ok(pool) = self.pool() {
            pool.install(work);
        }
    }
}
