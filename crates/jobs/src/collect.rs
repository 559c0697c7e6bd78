//! Any job by its name, on input that is in memory, with its reports gathered as JSON.

use std::collections::HashMap;
use std::mem;
use std::ops::ControlFlow;
use std::path::Path;

use ninebit_formats::{ReadError, Record, read_text, write_json, write_json_record};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::commands::*;
use crate::{
    BadRequest, Body, Input, Job, Needs, Notice, NoticeKind, Outcome, Pace, Portion, Report,
    Request, Setting, Sink, request_from_json,
};

/// What the input is called, where a report names its source.
const SOURCE: &str = "<input>";

/// So many puzzles of a quick job keep the SIMD lanes full.
const QUICK_PORTION: usize = 4096;

/// The bytes that a job reads.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Inputs {
    /// The puzzles to work on, in any format.
    pub main: Vec<u8>,
    /// What an option such as `against` or `exclude` may name. A name that is not here is taken for
    /// the text of the puzzles themselves.
    pub named: HashMap<String, Vec<u8>>,
}

impl Inputs {
    /// Just the puzzles to work on.
    pub fn of(main: impl Into<Vec<u8>>) -> Self {
        Self { main: main.into(), named: HashMap::new() }
    }

    fn bytes_of<'a>(&'a self, name: &'a Path) -> &'a [u8] {
        match name.to_str().and_then(|name| self.named.get(name)) {
            Some(bytes) => bytes,
            None => name.as_os_str().as_encoded_bytes(),
        }
    }
}

/// All that a job has said.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// Each line that the command prints with `--format json`.
    pub results: Vec<Box<RawValue>>,
    /// What the command prints on standard error.
    pub messages: Vec<Message>,
    /// What the command's exit code stands for.
    pub outcome: Outcome,
    /// The seed that was drawn, if the job needs one and none was given.
    pub seed: Option<u64>,
}

/// A message beside the results of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Message {
    /// The line of the puzzle that it is about, if it is about one.
    pub line: Option<u64>,
    /// The message.
    pub text: String,
}

/// Does the job that the command line calls `name`, with the [`options`](request_from_json) in an
/// object of JSON.
///
/// # Errors
///
/// If there is no such job, or the options do not suit it. Input that cannot be read is no error: it
/// gets a message, and the outcome is a failure.
pub fn run(
    name: &str,
    options: &str,
    inputs: &Inputs,
    setting: Setting,
) -> Result<Run, BadRequest> {
    let run = match name {
        "solve" => run_all::<Solve>,
        "count" => run_all::<Count>,
        "candidates" => run_all::<Candidates>,
        "rate" => run_all::<Rate>,
        "explain" => run_all::<Explain>,
        "hint" => run_all::<Hint>,
        "steps" => run_all::<Steps>,
        "techniques" => run_all::<Techniques>,
        "learn" => run_all::<Learn>,
        "generate" => run_all::<Generate>,
        "minimize" => run_all::<Minimize>,
        "canon" => run_all::<Canon>,
        "shuffle" => run_all::<Shuffle>,
        "nearby" => run_all::<Nearby>,
        "analyze" => run_all::<Analyze>,
        "convert" => run_all::<Convert>,
        "verify" => run_all::<Verify>,
        _ => return Err(BadRequest::new(format_args!("there is no job called `{name}`"))),
    };
    run(options, inputs, setting)
}

/// The one result of the request `R` for the one puzzle in `input`, or why that cannot be read.
///
/// # Errors
///
/// If the [`options`](request_from_json) do not suit the job, or ask for other than one result.
pub fn run_on_one<R: Request + Default + Serialize + DeserializeOwned>(
    options: &str,
    input: &[u8],
    mut setting: Setting,
) -> Result<Result<Box<RawValue>, ReadError>, BadRequest> {
    let request: R;
    (request, setting.reading) = request_from_json(options)?;
    let job = request.check(&setting)?;
    job.plan().expect_one_result()?;
    let record = setting.reading.one_record(input, job.plan().needs());
    if let Err(error) = record.puzzle {
        return Ok(Err(error));
    }
    let mut gathered = Gathered { keeps_all: true, ..Gathered::default() };
    let _ = job.run(Portion { source: SOURCE, records: &[record], before: 0 }, &mut gathered);
    match <[_; 1]>::try_from(gathered.run.results) {
        Ok([result]) => Ok(Ok(result)),
        Err(all) => Err(BadRequest::new(format_args!(
            "these options give {} results, so they need `run`",
            all.len()
        ))),
    }
}

/// Shows `job` the other `inputs` that it refers to. The outcome is a failure if any of them cannot be
/// read.
pub fn refer(job: &mut impl Job, inputs: &Inputs, setting: &Setting) -> Run {
    let mut gathered = Gathered::default();
    gathered.refer(job, inputs, setting);
    gathered.run
}

/// Does the job of the request `R`, with the [`options`](request_from_json) in an object of JSON. Unlike
/// [`run`], it does not bring the code of every other job into a program.
///
/// # Errors
///
/// If the options do not suit the job.
pub fn run_all<R: Request + Default + Serialize + DeserializeOwned>(
    options: &str,
    inputs: &Inputs,
    mut setting: Setting,
) -> Result<Run, BadRequest> {
    let request: R;
    (request, setting.reading) = request_from_json(options)?;
    let mut job = request.check(&setting)?;
    let (plan, mut gathered) = (job.plan(), Gathered::default());
    gathered.run.seed = plan.drawn_seed;

    gathered.refer(&mut job, inputs, &setting);
    // A comparison with input that could not be read would pass every puzzle as new.
    if gathered.missed_input {
        return Ok(gathered.run);
    }
    let flow = match plan.input {
        Input::Nothing => ControlFlow::Continue(()),
        Input::Text => job.run_on_text(SOURCE, &mut read_text(&inputs.main[..]), &mut gathered),
        Input::Records(needs) => {
            let mut records = gathered.read(&inputs.main, &setting.reading.options(needs));
            if needs.second_grid
                && let [first, second] = &records[..]
                && let Some(game) = setting.reading.joined(first, second)
            {
                records = vec![game];
            }
            if needs.answers {
                job.preview(&[Portion { source: SOURCE, records: &records, before: 0 }])?;
            }
            run_in_portions(&job, &records, &setting, &mut gathered)
        }
    };
    if flow.is_continue() {
        let _ = job.finish(&mut gathered);
    }
    Ok(gathered.run)
}

fn run_in_portions(
    job: &impl Job,
    records: &[Record],
    setting: &Setting,
    gathered: &mut Gathered,
) -> ControlFlow<()> {
    let len = match job.plan().pace {
        Pace::Quick => QUICK_PORTION,
        Pace::Slow => 1,
        Pace::InOrder | Pace::Long => usize::MAX,
    };
    let portions: Vec<_> = (records.chunks(len).enumerate())
        .map(|(index, records)| Portion { source: SOURCE, records, before: (index * len) as u64 })
        .collect();
    let parts = setting.map(&portions, |&portion| {
        let mut part = Gathered::default();
        (job.run(portion, &mut part), part.run)
    });
    for (flow, part) in parts {
        gathered.run.results.extend(part.results);
        part.messages.into_iter().for_each(|message| gathered.add(message));
        gathered.run.outcome = gathered.run.outcome.max(part.outcome);
        flow?;
    }
    ControlFlow::Continue(())
}

#[derive(Default)]
struct Gathered {
    run: Run,
    /// Whether even the reports that a filter drops are wanted.
    keeps_all: bool,
    missed_input: bool,
    /// The messages so far that are about the whole run.
    said: Vec<String>,
}

impl Gathered {
    /// The records of `bytes`. An error in the input as a whole is no record, but a message.
    fn read(&mut self, bytes: &[u8], options: &ninebit_formats::ReadOptions) -> Vec<Record> {
        let mut records = Vec::new();
        for batch in ninebit_formats::Reader::new(bytes, options) {
            match batch {
                Ok(batch) => records.extend_from_slice(batch.records()),
                Err(error) => self.tell(Notice::unreadable(SOURCE, &error)),
            }
        }
        if let Some(notice) = records.first().and_then(Notice::on_picture) {
            self.tell(notice);
        }
        records
    }

    fn refer(&mut self, job: &mut impl Job, inputs: &Inputs, setting: &Setting) {
        for name in job.references().to_vec() {
            let records =
                self.read(inputs.bytes_of(&name), &setting.reading.options(Needs::NOTHING));
            job.refer(Portion { source: SOURCE, records: &records, before: 0 }, self);
        }
    }

    fn add(&mut self, message: Message) {
        if message.line.is_none() {
            if self.said.contains(&message.text) {
                return;
            }
            self.said.push(message.text.clone());
        }
        self.run.messages.push(message);
    }
}

impl Sink for Gathered {
    fn take<B: Body>(&mut self, mut report: Report<'_, B>) -> ControlFlow<()> {
        self.run.outcome = self.run.outcome.max(report.outcome);
        if let Some(text) = mem::take(&mut report.cause) {
            self.add(Message { line: report.record.map(|record| record.line), text });
        }
        if !report.is_kept && !self.keeps_all {
            return ControlFlow::Continue(());
        }
        let mut line = Vec::new();
        let written = match report.record {
            Some(record) => write_json_record(record, report.body, &mut line),
            None => write_json(report.body, &mut line),
        };
        match written.and_then(|()| Ok(serde_json::from_slice(&line)?)) {
            Ok(result) => self.run.results.push(result),
            Err(error) => {
                self.tell(Notice::new(NoticeKind::Run, error).with_outcome(Outcome::Failure))
            }
        }
        ControlFlow::Continue(())
    }

    fn tell(&mut self, notice: Notice<'_>) {
        self.run.outcome = self.run.outcome.max(notice.outcome);
        let line = match notice.kind {
            NoticeKind::Record(record) | NoticeKind::Missing(record) => Some(record.line),
            NoticeKind::Unreadable(_, error) => {
                self.missed_input = true;
                error.place.as_ref().map(|place| place.line)
            }
            NoticeKind::Run | NoticeKind::Tally => None,
            NoticeKind::Aside(_) => return,
        };
        self.add(Message { line, text: notice.text });
    }
}
