//! `canon`

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use ninebit_core::{Grid, Puzzle, Transform, Verdict, canonical_solution};
use ninebit_formats::Record;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::convert::JustThePuzzle;
use crate::{
    BadRequest, Body, Field, Job, Notice, NoticeKind, Outcome, Pace, Plan, Portion, Refusal,
    Report, Request, Setting, Shape, Sink, View,
};

/// Give the canonical form of each puzzle, or find equivalent puzzles.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CanonOptions"))]
#[serde(default)]
pub struct Canon {
    /// Drop each puzzle that is equivalent to an earlier one.
    #[cfg_attr(feature = "clap", arg(long))]
    pub unique: bool,

    /// Keep only puzzles that are equivalent to one in FILE, or near copies, whose solutions are. FILE
    /// is read with --column, --from and --position too, where they fit it.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub against: Option<PathBuf>,

    /// With --against, keep only the puzzles that match none in FILE.
    #[cfg_attr(feature = "clap", arg(long))]
    pub invert: bool,

    /// With --against, let no near copy count as a match.
    #[cfg_attr(feature = "clap", arg(long))]
    pub exact: bool,
}

/// A [`Canon`] that has been checked.
#[derive(Debug)]
pub struct CanonJob {
    request: Canon,
    setting: Setting,
    others: Others,
    /// The forms of the puzzles that have passed.
    seen: Mutex<HashSet<Key>>,
    has_match: AtomicBool,
}

impl Request for Canon {
    type Job = CanonJob;
    const SHAPE: Shape = Shape::Kept;

    fn check(&self, setting: &Setting) -> Result<CanonJob, BadRequest> {
        setting.require(("invert", self.invert), ("against", self.against.is_some()))?;
        setting.require(("exact", self.exact), ("against", self.against.is_some()))?;
        Ok(CanonJob {
            request: self.clone(),
            setting: setting.clone(),
            others: Others::default(),
            seen: Mutex::default(),
            has_match: false.into(),
        })
    }
}

/// The change that takes the puzzle of `record` to its canonical form.
fn way_to_form(record: &Record) -> Result<Transform, Refusal> {
    Ok(Transform::canonical(&Refusal::unless_puzzle(record)?))
}

/// The canonical form of the puzzle of `record`, and the change that takes it there.
///
/// # Errors
///
/// If it could not be read, pencil marks define it, or its givens clash.
pub fn form_of(record: &Record) -> Result<(Grid, Transform), Refusal> {
    let transform = way_to_form(record)?;
    Ok((transform.grid(&Refusal::unless_givens(record)?), transform))
}

/// The canonical form of the solution of `record`, if its puzzle has just one.
///
/// # Errors
///
/// If it could not be read.
pub fn solution_form_of(record: &Record) -> Result<Option<Puzzle>, Refusal> {
    Ok(match ninebit_core::check(Refusal::unless_read(record)?) {
        Verdict::Unique(solution) => Some(canonical_solution(&solution)),
        _ => None,
    })
}

impl CanonJob {
    fn is_filter(&self) -> bool {
        self.request.unique || self.request.against.is_some()
    }

    fn wants_matches(&self) -> bool {
        self.request.against.is_some() && !self.request.invert
    }

    /// The forms of each record, worked out on every thread.
    fn forms_of_all(&self, records: &[Record]) -> Vec<Result<Forms, Refusal>> {
        let counts_near_copies = self.request.against.is_some() && !self.request.exact;
        self.setting.map(records, |record| {
            let (puzzle, transform) = form_of(record)?;
            let solution = if counts_near_copies { solution_form_of(record)? } else { None };
            Ok(Forms { puzzle, transform, solution: solution.map(|form| key(form.grid())) })
        })
    }

    /// Keeps or drops each puzzle by the forms that were met before it.
    fn filter(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let mut seen = self.seen.lock();
        for ((number, record), forms) in portion.numbered().zip(self.forms_of_all(portion.records))
        {
            let forms = match forms {
                Ok(forms) => forms,
                // What passes a filter must be fit for the next command, so no verdict is kept.
                Err(refusal) => {
                    sink.take(refusal.report(number, record).kept_if(false))?;
                    continue;
                }
            };
            let found = self.others.find(&forms);
            if let Some(found) = found {
                self.has_match.store(true, Ordering::Relaxed);
                self.tell_of_near_copy(record, found, sink);
            }
            let passes = found.is_some() == self.wants_matches()
                && (!self.request.unique || seen.insert(key(&forms.puzzle)));
            let body = Passed { canonical: forms.puzzle, found, transform: forms.transform };
            sink.take(Report::new(number, record, &body).kept_if(passes))?;
        }
        ControlFlow::Continue(())
    }

    fn tell_of_near_copy(&self, record: &Record, found: Match, sink: &mut impl Sink) {
        let (MatchKind::Near, Some(path)) = (found.kind, &self.request.against) else { return };
        // Only a command line has a file name there.
        let place = match self.setting.program {
            Some(_) => format!("{}:{}", path.display(), found.against_line),
            None => format!("line {} of `against`", found.against_line),
        };
        let kind = if self.request.invert {
            NoticeKind::Record(record)
        } else {
            NoticeKind::Aside(record)
        };
        let text =
            format_args!("a near copy of the puzzle at {place}: their solutions are equivalent");
        sink.tell(Notice::new(kind, text));
    }
}

impl Job for CanonJob {
    fn plan(&self) -> Plan {
        if !self.is_filter() {
            let narrowed_by = "without --unique or --against, it";
            return Plan { narrowed_by, ..Plan::new(Shape::Puzzles, &["error"], Pace::Quick) };
        }
        let headings: &[&str] = if self.wants_matches() {
            &["canonical", "against_line", "match"]
        } else {
            &["canonical"]
        };
        Plan { is_filter: true, ..Plan::new(Shape::Kept, headings, Pace::InOrder) }
    }

    fn references(&self) -> &[PathBuf] {
        self.request.against.as_slice()
    }

    fn refer(&mut self, portion: Portion<'_>, sink: &mut impl Sink) {
        for (record, forms) in portion.records.iter().zip(self.forms_of_all(portion.records)) {
            match forms {
                Ok(forms) => self.others.add(&forms, record.line),
                Err(refusal) => sink.tell(refusal.notice(record)),
            }
        }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        if self.is_filter() {
            return self.filter(portion, sink);
        }
        portion.numbered().try_for_each(|(number, record)| match way_to_form(record) {
            Ok(transform) => sink.take(Report::new(
                number,
                &record.transformed(&transform),
                &Moved { transform },
            )),
            Err(refusal) => sink.take(refusal.report(number, record)),
        })
    }

    fn finish(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        let has_failed = self.wants_matches() && !self.has_match.load(Ordering::Relaxed);
        let outcome = if has_failed { Outcome::Negative } else { Outcome::Success };
        sink.take(Report::of_run(&JustThePuzzle {}).raised_to(outcome).kept_if(false))
    }
}

/// A form with two cells to a byte. Unlike a hash, it cannot confuse two puzzles.
pub(super) type Key = [u8; 41];

pub(super) fn key(form: &Grid) -> Key {
    let mut key = [0; 41];
    for (byte, pair) in key.iter_mut().zip(form.values().chunks(2)) {
        *byte = pair[0] << 4 | pair[pair.len() - 1];
    }
    key
}

/// The forms by which a puzzle is compared.
struct Forms {
    puzzle: Grid,
    transform: Transform,
    /// Only if near copies count, and the puzzle has one solution.
    solution: Option<Key>,
}

/// The line on which each form first stands in the other input.
#[derive(Debug, Default)]
struct Others {
    puzzles: HashMap<Key, u64>,
    solutions: HashMap<Key, u64>,
}

impl Others {
    fn add(&mut self, forms: &Forms, line: u64) {
        self.puzzles.entry(key(&forms.puzzle)).or_insert(line);
        if let Some(solution) = forms.solution {
            self.solutions.entry(solution).or_insert(line);
        }
    }

    fn find(&self, forms: &Forms) -> Option<Match> {
        if let Some(&against_line) = self.puzzles.get(&key(&forms.puzzle)) {
            return Some(Match { against_line, kind: MatchKind::Exact });
        }
        let &against_line = self.solutions.get(&forms.solution?)?;
        Some(Match { against_line, kind: MatchKind::Near })
    }
}

/// The first puzzle of the other input that a puzzle is like.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Match {
    against_line: u64,
    #[serde(rename = "match")]
    kind: MatchKind,
}

/// In a `near` match, only the solutions are equivalent.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
enum MatchKind {
    Exact,
    Near,
}

/// What takes a puzzle to its form.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CanonResult"))]
struct Moved {
    transform: Transform,
}

impl Body for Moved {
    #[inline]
    fn view(&self) -> View<'_> {
        View::Givens(None)
    }
}

/// What a filter says of a puzzle that passes.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CanonFilterResult"))]
struct Passed {
    canonical: Grid,
    #[serde(flatten)]
    found: Option<Match>,
    transform: Transform,
}

impl Body for Passed {
    #[inline]
    fn view(&self) -> View<'_> {
        View::Givens(None)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        let Some(Match { against_line, kind }) = self.found else {
            return add(&[("canonical", &self.canonical)]);
        };
        let kind = match kind {
            MatchKind::Exact => "exact",
            MatchKind::Near => "near",
        };
        add(&[("canonical", &self.canonical), ("against_line", &against_line), ("match", &kind)]);
    }
}
