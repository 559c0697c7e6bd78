//! `explain`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::phrases::counted;
use ninebit_candidates::results::{ExplainResult, ResultRecord, Status};
use ninebit_candidates::{Explainer, Game, Page, Position, Scene};
use ninebit_core::Start;
use ninebit_formats::Record;
use serde::{Deserialize, Serialize};

use super::reasoning::{
    Budget, Notation, Reasoning, STEP_HEADINGS, name_the_bound, remark_on_notes, step_rows,
};
use crate::{
    BadRequest, Body, Field, Input, Job, Needs, Notice, NoticeKind, Outcome, Pace, Plan, Portion,
    Report, Request, Setting, Shape, Sink, game_of,
};

/// Solve puzzles step by step, and say why each step is right.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ExplainOptions"))]
#[serde(default)]
pub struct Explain {
    /// Which step to take when there are several.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub order: Order,

    /// Show step N alone [default with --format svg: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub step: Option<u16>,

    /// Fold each run of singles into one line of the text, and give them no pictures.
    #[cfg_attr(feature = "clap", arg(long))]
    pub key_steps: bool,

    /// With --format svg, draw case N of a net [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[serde(skip)]
    pub case: Option<u16>,

    /// How to write the steps.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub notation: Notation,

    /// How to reason.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub reasoning: Reasoning,
}

/// Which step an explanation takes when there are several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// The one that opens the puzzle most for its length, and none that is needless.
    #[default]
    Short,
    /// The simplest for a player.
    Simplest,
    /// The one that the Sudoku Explainer scale takes, with its score: the path behind a rating.
    Se,
}

/// An [`Explain`] that has been checked.
#[derive(Debug)]
pub struct ExplainJob {
    request: Explain,
    budget: Budget,
}

impl Request for Explain {
    type Job = ExplainJob;
    const SHAPE: Shape = Shape::Steps;

    fn check(&self, setting: &Setting) -> Result<ExplainJob, BadRequest> {
        setting.refuse_zero("step", self.step.map(u64::from))?;
        setting.refuse_zero("case", self.case.map(u64::from))?;
        setting.exclude(("key_steps", self.key_steps), ("step", self.step.is_some()))?;
        let choice = self.reasoning.choices().into_iter().find(|&(_, is_given)| is_given);
        if let (Order::Se, Some((name, _))) = (self.order, choice) {
            let (order, name) = (setting.option("order"), setting.option(name));
            return Err(BadRequest::new(format_args!(
                "{order} se cannot be used with {name}: the scale has its own techniques"
            )));
        }
        let budget = self.reasoning.budget(setting.explainer(), setting)?;
        Ok(ExplainJob { request: self.clone(), budget })
    }
}

impl ExplainJob {
    /// The result for `record`, with all its steps.
    pub fn answer(&self, record: &Record) -> ExplainResult {
        self.answer_by(&self.budget.start(), record)
    }

    /// The result for the position `start`, with all its steps.
    pub fn answer_position(&self, start: &Position) -> ExplainResult {
        self.explain(&self.budget.start(), start)
    }

    fn answer_by(&self, explainer: &Explainer, record: &Record) -> ExplainResult {
        let mut start = match &record.puzzle {
            Ok(clues) => Position::from(Start::from(clues)),
            Err(error) => return ExplainResult::invalid(&error.cause),
        };
        if let Some(game) = self.game_in(record) {
            if let Some(diagnosis) = game.diagnose() {
                return diagnosis.into();
            }
            let played = game.position();
            start = match self.request.order {
                // The scale rates a puzzle from its start, so the position has to become one.
                Order::Se if played.marks() != start.marks() => Position::from(&played.marks()),
                _ => played,
            };
        }
        self.explain(explainer, &start)
    }

    fn explain(&self, explainer: &Explainer, start: &Position) -> ExplainResult {
        let result = match self.request.order {
            Order::Short => ExplainResult::short(explainer, start),
            Order::Simplest => ExplainResult::new(explainer, start),
            Order::Se => ExplainResult::rated(explainer, start),
        };
        result.with_notation(self.request.notation.into()).with_key_steps(self.request.key_steps)
    }

    /// The game in `record`, if the player's progress in it is to count.
    fn game_in(&self, record: &Record) -> Option<Game> {
        let counts = self.budget.setting.reading.position && record.progress().is_some();
        if counts { game_of(record).ok() } else { None }
    }

    /// Has `result` show only the step that is asked for, and says so if it lacks that or its case.
    fn narrow(&self, result: &mut ExplainResult, record: &Record, sink: &mut impl Sink) {
        let Explain { step, case, .. } = self.request;
        let Some(step) = step.or(case.map(|_| 1)) else { return };
        if let Err(missing) = result.show_only(step.into()) {
            // An explanation that was cut short might have had the step.
            let is_cut_short = result.status() == Status::Unfinished;
            let outcome = if is_cut_short { Outcome::Negative } else { Outcome::Failure };
            sink.tell(Notice::new(NoticeKind::Missing(record), missing).with_outcome(outcome));
        } else if let Some(case) = case
            && let count @ 1.. = result.scenes().count()
            && usize::from(case) > count
        {
            let text = format!("there is no case {case}: the step has {}", counted(count, "case"));
            sink.tell(
                Notice::new(NoticeKind::Missing(record), text).with_outcome(Outcome::Failure),
            );
        }
    }
}

impl Job for ExplainJob {
    fn plan(&self) -> Plan {
        let is_from_position = self.budget.setting.reading.position;
        // A game that keeps its givens can be told its mistakes. The scale rates marks alone.
        let games = is_from_position && self.request.order != Order::Se;
        let input =
            Input::Records(Needs { games, second_grid: is_from_position, ..Needs::NOTHING });
        let shape = if self.request.case.is_some() { Shape::Picture } else { Shape::Steps };
        Plan { input, narrowed_by: "--case", ..Plan::new(shape, STEP_HEADINGS, Pace::Slow) }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let setting = &self.budget.setting;
        for (number, record) in portion.numbered() {
            if setting.reading.position {
                remark_on_notes(record, setting, sink);
            }
            let explainer = self.budget.start();
            let mut result = self.answer_by(&explainer, record);
            if result.status() == Status::Unfinished {
                name_the_bound(&explainer, record, setting, sink);
            }
            self.narrow(&mut result, record, sink);
            let outcome = if result.is_solved() { Outcome::Success } else { Outcome::Negative };
            let body = Explained { result: &result, request: &self.request };
            sink.take(Report::new(number, record, &body).judged_by(&result).raised_to(outcome))?;
        }
        ControlFlow::Continue(())
    }
}

#[derive(Serialize)]
#[serde(transparent)]
struct Explained<'a> {
    result: &'a ExplainResult,
    #[serde(skip)]
    request: &'a Explain,
}

impl Body for Explained<'_> {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        self.result.write_to(page)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        step_rows(self.result.status(), self.result.shown_steps(), self.request.notation, add);
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.result.scenes()
    }

    fn picture(&self) -> Option<Scene> {
        self.result.scenes().nth(self.request.case.map_or(0, |case| usize::from(case) - 1))
    }
}
