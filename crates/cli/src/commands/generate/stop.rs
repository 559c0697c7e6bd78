//! What ends a run before it has all its puzzles.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fmt, io};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::exit::Exit;

#[derive(Clone, Copy, Debug)]
pub enum Stop {
    TimedOut,
    Signal(u8),
    /// The threads could not start, or one of them panicked.
    WorkersEnded,
}

pub struct Stopper {
    deadline: Option<Instant>,
    /// 0 until there has been one.
    signal: Arc<AtomicUsize>,
}

impl Stopper {
    /// From now on Ctrl-C only asks to stop, however often it comes: `timeout` sends it twice.
    pub fn start(timeout: Option<Duration>) -> io::Result<Self> {
        let signal = Arc::default();
        for number in [SIGINT, SIGTERM] {
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { deadline: timeout.and_then(|time| Instant::now().checked_add(time)), signal })
    }

    pub fn reason(&self) -> Option<Stop> {
        match self.signal.load(Relaxed) {
            0 => {
                self.deadline.filter(|&deadline| Instant::now() >= deadline).map(|_| Stop::TimedOut)
            }
            number => Some(Stop::Signal(number as u8)),
        }
    }
}

impl Stop {
    pub fn exit(self) -> Exit {
        match self {
            Self::TimedOut => Exit::Negative,
            Self::Signal(number) => Exit::Signal(number),
            Self::WorkersEnded => Exit::Failure,
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, Self::TimedOut) { "out of time" } else { "stopped" })
    }
}
