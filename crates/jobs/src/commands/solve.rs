//! `solve`

use std::ops::ControlFlow;

use ninebit_candidates::results::{ResultRecord, SolveResult, Status, Tally};
use ninebit_core::{Cancelled, Solution, Solver, Verdict};
use ninebit_formats::{Clues, Record};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::searching::{
    DEFAULT_LIMIT, Searching, results_from, starts, unless_cancelled, with_found,
};
use crate::{
    BadRequest, Body, Field, Job, Notice, NoticeKind, Pace, Plan, Portion, Report, Request,
    Setting, Shape, Sink, View,
};

const HEADINGS: &[&str] = &["status", "solution"];

/// Solve puzzles, and check that each has only one solution.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SolveOptions"))]
#[serde(default)]
pub struct Solve {
    /// Give the first solution found, with no uniqueness check.
    #[cfg_attr(feature = "clap", arg(long))]
    pub first: bool,

    /// List every solution.
    #[cfg_attr(feature = "clap", arg(long))]
    pub all: bool,

    /// With --all, stop at N solutions of a puzzle [default: 100000]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub limit: Option<u64>,

    /// How to search.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub searching: Searching,
}

/// A [`Solve`] that has been checked.
#[derive(Debug)]
pub struct SolveJob {
    solver: Solver,
    wanted: Wanted,
    tally: Mutex<Tally>,
}

#[derive(Debug)]
enum Wanted {
    /// A solution, and whether it is the only one.
    Verdict,
    First,
    All {
        limit: u64,
        limit_option: String,
    },
}

impl Request for Solve {
    type Job = SolveJob;
    const SHAPE: Shape = Shape::Solution;

    fn check(&self, setting: &Setting) -> Result<SolveJob, BadRequest> {
        setting.exclude(("first", self.first), ("all", self.all))?;
        setting.require(("limit", self.limit.is_some()), ("all", self.all))?;
        setting.refuse_zero("limit", self.limit)?;
        let wanted = if self.all {
            let limit = self.limit.unwrap_or(DEFAULT_LIMIT);
            Wanted::All { limit, limit_option: setting.option("limit") }
        } else if self.first {
            Wanted::First
        } else {
            Wanted::Verdict
        };
        Ok(SolveJob { solver: self.searching.solver(setting)?, wanted, tally: Mutex::default() })
    }
}

impl SolveJob {
    /// The result for each of `records`, with one solution at most.
    ///
    /// # Errors
    ///
    /// If the setting's token is cancelled.
    pub fn answer_all(&self, records: &[Record]) -> Result<Vec<SolveResult>, Cancelled> {
        if let Wanted::First = self.wanted {
            let solutions = self.solver.solve_batch(starts(records))?;
            return Ok(results_from(records, &solutions, first_result).collect());
        }
        let verdicts = self.solver.check_batch(starts(records))?;
        Ok(results_from(records, &verdicts, verdict_result).collect())
    }

    /// The solver that it searches with.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// How many puzzles it has run on, and how they have fared, as `puzzles: 3, unique: 2, none: 1`.
    pub fn tally(&self) -> (u64, String) {
        use Status::{Conflict, Invalid, Multiple, None, Solved, Unique};
        let tally = self.tally.lock();
        let kinds = tally.list(&[Unique, Solved, Multiple, None, Conflict, Invalid]);
        (tally.total(), format!("puzzles: {}{kinds}", tally.total()))
    }

    /// Reports what a search has `found`. The solution of a puzzle that has the `usual` status is only
    /// borrowed, as copying it into a result would slow the easiest puzzles by a sixth.
    #[inline]
    fn report_all<T>(
        &self,
        portion: Portion<'_>,
        found: &[T],
        (usual, usual_solution): (Status, impl Fn(&T) -> Option<&Solution>),
        result_of: impl Fn(&Clues, &T) -> SolveResult,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let mut tally = Tally::default();
        for ((number, record), found) in portion.numbered().zip(with_found(portion.records, found))
        {
            if let Some(solution) = found.ok().and_then(|(_, found)| usual_solution(found)) {
                tally.add(usual);
                let body = Solved { status: usual, solution };
                sink.take(Report { status: usual, ..Report::new(number, record, &body) })?;
                continue;
            }
            let result =
                found.map_or_else(SolveResult::invalid, |(clues, found)| result_of(clues, found));
            tally.add(result.status);
            sink.take(Report::new(number, record, &result).judged_by(&result))?;
        }
        self.tally.lock().merge(&tally);
        ControlFlow::Continue(())
    }

    fn list_all(
        &self,
        portion: Portion<'_>,
        limit: u64,
        option: &str,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let verdicts = unless_cancelled(self.solver.check_batch(starts(portion.records)))?;
        let results = results_from(portion.records, &verdicts, verdict_result);
        for ((number, record), result) in portion.numbered().zip(results) {
            self.tally.lock().add(result.status);
            let Some(start) = record.start().filter(|_| result.status == Status::Multiple) else {
                sink.take(Report::new(number, record, &result).judged_by(&result))?;
                continue;
            };
            let (mut listed, mut flow) = (0, ControlFlow::Continue(()));
            let searched = self.solver.for_each_solution(start, |solution| {
                if listed == limit {
                    let text = format_args!("stopped at {listed} solutions; {option} lists more");
                    sink.tell(Notice::new(NoticeKind::Record(record), text));
                    return ControlFlow::Break(());
                }
                let body = Solved { status: Status::Multiple, solution };
                let report = Report::new(number, record, &body).judged_by(&result);
                flow = sink.take(Report { is_continuation: listed > 0, ..report });
                listed += 1;
                flow
            });
            let _ = unless_cancelled(searched)?;
            flow?;
        }
        ControlFlow::Continue(())
    }
}

impl Job for SolveJob {
    fn plan(&self) -> Plan {
        match self.wanted {
            Wanted::All { .. } => Plan {
                narrowed_by: "--all",
                ..Plan::new(Shape::Solutions, HEADINGS, Pace::InOrder)
            },
            Wanted::Verdict | Wanted::First => Plan::new(Shape::Solution, HEADINGS, Pace::Quick),
        }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let starts = starts(portion.records);
        match &self.wanted {
            Wanted::Verdict => {
                let verdicts = unless_cancelled(self.solver.check_batch(starts))?;
                self.report_all(
                    portion,
                    &verdicts,
                    (Status::Unique, if_unique),
                    verdict_result,
                    sink,
                )
            }
            Wanted::First => {
                let solutions = unless_cancelled(self.solver.solve_batch(starts))?;
                self.report_all(
                    portion,
                    &solutions,
                    (Status::Solved, Option::as_ref),
                    first_result,
                    sink,
                )
            }
            Wanted::All { limit, limit_option } => {
                self.list_all(portion, *limit, limit_option, sink)
            }
        }
    }
}

fn verdict_result(clues: &Clues, verdict: &Verdict) -> SolveResult {
    SolveResult::new(clues, verdict)
}

fn first_result(clues: &Clues, solution: &Option<Solution>) -> SolveResult {
    SolveResult::first(clues, solution.as_ref())
}

#[inline]
fn if_unique(verdict: &Verdict) -> Option<&Solution> {
    if let Verdict::Unique(solution) = verdict { Some(solution) } else { None }
}

/// A [`SolveResult`] that has a solution, and only borrows it.
#[derive(Serialize)]
struct Solved<'a> {
    status: Status,
    solution: &'a Solution,
}

impl Body for Solved<'_> {
    #[inline]
    fn view(&self) -> View<'_> {
        View::Solution(Some(self.solution))
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        add(&[("status", &self.status), ("solution", self.solution)]);
    }
}

impl Body for SolveResult {
    fn view(&self) -> View<'_> {
        View::Solution(self.solution.as_ref())
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        match &self.solution {
            Some(solution) => add(&[("status", &self.status), ("solution", solution)]),
            None => add(&[("status", &self.status)]),
        }
    }
}
