//! Shows that a long run is alive: a bar on a terminal, and elsewhere a line when puzzles are rare.

use std::time::{Duration, Instant};

use crate::messages;
use crate::progress::Progress;

/// From this many attempts for each puzzle, a request counts as unlikely.
const RARE: u64 = 100;

pub struct Headway {
    total: u64,
    written: u64,
    bar: Progress,
    started: Instant,
    /// When a log gets its next line. The gaps double, so that the log stays short.
    next_line: Duration,
}

impl Headway {
    pub fn new(total: u64) -> Self {
        let bar = Progress::start(move || Some(total));
        Self { total, written: 0, bar, started: Instant::now(), next_line: Duration::from_secs(1) }
    }

    pub fn update(&mut self, written: u64, attempts: u64) {
        self.bar.add((written - self.written) as usize);
        self.written = written;
        let elapsed = self.started.elapsed();
        if self.bar.note(|| format!("{attempts} attempts")) || elapsed < self.next_line {
            return;
        }
        self.next_line = 2 * elapsed;
        if written < self.total && attempts >= RARE * written {
            messages::say(format_args!(
                "{written} of {} puzzles after {} s and {attempts} attempts",
                self.total,
                elapsed.as_secs()
            ));
        }
    }
}
