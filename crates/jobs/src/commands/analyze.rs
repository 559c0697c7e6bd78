//! `analyze`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::Page;
use ninebit_candidates::results::AnalysisResult;
use ninebit_core::{Cancelled, Puzzle, Solver, Verdict};
use ninebit_formats::Record;
use serde::{Deserialize, Serialize};

use super::convert::JustThePuzzle;
use super::minimize::cell_names;
use super::searching::unless_cancelled;
use crate::{
    BadRequest, Body, Field, Job, Pace, Plan, Portion, Refusal, Report, Request, Setting, Shape,
    Sink,
};

const HEADINGS: &[&str] =
    &["error", "depth", "backdoor_size", "backdoor", "automorphisms", "minimal"];

/// Give each puzzle's depth, backdoor and automorphisms, and whether it is minimal.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "AnalyzeOptions"))]
#[serde(default)]
pub struct Analyze {
    /// Keep only puzzles of this depth or more.
    #[cfg_attr(feature = "clap", arg(long, value_name = "DEPTH"))]
    pub min: Option<u8>,

    /// Keep only puzzles of this depth or less, and spend no time on deeper trials.
    #[cfg_attr(feature = "clap", arg(long, value_name = "DEPTH"))]
    pub max: Option<u8>,
}

/// An [`Analyze`] that has been checked.
#[derive(Debug)]
pub struct AnalyzeJob {
    request: Analyze,
    solver: Solver,
}

impl Request for Analyze {
    type Job = AnalyzeJob;
    const SHAPE: Shape = Shape::Analysis;

    fn check(&self, setting: &Setting) -> Result<AnalyzeJob, BadRequest> {
        if let (Some(min), Some(max)) = (self.min, self.max)
            && min > max
        {
            return Err(setting.min_above_max(min, max));
        }
        Ok(AnalyzeJob { request: self.clone(), solver: setting.cancellable(Solver::new()) })
    }
}

impl AnalyzeJob {
    fn is_filter(&self) -> bool {
        self.request.min.is_some() || self.request.max.is_some()
    }

    /// The result for `puzzle`, unless its depth is out of range.
    fn answer(&self, puzzle: &Puzzle) -> Result<Option<AnalysisResult>, Cancelled> {
        match self.solver.depth(puzzle, self.request.max.unwrap_or(u8::MAX))? {
            Some(depth) if depth >= self.request.min.unwrap_or(0) => {
                AnalysisResult::new(puzzle, depth, &self.solver).map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// The puzzle of `record`, if it has one solution.
fn proper_puzzle(record: &Record) -> Result<Puzzle, Refusal> {
    let puzzle = Refusal::unless_puzzle(record)?;
    match ninebit_core::check(&puzzle) {
        Verdict::Unique(_) => Ok(puzzle),
        verdict => Err(Refusal::of_verdict(&puzzle, &verdict)),
    }
}

impl Job for AnalyzeJob {
    fn plan(&self) -> Plan {
        Plan { is_filter: self.is_filter(), ..Plan::new(Shape::Analysis, HEADINGS, Pace::Slow) }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            let puzzle = match proper_puzzle(record) {
                Ok(puzzle) => puzzle,
                // What passes a filter must be fit for the next command, so it keeps no verdict.
                Err(refusal) => {
                    sink.take(refusal.report(number, record).kept_if(!self.is_filter()))?;
                    continue;
                }
            };
            match unless_cancelled(self.answer(&puzzle))? {
                Some(result) => {
                    sink.take(Report::new(number, record, &Analyzed { puzzle, result }))?
                }
                None => sink.take(Report::new(number, record, &JustThePuzzle {}).kept_if(false))?,
            }
        }
        ControlFlow::Continue(())
    }
}

#[derive(Serialize)]
struct Analyzed {
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(flatten)]
    result: AnalysisResult,
}

impl Body for Analyzed {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        write!(page, "{}\t{}", self.puzzle, self.result)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        let AnalysisResult { depth, backdoor, automorphisms, minimal, .. } = self.result;
        let cells = cell_names(backdoor.cells);
        add(&[
            ("depth", &depth),
            ("backdoor_size", &backdoor.size),
            ("backdoor", &cells),
            ("automorphisms", &automorphisms),
            ("minimal", &minimal),
        ]);
    }
}
