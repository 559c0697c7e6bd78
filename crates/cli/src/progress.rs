//! The progress bar of a long run. It appears only on a terminal, and only after a second.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{
    HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle,
};
use parking_lot::Mutex;

const DELAY: Duration = Duration::from_secs(1);
const WITH_TOTAL: &str = "{wide_bar} {human_pos}/{human_len} puzzles, {rate}{left}{msg}";
const WITHOUT_TOTAL: &str = "{human_pos} puzzles, {rate}, {elapsed} so far";

/// The bar that is on the screen, which other output must step around.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Counts finished puzzles. The bar goes when this is dropped.
#[derive(Default)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// `total` says how many puzzles there will be, if it can. It may take its time, since it runs
    /// on another thread and only if the bar appears.
    pub fn start(total: impl FnOnce() -> Option<u64> + Send + 'static) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        let progress = Self(Some(bar.clone()));
        // A run can do without its bar, if no thread can be had.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(DELAY);
            if show(&bar)
                && let Some(total) = total()
            {
                bar.set_length(total);
                bar.set_style(style(WITH_TOTAL));
            }
        });
        progress
    }

    pub fn add(&self, puzzles: usize) {
        if let Some(bar) = &self.0 {
            bar.inc(puzzles as u64);
        }
    }

    /// Ends the line of a bar that has a total with `note`. False if there is no terminal for it.
    pub fn note(&self, note: impl FnOnce() -> String) -> bool {
        self.0.as_ref().map(|bar| bar.set_message(format!(", {}", note()))).is_some()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.0 {
            let mut shown = SHOWN.lock();
            bar.finish_and_clear();
            *shown = None;
        }
    }
}

/// Takes the bar off the screen while `print` writes to the terminal.
pub fn hidden_during<T>(print: impl FnOnce() -> T) -> T {
    match &*SHOWN.lock() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Puts `bar` on the screen, unless its run is over.
fn show(bar: &ProgressBar) -> bool {
    let mut shown = SHOWN.lock();
    if !bar.is_finished() {
        bar.set_style(style(WITHOUT_TOTAL));
        bar.set_draw_target(ProgressDrawTarget::stderr());
        bar.enable_steady_tick(Duration::from_millis(200));
        *shown = Some(bar.clone());
    }
    shown.is_some()
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    let style = style.with_key("left", |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        // Until the first puzzle there is nothing to go by.
        if state.pos() > 0 {
            let _ = write!(out, ", {:#} left", HumanDuration(state.eta()));
        }
    });
    style.with_key("rate", |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = match state.per_sec() {
            rate @ ..100.0 => write!(out, "{rate:.2} a second"),
            rate => write!(out, "{} a second", HumanCount(rate as u64)),
        };
    })
}
