//! Standard error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::input::Record;

/// How many messages about the input are shown. The rest are only counted.
const MOST_SHOWN: u64 = 20;

static REPORTED: AtomicU64 = AtomicU64::new(0);

/// A message about the input, as the lines to print.
#[derive(Clone, Debug)]
pub struct Message(Vec<String>);

impl Message {
    pub fn plain(text: impl Display) -> Self {
        Self(vec![text.to_string()])
    }

    pub fn about(source: &str, record: &Record, cause: impl Display) -> Self {
        Self::plain(format_args!("{source}:{}: {cause}", record.line))
    }
}

/// Prints a message about the input, unless too many have been printed.
pub fn report(message: Message) {
    if REPORTED.fetch_add(1, Relaxed) < MOST_SHOWN {
        message.0.into_iter().for_each(print);
    }
}

/// Says how many messages were not shown, if any.
pub fn summarize() {
    let total = REPORTED.swap(0, Relaxed);
    if total > MOST_SHOWN {
        print(format_args!("ninebit: {} more not shown, {total} in all", total - MOST_SHOWN));
    }
}

/// Prints one line.
pub fn print(message: impl Display) {
    let line = format!("{}\n", printable(&message.to_string(), &[]));
    // There is nowhere left to report a failure of standard error.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// `text` with its control characters escaped, except those in `allowed`.
pub fn printable<'a>(text: &'a str, allowed: &[char]) -> Cow<'a, str> {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_unsafe = |c: char| (c.is_control() || reorders(c)) && !allowed.contains(&c);
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let show = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}
