//! What ends a run before it has all its puzzles.

use std::fmt;
use std::time::{Duration, Instant};

use crate::signals::{self, Grace};
use ninebit_jobs::Outcome;

#[derive(Clone, Copy, Debug)]
pub enum Stop {
    TimedOut,
    Signal,
    /// The threads could not start, or one of them panicked.
    WorkersEnded,
}

pub struct Stopper {
    deadline: Option<Instant>,
    _grace: Grace,
}

impl Stopper {
    /// While this lives, a signal that is caught only asks to stop, however often it comes:
    /// `timeout` sends it twice.
    pub fn start(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|time| Instant::now().checked_add(time));
        Self { deadline, _grace: Grace::begin() }
    }

    pub fn reason(&self) -> Option<Stop> {
        if signals::received() {
            return Some(Stop::Signal);
        }
        self.deadline.filter(|&deadline| Instant::now() >= deadline).map(|_| Stop::TimedOut)
    }
}

impl Stop {
    pub fn outcome(self) -> Outcome {
        match self {
            // The signal ends the process before it comes to an exit code.
            Self::TimedOut | Self::Signal => Outcome::Negative,
            Self::WorkersEnded => Outcome::Failure,
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, Self::TimedOut) { "out of time" } else { "stopped" })
    }
}
