//! Standard error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use unicode_width::UnicodeWidthStr;

use crate::input::Problem;
use crate::progress;

/// How many messages about the input are shown. The rest are only counted.
const MOST_SHOWN: u64 = 20;

static REPORTED: AtomicU64 = AtomicU64::new(0);

/// Messages about the input that wait for their turn.
#[derive(Clone, Debug, Default)]
pub struct Messages {
    /// The lines of each message that might be shown.
    kept: Vec<Vec<String>>,
    dropped: u64,
}

impl Messages {
    /// Adds `cause` at a line of `source`. A `problem` adds its own place, excerpt and hint.
    pub fn add(
        &mut self,
        source: &str,
        line: Option<u64>,
        cause: impl Display,
        problem: Option<&Problem>,
    ) {
        if self.kept.len() as u64 + REPORTED.load(Relaxed) >= MOST_SHOWN {
            self.dropped += 1;
            return;
        }
        let mut lines = match (problem.and_then(|problem| problem.place.as_ref()), line) {
            (Some(place), _) => {
                let [before, after] = place.excerpt.each_ref().map(|text| text.replace('\t', " "));
                let indent = " ".repeat(printable(&before, &[]).width());
                let heading = format!("{source}:{}:{}: {cause}", place.line, place.column);
                vec![heading, format!("  | {before}{after}"), format!("  | {indent}^")]
            }
            (None, Some(line)) => vec![format!("{source}:{line}: {cause}")],
            (None, None) => vec![format!("{source}: {cause}")],
        };
        lines
            .extend(problem.and_then(|problem| problem.hint).map(|hint| format!("  hint: {hint}")));
        self.kept.push(lines);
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
        print(format_args!(
            "ninebit: {} more messages not shown, {total} in all",
            total - MOST_SHOWN
        ));
    }
}

/// Prints one line.
pub fn print(message: impl Display) {
    let line = format!("{}\n", printable(&message.to_string(), &[]));
    // There is nowhere left to report a failure of standard error.
    let _ = progress::hidden_during(|| io::stderr().write_all(line.as_bytes()));
}

/// Whether a terminal would act on `character`, or let it reorder the text.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with its control characters escaped, except those in `allowed`.
pub fn printable<'a>(text: &'a str, allowed: &[char]) -> Cow<'a, str> {
    let is_unsafe = |c: char| is_unprintable(c) && !allowed.contains(&c);
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let show = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}
