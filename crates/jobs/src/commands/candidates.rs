//! `candidates`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::results::{CandidatesResult, ResultRecord};
use ninebit_candidates::{Explainer, Page, Scene};
use ninebit_core::Cell;
use ninebit_formats::Record;
use serde::{Deserialize, Serialize};

use super::reasoning::{Budget, Reasoning, name_the_bound, position_of, remark_on_notes};
use crate::{
    BadRequest, Body, Input, Job, Needs, Pace, Plan, Portion, Report, Request, Setting, Shape,
    Sink, View,
};

/// Report the candidates of every blank.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CandidatesOptions"))]
#[serde(default)]
pub struct Candidates {
    /// Give the table alone.
    #[cfg_attr(feature = "clap", arg(long))]
    pub bare: bool,

    /// Also give the 27 row, column and box masks.
    #[cfg_attr(feature = "clap", arg(long))]
    pub masks: bool,

    /// Also show how the candidates of this cell, such as r9c7, come from its row, column and box.
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(deserialize_with = "crate::values::parsed")]
    pub cell: Option<Cell>,

    /// Fill the naked singles and report again, with naked pairs when those run out.
    #[cfg_attr(feature = "clap", arg(long))]
    pub passes: bool,

    /// How the passes reason.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub reasoning: Reasoning,
}

/// A [`Candidates`] that has been checked.
#[derive(Debug)]
pub struct CandidatesJob {
    has_masks: bool,
    cell: Option<Cell>,
    has_conclusion: bool,
    /// That of the passes, if there are to be any.
    budget: Option<Budget>,
    setting: Setting,
}

impl Request for Candidates {
    type Job = CandidatesJob;
    const SHAPE: Shape = Shape::Candidates;

    fn check(&self, setting: &Setting) -> Result<CandidatesJob, BadRequest> {
        setting.exclude(("bare", self.bare), ("masks", self.masks))?;
        setting.exclude(("bare", self.bare), ("passes", self.passes))?;
        setting.exclude(("bare", self.bare), ("cell", self.cell.is_some()))?;
        for option in self.reasoning.choices().into_iter().chain(self.reasoning.bounds()) {
            setting.require(option, ("passes", self.passes))?;
        }
        let mut budget = None;
        if self.passes {
            let usual = setting.explainer().only(CandidatesResult::PASS_TECHNIQUES);
            budget = Some(self.reasoning.budget(usual.map_err(BadRequest::new)?, setting)?);
        }
        Ok(CandidatesJob {
            has_masks: self.masks,
            cell: self.cell,
            has_conclusion: !self.bare,
            budget,
            setting: setting.clone(),
        })
    }
}

impl CandidatesJob {
    /// The result for `record`.
    pub fn answer(&self, record: &Record) -> CandidatesResult {
        self.answer_by(self.budget.as_ref().map(Budget::start).as_deref(), record)
    }

    fn answer_by(&self, explainer: Option<&Explainer>, record: &Record) -> CandidatesResult {
        let result = match &record.puzzle {
            Ok(clues) => CandidatesResult::new(&position_of(record, clues)),
            Err(error) => CandidatesResult::invalid(&error.cause),
        };
        let result = result
            .with_masks(self.has_masks)
            .with_cell(self.cell)
            .with_conclusion(self.has_conclusion);
        match (explainer, &self.setting.program) {
            (Some(explainer), Some(program)) => result.with_passes(explainer).with_program(program),
            (Some(explainer), None) => result.with_passes(explainer),
            (None, _) => result,
        }
    }
}

impl Job for CandidatesJob {
    fn plan(&self) -> Plan {
        Plan {
            input: Input::Records(Needs::GAMES),
            ..Plan::new(Shape::Candidates, &[], Pace::Slow)
        }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            remark_on_notes(record, &self.setting, sink);
            let explainer = self.budget.as_ref().map(Budget::start);
            let result = self.answer_by(explainer.as_deref(), record);
            if let Some(explainer) = explainer.filter(|_| result.has_stopped()) {
                name_the_bound(&explainer, record, &self.setting, sink);
            }
            sink.take(Report::new(number, record, &result).judged_by(&result))?;
        }
        ControlFlow::Continue(())
    }
}

impl Body for CandidatesResult {
    fn view(&self) -> View<'_> {
        View::Table(self.end())
    }

    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        self.write_to(page)
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        Self::scenes(self)
    }

    fn picture(&self) -> Option<Scene> {
        Self::scenes(self).last()
    }
}
