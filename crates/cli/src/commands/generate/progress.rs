//! Shows that a long run is alive: a bar on a terminal, and elsewhere a line when puzzles are rare.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::messages;

/// How long a run goes on before it says anything.
const QUIET: Duration = Duration::from_secs(1);

/// From this many attempts for each puzzle, a request counts as unlikely.
const RARE: u64 = 100;

const TEMPLATE: &str = "{elapsed_precise} {wide_bar} {human_pos}/{human_len} puzzles, {msg}";

pub struct Progress {
    total: u64,
    started: Instant,
    is_terminal: bool,
    bar: Option<ProgressBar>,
    /// When a log gets its next line. The gaps double, so that the log stays short.
    next_line: Duration,
}

impl Progress {
    pub fn new(total: u64) -> Self {
        let is_terminal = io::stderr().is_terminal();
        Self { total, started: Instant::now(), is_terminal, bar: None, next_line: QUIET }
    }

    pub fn update(&mut self, written: u64, attempts: u64) {
        let (elapsed, total) = (self.started.elapsed(), self.total);
        if elapsed < self.next_line || written == total {
            return;
        }
        let seconds = elapsed.as_secs_f64();
        let mut outlook = format!("{} attempts", HumanCount(attempts));
        if written > 0 {
            let left = seconds * (total - written) as f64 / written as f64;
            outlook += &format!(", {:.1}/s, about {left:.0} s left", written as f64 / seconds);
        }
        if self.is_terminal {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
                ProgressBar::new(total).with_style(style).with_elapsed(elapsed)
            });
            bar.set_position(written);
            bar.set_message(outlook);
        } else {
            self.next_line = 2 * elapsed;
            if written == 0 || attempts / written >= RARE {
                messages::print(format_args!(
                    "ninebit: {written} of {total} puzzles after {seconds:.0} s, {outlook}"
                ));
            }
        }
    }

    /// Runs `write` with the bar out of the way, if that could share a terminal with it.
    pub fn hidden_while<T>(&self, is_stdout: bool, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if is_stdout && io::stdout().is_terminal() => bar.suspend(write),
            _ => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
