//! `convert`

use std::ops::ControlFlow;

use ninebit_candidates::results::{ResultRecord, Status};
use ninebit_core::{Solution, Solver, Verdict};
use serde::{Deserialize, Serialize};

use super::searching::{starts, unless_cancelled, with_found};
use crate::{
    BadRequest, Body, Field, Job, Pace, Plan, Portion, Refusal, Report, Request, Setting, Shape,
    Sink, View,
};

/// Read puzzles, so that they can be written in another format.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ConvertOptions"))]
#[serde(default)]
pub struct Convert {
    /// Add each puzzle's only solution: filled in for a picture, and after a comma on a line.
    #[cfg_attr(feature = "clap", arg(long, visible_alias = "solution"))]
    pub with_solution: bool,
}

/// A [`Convert`] that has been checked.
#[derive(Debug)]
pub struct ConvertJob {
    /// Only if the solutions are wanted.
    solver: Option<Solver>,
}

impl Request for Convert {
    type Job = ConvertJob;
    const SHAPE: Shape = Shape::Puzzles;

    fn check(&self, setting: &Setting) -> Result<ConvertJob, BadRequest> {
        Ok(ConvertJob { solver: self.with_solution.then(|| setting.cancellable(Solver::new())) })
    }
}

impl Job for ConvertJob {
    fn plan(&self) -> Plan {
        let headings: &[&str] = if self.solver.is_some() { &["error", "solution"] } else { &[] };
        Plan::new(Shape::Puzzles, headings, Pace::Quick)
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let Some(solver) = &self.solver else {
            return portion.numbered().try_for_each(|(number, record)| match Refusal::unless_read(
                record,
            ) {
                Ok(_) => sink.take(Report::new(number, record, &JustThePuzzle {})),
                Err(refusal) => sink.take(refusal.report(number, record)),
            });
        };
        let verdicts = unless_cancelled(solver.check_batch(starts(portion.records)))?;
        for ((number, record), found) in
            portion.numbered().zip(with_found(portion.records, &verdicts))
        {
            match found {
                Ok((_, Verdict::Unique(solution))) => {
                    sink.take(Report::new(
                        number,
                        record,
                        &WithSolution { status: Status::Unique, solution },
                    ))?;
                }
                Ok((clues, verdict)) => {
                    sink.take(Refusal::of_verdict(clues, verdict).report(number, record))?
                }
                Err(cause) => sink.take(Refusal::invalid(cause).report(number, record))?,
            }
        }
        ControlFlow::Continue(())
    }
}

/// The body of a report that has nothing to say but its puzzle.
#[derive(Serialize)]
pub struct JustThePuzzle {}

impl Body for JustThePuzzle {
    #[inline]
    fn view(&self) -> View<'_> {
        View::Givens(None)
    }
}

#[derive(Serialize)]
struct WithSolution<'a> {
    status: Status,
    solution: &'a Solution,
}

impl Body for WithSolution<'_> {
    fn view(&self) -> View<'_> {
        View::Givens(Some(self.solution.grid()))
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        add(&[("solution", self.solution)]);
    }
}
