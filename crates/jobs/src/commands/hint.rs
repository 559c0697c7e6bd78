//! `hint`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::results::{ResultRecord, Status};
use ninebit_candidates::{Explainer, Game, Hint as HintResult, HintLevel, Page, Question, Scene};
use ninebit_core::{Cell, Digit};
use ninebit_formats::Record;
use serde::{Deserialize, Serialize};

use super::reasoning::{Budget, Notation, Reasoning, STEP_HEADINGS, name_the_bound, step_rows};
use crate::{
    BadRequest, Body, Field, Input, Job, Needs, Outcome, Pace, Plan, Portion, Report, Request,
    Setting, Shape, Sink, game_of,
};

/// Show the way to the next digit from a player's position.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "HintOptions"))]
#[serde(default)]
pub struct Hint {
    /// How much to give away: 1 where to look, 2 also the techniques, 3 every step.
    #[cfg_attr(feature = "clap", arg(long, value_name = "1|2|3", default_value_t = Self::default().level))]
    pub level: u8,

    /// Give the shortest way to settle this cell, such as r4c4, and not the next digit.
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(deserialize_with = "crate::values::parsed")]
    pub cell: Option<Cell>,

    /// Say why that cell is not this digit.
    #[cfg_attr(feature = "clap", arg(long, value_name = "1-9"))]
    pub digit: Option<u8>,

    /// How to write the steps.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub notation: Notation,

    /// How to reason.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub reasoning: Reasoning,
}

impl Default for Hint {
    fn default() -> Self {
        Self {
            level: 3,
            cell: None,
            digit: None,
            notation: Notation::default(),
            reasoning: Reasoning::default(),
        }
    }
}

/// A [`Hint`] that has been checked.
#[derive(Debug)]
pub struct HintJob {
    level: HintLevel,
    question: Option<Question>,
    notation: Notation,
    budget: Budget,
}

impl Request for Hint {
    type Job = HintJob;
    const SHAPE: Shape = Shape::Hint;

    fn check(&self, setting: &Setting) -> Result<HintJob, BadRequest> {
        let level = match self.level {
            1 => HintLevel::Look,
            2 => HintLevel::Technique,
            3 => HintLevel::Step,
            _ => {
                return Err(BadRequest::new(format_args!(
                    "{} is 1, 2 or 3",
                    setting.option("level")
                )));
            }
        };
        setting.require(("digit", self.digit.is_some()), ("cell", self.cell.is_some()))?;
        let no_digit = || BadRequest::new(format_args!("{} is 1 to 9", setting.option("digit")));
        let digit = self.digit.map(|digit| Digit::new(digit).ok_or_else(no_digit)).transpose()?;
        let question = self.cell.map(|cell| Question::new(cell, digit));
        let budget = self.reasoning.budget(setting.explainer(), setting)?;
        Ok(HintJob { level, question, notation: self.notation, budget })
    }
}

impl HintJob {
    /// The hint for the player of `game`.
    pub fn answer_game(&self, game: &Game) -> HintResult {
        self.hint(&self.budget.start(), game)
    }

    fn answer_by(&self, explainer: &Explainer, record: &Record) -> HintResult {
        match game_of(record) {
            Ok(game) => self.hint(explainer, &game),
            Err(error) => HintResult::invalid(&error.cause),
        }
    }

    fn hint(&self, explainer: &Explainer, game: &Game) -> HintResult {
        let hint = match self.question {
            Some(question) => HintResult::answering(explainer, game, question, self.level),
            None => HintResult::new(explainer, game, self.level),
        };
        hint.with_notation(self.notation.into())
    }
}

impl Job for HintJob {
    fn plan(&self) -> Plan {
        let input = Input::Records(Needs { second_grid: true, ..Needs::GAMES });
        Plan { input, ..Plan::new(Shape::Hint, STEP_HEADINGS, Pace::Slow) }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            let explainer = self.budget.start();
            let hint = self.answer_by(&explainer, record);
            if hint.status() == Status::Unfinished {
                name_the_bound(&explainer, record, &self.budget.setting, sink);
            }
            let outcome = if hint.is_stuck() { Outcome::Negative } else { Outcome::Success };
            let body = Hinted { hint: &hint, notation: self.notation };
            sink.take(Report::new(number, record, &body).judged_by(&hint).raised_to(outcome))?;
        }
        ControlFlow::Continue(())
    }
}

#[derive(Serialize)]
#[serde(transparent)]
struct Hinted<'a> {
    hint: &'a HintResult,
    #[serde(skip)]
    notation: Notation,
}

impl Body for Hinted<'_> {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        self.hint.write_to(page)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        let (hint, status) = (self.hint, self.hint.status());
        if !hint.steps().is_empty() {
            return step_rows(status, (1..).zip(hint.steps()), self.notation, add);
        }
        let (technique, text) = (hint.technique().unwrap_or_default(), hint.to_string());
        add(&[("status", &status), ("technique", &technique), ("text", &text.trim_end())]);
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.hint.scenes().into_iter()
    }

    fn picture(&self) -> Option<Scene> {
        self.hint.scene()
    }
}
