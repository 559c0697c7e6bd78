//! `count`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::Page;
use ninebit_candidates::results::{CountResult, ResultRecord, Status};
use ninebit_core::{Cancelled, Solver};
use ninebit_formats::Record;
use serde::{Deserialize, Serialize};

use super::searching::{DEFAULT_LIMIT, Searching, results_from, starts, unless_cancelled};
use crate::{
    BadRequest, Body, Field, Job, Outcome, Pace, Plan, Portion, Report, Request, Setting, Shape,
    Sink,
};

/// Up to this limit, even the empty grid is counted in a millisecond.
const QUICK_LIMIT: u64 = 1000;

/// Count the solutions of each puzzle.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CountOptions"))]
#[serde(default)]
pub struct Count {
    /// Stop at N solutions of a puzzle.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT))]
    pub limit: u64,

    /// How to search.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub searching: Searching,
}

impl Default for Count {
    fn default() -> Self {
        Self { limit: DEFAULT_LIMIT, searching: Searching::default() }
    }
}

/// A [`Count`] that has been checked.
#[derive(Debug)]
pub struct CountJob {
    solver: Solver,
    limit: u64,
    #[cfg(feature = "rayon")]
    setting: Setting,
}

impl Request for Count {
    type Job = CountJob;
    const SHAPE: Shape = Shape::Fields;

    fn check(&self, setting: &Setting) -> Result<CountJob, BadRequest> {
        setting.refuse_zero("limit", Some(self.limit))?;
        Ok(CountJob {
            solver: self.searching.solver(setting)?,
            limit: self.limit,
            #[cfg(feature = "rayon")]
            setting: setting.clone(),
        })
    }
}

impl CountJob {
    /// The result for each of `records`.
    ///
    /// # Errors
    ///
    /// If the setting's token is cancelled.
    pub fn answer_all(&self, records: &[Record]) -> Result<Vec<CountResult>, Cancelled> {
        let counts = self.counts(records)?;
        let results = results_from(records, &counts, |clues, &count| {
            CountResult::new(clues, count, self.limit)
        });
        Ok(results.collect())
    }

    /// Whether its limit is so low that no grid can take long.
    pub fn is_always_quick(&self) -> bool {
        self.limit <= QUICK_LIMIT
    }

    /// The count of each record that could be read.
    fn counts(&self, records: &[Record]) -> Result<Vec<u64>, Cancelled> {
        #[cfg(feature = "rayon")]
        {
            // A puzzle that reaches this many solutions is counted afresh, on every thread.
            const WORTH_SHARING: u64 = 25_000;
            let has_threads = || self.setting.threads.as_ref().is_some_and(|it| it.count() > 1);
            if self.limit > 4 * WORTH_SHARING && has_threads() {
                let mut counts = self.solver.count_batch(starts(records), WORTH_SHARING)?;
                for (count, start) in counts.iter_mut().zip(starts(records)) {
                    if *count == WORTH_SHARING {
                        let shared =
                            self.setting.on_threads(|| self.solver.par_count(start, self.limit));
                        *count = shared.unwrap_or_else(|| self.solver.count(start, self.limit))?;
                    }
                }
                return Ok(counts);
            }
        }
        self.solver.count_batch(starts(records), self.limit)
    }
}

impl Job for CountJob {
    fn plan(&self) -> Plan {
        Plan::new(Shape::Fields, &["count", "limit_reached"], Pace::Quick)
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let results = unless_cancelled(self.answer_all(portion.records))?;
        for ((number, record), result) in portion.numbered().zip(&results) {
            let mut report = Report::new(number, record, result).judged_by(result);
            // Any number of solutions is an answer here.
            if report.status != Status::Invalid {
                report.outcome = Outcome::Success;
            }
            sink.take(report)?;
        }
        ControlFlow::Continue(())
    }
}

impl Body for CountResult {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        match self.count {
            Some(count) if self.limit_reached => writeln!(page, "{count}+"),
            Some(count) => writeln!(page, "{count}"),
            None => writeln!(page, "{}", self.status()),
        }
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        match &self.count {
            Some(count) => add(&[("count", count), ("limit_reached", &self.limit_reached)]),
            None => add(&[]),
        }
    }
}
