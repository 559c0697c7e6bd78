//! `rate`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::Page;
use ninebit_candidates::rating::{Rater, Rating, Score};
use ninebit_candidates::results::{RateResult, RateSummary, ResultRecord, Status};
use ninebit_formats::Record;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::{
    BadRequest, Body, Field, Job, Notice, Pace, Plan, Portion, RatingBound, Report, Request,
    Setting, Shape, Sink, Timeout, View,
};

const HEADINGS: &[&str] = &["status", "er", "ep", "ed", "grade", "technique", "at_least"];
const SUMMARY_HEADINGS: &[&str] = &["status", "er", "grade", "count"];

/// Rate the difficulty of each puzzle.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RateOptions"))]
#[serde(default)]
pub struct Rate {
    /// Keep only puzzles with this ER or grade, or a higher one.
    #[cfg_attr(feature = "clap", arg(long, value_name = "RATING"))]
    pub min: Option<RatingBound>,

    /// Keep only puzzles with this ER or grade, or a lower one, and spend no time on harder steps.
    #[cfg_attr(feature = "clap", arg(long, value_name = "RATING"))]
    pub max: Option<RatingBound>,

    /// Give a histogram instead of the puzzles.
    #[cfg_attr(feature = "clap", arg(long))]
    pub summary: bool,

    /// Give up on a puzzle after this many seconds (or 200ms, 2m), and report its lower bound.
    #[cfg_attr(feature = "clap", arg(long, value_name = "TIME"))]
    pub timeout: Option<Timeout>,
}

/// A [`Rate`] that has been checked.
#[derive(Debug)]
pub struct RateJob {
    rater: Rater,
    is_filter: bool,
    timeout: Option<Timeout>,
    summary: Option<Mutex<RateSummary>>,
    setting: Setting,
}

impl Request for Rate {
    type Job = RateJob;
    const SHAPE: Shape = Shape::Rating;

    fn check(&self, setting: &Setting) -> Result<RateJob, BadRequest> {
        let min = match self.min {
            Some(RatingBound::Score(score)) => score,
            Some(RatingBound::Grade(grade)) => *grade.scores().start(),
            None => Score::MIN,
        };
        let max = match self.max {
            Some(RatingBound::Score(score)) => score,
            Some(RatingBound::Grade(grade)) => *grade.scores().end(),
            None => Score::MAX,
        };
        if min > max {
            let (low, high) = (setting.option("min"), setting.option("max"));
            return Err(BadRequest::new(format_args!("{low} {min} is above {high} {max}")));
        }
        let mut rater = Rater::new().with_range(min..=max);
        if let Some(token) = &setting.cancel {
            rater = rater.with_cancel(token.clone());
        }
        Ok(RateJob {
            rater,
            is_filter: self.min.is_some() || self.max.is_some(),
            timeout: self.timeout,
            summary: self.summary.then(Mutex::default),
            setting: setting.clone(),
        })
    }
}

impl RateJob {
    /// The result for `record`.
    pub fn answer(&self, record: &Record) -> RateResult {
        let clues = match &record.puzzle {
            Ok(clues) => clues,
            Err(error) => return RateResult::invalid(&error.cause),
        };
        let rated = match self.timeout {
            Some(timeout) => {
                self.rater.clone().with_cancel(self.setting.deadline(timeout)).rate(clues)
            }
            None => self.rater.rate(clues),
        };
        RateResult::new(clues, rated)
    }
}

impl Job for RateJob {
    fn plan(&self) -> Plan {
        let plan = match self.summary {
            Some(_) => Plan::new(Shape::Summary, SUMMARY_HEADINGS, Pace::Slow),
            None => Plan::new(Shape::Rating, HEADINGS, Pace::Slow),
        };
        Plan { narrowed_by: "--summary", is_filter: self.is_filter, ..plan }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            let result = self.answer(record);
            let is_kept = match &self.summary {
                Some(summary) => {
                    summary.lock().add(&result);
                    false
                }
                // What passes a filter must be fit for the next command in the pipe.
                None if self.is_filter => {
                    if let Some(notice) = Notice::left_out(record, result.status) {
                        sink.tell(notice);
                    }
                    matches!(result.status, Status::Rated | Status::Unfinished)
                }
                None => true,
            };
            sink.take(Report::new(number, record, &result).judged_by(&result).kept_if(is_kept))?;
        }
        ControlFlow::Continue(())
    }

    fn finish(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        match &self.summary {
            Some(summary) => sink.take(Report::of_run(&*summary.lock())),
            None => ControlFlow::Continue(()),
        }
    }
}

impl Body for RateResult {
    fn view(&self) -> View<'_> {
        View::Rating(self)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        let status: Field<'_> = ("status", &self.status);
        match (self.rating, self.at_least) {
            (Some(Rating { er, ep, ed, technique, .. }), _) => add(&[
                status,
                ("er", &er),
                ("ep", &ep),
                ("ed", &ed),
                ("grade", &er.grade()),
                ("technique", &technique.unwrap_or_default()),
            ]),
            (None, Some(at_least)) => add(&[status, ("at_least", &at_least)]),
            (None, None) => add(&[status]),
        }
    }
}

impl Body for RateSummary {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        write!(page, "{self}")
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        for (er, count) in self.rated() {
            add(&[
                ("status", &Status::Rated),
                ("er", &er),
                ("grade", &er.grade()),
                ("count", &count),
            ]);
        }
        for (status, count) in self.unrated() {
            add(&[("status", &status), ("count", &count)]);
        }
    }
}
