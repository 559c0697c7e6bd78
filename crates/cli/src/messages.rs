//! Standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{iter, mem};

use ninebit_formats::{ReadError, printable};
use parking_lot::Mutex;
use unicode_width::UnicodeWidthStr;

use crate::progress;

/// How many messages about the input are shown. The rest are only counted.
const MOST_SHOWN: u64 = 20;

static REPORTED: AtomicU64 = AtomicU64::new(0);
static PROGRAM: Mutex<String> = Mutex::new(String::new());

/// Messages about the input that wait for their turn.
#[derive(Clone, Debug, Default)]
pub struct Messages {
    /// The lines of each message that might be shown.
    kept: Vec<Vec<String>>,
    dropped: u64,
}

impl Messages {
    /// Adds `cause` at a line of `source`. An `error` adds its own place, excerpt and hint.
    pub fn add(
        &mut self,
        source: &str,
        line: Option<u64>,
        cause: impl Display,
        error: Option<&ReadError>,
    ) {
        if self.kept.len() as u64 + REPORTED.load(Relaxed) >= MOST_SHOWN {
            self.dropped += 1;
            return;
        }
        let mut lines = match (error.and_then(|error| error.place.as_ref()), line) {
            (Some(place), _) => {
                let [before, after] = place.excerpt.each_ref().map(|text| text.replace('\t', " "));
                let indent = " ".repeat(printable(&before).width());
                let heading = format!("{source}:{}:{}: {cause}", place.line, place.column);
                vec![heading, format!("  | {before}{after}"), format!("  | {indent}^")]
            }
            (None, Some(line)) => vec![format!("{source}:{line}: {cause}")],
            (None, None) => vec![format!("{source}: {cause}")],
        };
        lines.extend(error.and_then(|error| error.hint).map(|hint| format!("  hint: {hint}")));
        self.kept.push(lines);
    }

    /// Adds a `figure` of several lines under a `heading`.
    pub fn add_figure(&mut self, source: &str, heading: &str, figure: &str) {
        let heading = format!("{source}: {heading}");
        self.kept.push(iter::once(heading).chain(figure.lines().map(String::from)).collect());
    }

    /// Prints the messages as far as the run has room for them, and forgets them.
    pub fn flush(&mut self) {
        for lines in self.kept.drain(..) {
            if REPORTED.fetch_add(1, Relaxed) < MOST_SHOWN {
                lines.into_iter().for_each(print);
            }
        }
        if self.dropped > 0 {
            REPORTED.fetch_add(mem::take(&mut self.dropped), Relaxed);
        }
    }
}

/// Says how many messages were not shown, if any.
pub fn summarize() {
    let total = REPORTED.swap(0, Relaxed);
    if total > MOST_SHOWN {
        say(format_args!("{} more messages not shown, {total} in all", total - MOST_SHOWN));
    }
}

/// Has [`say`] use this name.
pub fn go_by(program: &str) {
    *PROGRAM.lock() = program.to_owned();
}

/// Prints one line, after the name of the program.
pub fn say(message: impl Display) {
    let program = PROGRAM.lock().clone();
    print(format_args!("{program}: {message}"));
}

/// Prints one line.
pub fn print(message: impl Display) {
    let line = format!("{}\n", printable(&message.to_string()));
    // There is nowhere left to report a failure of standard error.
    let _ = progress::hidden_during(|| io::stderr().write_all(line.as_bytes()));
}
