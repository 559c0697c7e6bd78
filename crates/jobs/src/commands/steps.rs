//! `steps`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::results::{ResultRecord, Status, StepsResult};
use ninebit_candidates::{Explainer, Page, Position, Scene};
use serde::{Deserialize, Serialize};

use super::reasoning::{
    Budget, Notation, Reasoning, STEP_HEADINGS, name_the_bound, position_of, remark_on_notes,
    step_rows,
};
use crate::{
    BadRequest, Body, Field, Input, Job, Needs, Outcome, Pace, Plan, Portion, Report, Request,
    Setting, Shape, Sink,
};

/// List every step that is open in a position.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "StepsOptions"))]
#[serde(default)]
pub struct Steps {
    /// How to write the steps.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub notation: Notation,

    /// How to reason.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub reasoning: Reasoning,
}

/// A [`Steps`] that has been checked.
#[derive(Debug)]
pub struct StepsJob {
    notation: Notation,
    budget: Budget,
}

impl Request for Steps {
    type Job = StepsJob;
    const SHAPE: Shape = Shape::Steps;

    fn check(&self, setting: &Setting) -> Result<StepsJob, BadRequest> {
        let budget = self.reasoning.budget(setting.explainer(), setting)?;
        Ok(StepsJob { notation: self.notation, budget })
    }
}

impl StepsJob {
    /// The steps that are open in `position`.
    pub fn answer_position(&self, position: &Position) -> StepsResult {
        self.list(&self.budget.start(), position)
    }

    fn list(&self, explainer: &Explainer, position: &Position) -> StepsResult {
        StepsResult::new(explainer, position).with_notation(self.notation.into())
    }
}

impl Job for StepsJob {
    fn plan(&self) -> Plan {
        Plan {
            input: Input::Records(Needs::GAMES),
            ..Plan::new(Shape::Steps, STEP_HEADINGS, Pace::Slow)
        }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let setting = &self.budget.setting;
        for (number, record) in portion.numbered() {
            remark_on_notes(record, setting, sink);
            let explainer = self.budget.start();
            let result = match &record.puzzle {
                Ok(clues) => self.list(&explainer, &position_of(record, clues)),
                Err(error) => StepsResult::invalid(&error.cause),
            };
            if result.status() == Status::Unfinished {
                name_the_bound(&explainer, record, setting, sink);
            }
            let outcome =
                if result.steps().is_empty() { Outcome::Negative } else { Outcome::Success };
            let body = Listed { result: &result, notation: self.notation };
            sink.take(Report::new(number, record, &body).judged_by(&result).raised_to(outcome))?;
        }
        ControlFlow::Continue(())
    }
}

#[derive(Serialize)]
#[serde(transparent)]
struct Listed<'a> {
    result: &'a StepsResult,
    #[serde(skip)]
    notation: Notation,
}

impl Body for Listed<'_> {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        self.result.write_to(page)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        step_rows(self.result.status(), (1..).zip(self.result.steps()), self.notation, add);
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.result.scenes()
    }
}
