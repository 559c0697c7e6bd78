//! `verify` with `steps`, which checks the JSON of explanations.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::mem;
use std::ops::ControlFlow;

use ninebit_candidates::Page;
use ninebit_candidates::results::{CheckResult, Standing, StatedExplanation};
use ninebit_formats::{ReadError, printable};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::{Body, Notice, Outcome, Report, Setting, Sink};

/// The most MiB of one explanation.
const LARGEST: usize = 256;

/// Checks explanations, and keeps their tally.
#[derive(Debug)]
pub struct Audit {
    counts: Mutex<Counts>,
    /// The command whose JSON is expected, for a message.
    explain: String,
}

#[derive(Debug, Default)]
struct Counts {
    standings: BTreeMap<Standing, usize>,
    /// How many steps the good explanations have.
    steps: usize,
}

impl Audit {
    pub fn new(setting: &Setting) -> Self {
        Self { counts: Mutex::default(), explain: setting.command("explain") }
    }

    /// Reports each explanation in one input that is not good.
    pub fn check_input(
        &self,
        source: &str,
        pieces: impl Iterator<Item = Result<String, ReadError>>,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let (mut objects, mut is_empty) = (Objects { pieces, line: 1, next: String::new() }, true);
        loop {
            match objects.next() {
                Ok(Some((line, text))) => self.check(source, line, &text, sink)?,
                Ok(None) if is_empty => return unreadable(source, "no explanation found", sink),
                Ok(None) => return ControlFlow::Continue(()),
                Err(error) => return unreadable(source, error, sink),
            }
            is_empty = false;
        }
    }

    /// As `explanations: 3, good: 2, bad: 1, steps proven: 90`.
    pub fn tally(&self) -> String {
        let Counts { standings, steps } = &mut *self.counts.lock();
        for always_named in [Standing::Good, Standing::Bad] {
            standings.entry(always_named).or_default();
        }
        let total: usize = standings.values().sum();
        let counts: String =
            standings.iter().map(|(standing, count)| format!("{standing}: {count}, ")).collect();
        format!("explanations: {total}, {counts}steps proven: {steps}")
    }

    fn check(
        &self,
        source: &str,
        line: usize,
        text: &str,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let stated: StatedExplanation<&RawValue> = match serde_json::from_str(text.trim_end()) {
            Ok(stated) => stated,
            Err(error) => {
                let place =
                    format!("{source}:{}:{}", line + error.line().max(1) - 1, error.column());
                return unreadable(
                    &place,
                    format_args!("not the JSON of {}: {}", self.explain, cause(&error)),
                    sink,
                );
            }
        };
        let result =
            stated.check(|step| serde_json::from_str(step.get()).map_err(|error| cause(&error)));
        let is_good = result.status == Standing::Good;
        let mut counts = self.counts.lock();
        *counts.standings.entry(result.status).or_default() += 1;
        if is_good {
            counts.steps += result.steps;
        }
        let outcome = if result.passes() { Outcome::Success } else { Outcome::Negative };
        sink.take(
            Report::of_run(&Located { source, line, result }).raised_to(outcome).kept_if(!is_good),
        )
    }
}

fn unreadable(place: &str, why: impl Display, sink: &mut impl Sink) -> ControlFlow<()> {
    sink.tell(Notice::unreadable(place, &ReadError::new(why)));
    ControlFlow::Continue(())
}

#[derive(Serialize)]
struct Located<'a> {
    source: &'a str,
    line: usize,
    #[serde(flatten)]
    result: CheckResult,
}

impl Body for Located<'_> {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        let Self { source, line, result } = self;
        writeln!(page, "{}", printable(&format!("{source}:{line}: {result}")))
    }
}

/// The message without its place, which counts from the start of the part that was read.
fn cause(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

/// Cuts JSON where a line starts with `{`, so that one broken object costs no other. That suits JSON
/// Lines, and objects that are indented.
struct Objects<Pieces> {
    pieces: Pieces,
    /// The number of the line on which the next object starts, and what has been read of that.
    line: usize,
    next: String,
}

impl<Pieces: Iterator<Item = Result<String, ReadError>>> Objects<Pieces> {
    /// The next object, after the number of its first line.
    fn next(&mut self) -> Result<Option<(usize, String)>, ReadError> {
        let mut text = mem::take(&mut self.next);
        for piece in self.pieces.by_ref() {
            let piece = piece?;
            if text.trim_start().is_empty() {
                self.line += text.matches('\n').count();
                text = piece;
            } else if piece.starts_with('{') && text.ends_with('\n') {
                self.next = piece;
                break;
            } else if text.len() + piece.len() > LARGEST << 20 {
                return Err(ReadError::new(format_args!(
                    "an explanation is larger than {LARGEST} MiB"
                )));
            } else {
                text += &piece;
            }
        }
        let first_line = self.line;
        self.line += text.matches('\n').count();
        Ok((!text.trim().is_empty()).then_some((first_line, text)))
    }
}
