//! `verify`

use std::collections::HashMap;
use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::Page;
use ninebit_candidates::results::{ResultRecord, Status, Tally, VerifyResult};
use ninebit_core::{Solver, Verdict};
use ninebit_formats::{Clues, Column, ReadError, Record, printable};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::proofs::Audit;
use super::searching::{Searching, starts, unless_cancelled, with_found};
use crate::{
    BadRequest, Body, Field, Input, Job, Layout, Needs, Notice, NoticeKind, Pace, Plan, Portion,
    Report, Request, Setting, Shape, Sink,
};

/// So many records of an input show which answers it has.
const SAMPLE_LEN: usize = 2048;

/// A message names no more of a record's columns than this.
const MOST_NAMED: usize = 12;

/// Audit a data set: each puzzle is unique, and its answers are right.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "VerifyOptions"))]
#[serde(default)]
pub struct Verify {
    /// Check only the answer in this CSV column or JSON key.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub answer: Option<String>,

    /// Check explanations instead: the JSON of `explain`, `hint` or `steps`, step by step.
    #[cfg_attr(feature = "clap", arg(long))]
    pub steps: bool,

    /// How to search.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub searching: Searching,
}

/// A [`Verify`] that has been checked.
#[derive(Debug)]
pub struct VerifyJob {
    solver: Solver,
    answer: Option<String>,
    answer_option: String,
    /// For each input, the headings under which its records owe answers.
    expected: HashMap<String, Vec<String>>,
    tally: Mutex<Tally>,
    /// Only if explanations are checked.
    audit: Option<Audit>,
}

impl Request for Verify {
    type Job = VerifyJob;
    const SHAPE: Shape = Shape::Fields;

    fn check(&self, setting: &Setting) -> Result<VerifyJob, BadRequest> {
        let reading = &setting.reading;
        let for_puzzles = [
            ("answer", self.answer.is_some()),
            ("from", reading.from != Layout::Auto),
            ("column", reading.column.is_some()),
            ("position", reading.position),
            ("marks", reading.marks.is_some()),
        ];
        for option in for_puzzles {
            setting.exclude(("steps", self.steps), option)?;
        }
        Ok(VerifyJob {
            solver: self.searching.solver(setting)?,
            answer: self.answer.clone(),
            answer_option: setting.option("answer"),
            expected: HashMap::new(),
            tally: Mutex::default(),
            audit: self.steps.then(|| Audit::new(setting)),
        })
    }
}

impl VerifyJob {
    fn result_of(
        &self,
        record: &Record,
        clues: &Clues,
        verdict: &Verdict,
        expected: &[String],
    ) -> VerifyResult {
        let answers = match &self.answer {
            Some(name) => vec![(
                &**name,
                heading_in(record, name).and_then(|heading| record.answer_in(heading)),
            )],
            None => record.answers(expected),
        };
        let with_cause = |(name, answer): (_, Option<Result<_, ReadError>>)| {
            (name, answer.map(|answer| answer.map_err(|error| error.cause)))
        };
        VerifyResult::of_answers(clues, verdict, answers.into_iter().map(with_cause))
    }

    /// As `records: 3, good: 2, bad: 1, wrong_answer: 1`.
    fn tally(&self) -> String {
        use Status::{
            Conflict, Invalid, Multiple, NoAnswer, None, Unique, Unreadable, WrongAnswer,
        };
        let tally = self.tally.lock();
        let kinds =
            tally.list(&[Invalid, Conflict, None, Multiple, NoAnswer, Unreadable, WrongAnswer]);
        let (records, good) = (tally.total(), tally.count(Unique));
        format!("records: {records}, good: {good}, bad: {}{kinds}", records - good)
    }
}

impl Job for VerifyJob {
    fn plan(&self) -> Plan {
        if self.audit.is_some() {
            return Plan {
                input: Input::Text,
                narrowed_by: "--steps",
                ..Plan::new(Shape::Proofs, &[], Pace::InOrder)
            };
        }
        let input = Input::Records(Needs { columns: true, answers: true, ..Needs::NOTHING });
        Plan {
            input,
            ..Plan::new(Shape::Fields, &["source", "line", "status", "error"], Pace::Quick)
        }
    }

    /// An answer that no sample has is refused, before every record is listed for want of it.
    fn preview(&mut self, samples: &[Portion<'_>]) -> Result<(), BadRequest> {
        let mut readable = Vec::new();
        for sample in samples {
            let records = &sample.records[..sample.records.len().min(SAMPLE_LEN)];
            self.expected.insert(sample.source.to_owned(), Record::expected_answers(records));
            readable.extend(records.iter().filter(|record| record.puzzle.is_ok()));
        }
        let (Some(name), Some(first)) = (&self.answer, readable.first()) else { return Ok(()) };
        if readable.iter().any(|record| heading_in(record, name).is_some()) {
            return Ok(());
        }
        let quoted = |column: &Column| format!("`{}`", column.heading());
        let known: Vec<_> = first.columns().iter().take(MOST_NAMED).map(quoted).collect();
        let known = if known.is_empty() { "nothing".into() } else { known.join(", ") };
        Err(BadRequest::new(format_args!(
            "{}: no column is called `{name}`; beside its puzzle, the first record has {known}",
            self.answer_option
        )))
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let verdicts = unless_cancelled(self.solver.check_batch(starts(portion.records)))?;
        let expected = self.expected.get(portion.source).map_or(&[][..], Vec::as_slice);
        let mut tally = Tally::default();
        for ((number, record), found) in
            portion.numbered().zip(with_found(portion.records, &verdicts))
        {
            let result = match found {
                Ok((clues, verdict)) => self.result_of(record, clues, verdict, expected),
                Err(cause) => VerifyResult::invalid(cause),
            };
            tally.add(result.status);
            let body =
                Located { source: portion.source, line: record.line, result: &result, record };
            sink.take(
                Report::new(number, record, &body)
                    .judged_by(&result)
                    .kept_if(result.error.is_some()),
            )?;
        }
        self.tally.lock().merge(&tally);
        ControlFlow::Continue(())
    }

    fn run_on_text(
        &self,
        source: &str,
        pieces: &mut dyn Iterator<Item = Result<String, ReadError>>,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        match &self.audit {
            Some(audit) => audit.check_input(source, pieces, sink),
            None => ControlFlow::Continue(()),
        }
    }

    fn finish(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        let tally = self.audit.as_ref().map_or_else(|| self.tally(), Audit::tally);
        sink.tell(Notice::new(NoticeKind::Tally, tally));
        ControlFlow::Continue(())
    }
}

/// The heading that `name` stands for. Letter case matters only where two differ in nothing else.
fn heading_in<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    let headings = || record.columns().iter().map(Column::heading);
    (headings().find(|&heading| heading == name))
        .or_else(|| headings().find(|heading| heading.trim().eq_ignore_ascii_case(name)))
}

/// What is wrong with a record, and where that is.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "BadRecord"))]
struct Located<'a> {
    source: &'a str,
    line: u64,
    #[serde(flatten)]
    result: &'a VerifyResult,
    #[serde(skip)]
    record: &'a Record,
}

impl Body for Located<'_> {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        let Self { source, line, result, record } = self;
        let mut text = format!("{source}:{line}: {}", result.error.as_deref().unwrap_or_default());
        if let Some(label) = record.id().or(record.name()) {
            text += &format!(" ({} {})", label.heading(), label.text());
        }
        writeln!(page, "{}", printable(&text))
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        let Self { source, line, result, .. } = self;
        let error = result.error.as_deref().unwrap_or_default();
        add(&[("source", source), ("line", line), ("status", &result.status), ("error", &error)]);
    }
}
