//! `minimize`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::Page;
use ninebit_candidates::results::MinimalityResult;
use ninebit_core::{Cancelled, CellSet, Grid, Minimizer, Puzzle, Solver, Symmetry};
use ninebit_formats::Record;
use serde::{Deserialize, Serialize};

use super::convert::JustThePuzzle;
use super::searching::unless_cancelled;
use crate::{
    BadRequest, Body, Field, Job, Outcome, Pace, Plan, Portion, Refusal, Report, Request, Seed,
    Setting, Shape, Sink,
};

/// Remove the clues that a puzzle does not need.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "MinimizeOptions"))]
#[serde(default)]
pub struct Minimize {
    /// Only name the clues that could each go, or say `minimal`.
    #[cfg_attr(feature = "clap", arg(long))]
    pub check: bool,

    /// Take clues in the groups of this symmetry.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", default_value_t, value_parser = crate::values::symmetry_parser()))]
    pub symmetry: Symmetry,

    /// Try the clues in the order that this seed stands for [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "S"))]
    pub seed: Option<Seed>,
}

/// A [`Minimize`] that has been checked.
#[derive(Debug)]
pub struct MinimizeJob {
    minimizer: Minimizer,
    only_checks: bool,
}

impl Request for Minimize {
    type Job = MinimizeJob;
    const SHAPE: Shape = Shape::Puzzles;

    fn check(&self, setting: &Setting) -> Result<MinimizeJob, BadRequest> {
        setting.exclude(("seed", self.seed.is_some()), ("check", self.check))?;
        let minimizer = Minimizer::new()
            .with_symmetry(self.symmetry)
            .with_seed(self.seed.unwrap_or_default().0)
            .with_solver(setting.cancellable(Solver::new()));
        Ok(MinimizeJob { minimizer, only_checks: self.check })
    }
}

impl MinimizeJob {
    /// For each of `records`, a part of its clues from which no more can go, or why there is none.
    ///
    /// # Errors
    ///
    /// If the setting's token is cancelled.
    pub fn answer_all(
        &self,
        records: &[Record],
    ) -> Result<Vec<Result<Puzzle, Refusal>>, Cancelled> {
        let grids: Vec<_> = records.iter().map(givens_or_empty).collect();
        let puzzles = self.minimizer.minimize_batch(&grids)?;
        let answers = records
            .iter()
            .zip(puzzles)
            .map(|(record, puzzle)| puzzle.ok_or_else(|| why_not(record)));
        Ok(answers.collect())
    }

    fn check_all(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            let Some(groups) =
                unless_cancelled(self.minimizer.redundant(&givens_or_empty(record)))?
            else {
                sink.take(why_not(record).report(number, record))?;
                continue;
            };
            let result = MinimalityResult::new(&groups);
            let outcome = if result.minimal { Outcome::Success } else { Outcome::Negative };
            sink.take(Report::new(number, record, &result).raised_to(outcome))?;
        }
        ControlFlow::Continue(())
    }
}

impl Job for MinimizeJob {
    fn plan(&self) -> Plan {
        if self.only_checks {
            let plan = Plan::new(Shape::Clues, &["error", "minimal", "redundant"], Pace::Quick);
            return Plan { narrowed_by: "--check", ..plan };
        }
        Plan::new(Shape::Puzzles, &["error"], Pace::Quick)
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        if self.only_checks {
            return self.check_all(portion, sink);
        }
        let answers = unless_cancelled(self.answer_all(portion.records))?;
        portion.numbered().zip(answers).try_for_each(|((number, record), answer)| match answer {
            Ok(puzzle) => sink.take(Report::new(
                number,
                &record.with_clues(*puzzle.grid()),
                &JustThePuzzle {},
            )),
            Err(refusal) => sink.take(refusal.report(number, record)),
        })
    }
}

/// The empty grid stands in for what has no clues, as it is not unique either.
fn givens_or_empty(record: &Record) -> Grid {
    Refusal::unless_givens(record).unwrap_or(Grid::EMPTY)
}

/// Why `record` has no clues that could go.
fn why_not(record: &Record) -> Refusal {
    match Refusal::unless_givens(record) {
        Ok(givens) => Refusal::of_verdict(&givens, &ninebit_core::check(&givens)),
        Err(refusal) => refusal,
    }
}

impl Body for MinimalityResult {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        if self.minimal {
            writeln!(page, "minimal")
        } else {
            writeln!(page, "{}", cell_names(self.redundant))
        }
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        add(&[("minimal", &self.minimal), ("redundant", &cell_names(self.redundant))]);
    }
}

pub(super) fn cell_names(cells: CellSet) -> String {
    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" ")
}
