//! `rate`

use std::ops::ControlFlow;
use std::{fmt, mem};

use ninebit_candidates::Page;
use ninebit_candidates::rating::{Grade, Minutes, Rater, Rating, Score};
use ninebit_candidates::results::{RateResult, RateSummary, ResultRecord, Status};
use ninebit_formats::Record;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::{
    BadRequest, Body, Field, Job, Notice, Pace, Plan, Portion, RatingBound, Report, Request,
    Setting, Shape, Sink, Span, Timeout, View,
};

const HEADINGS: &[&str] =
    &["status", "er", "ep", "ed", "grade", "technique", "at_least", "minutes"];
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

    /// Keep only puzzles that take a typical player so many minutes, such as 8..12, ..5 or 30..
    #[cfg_attr(feature = "clap", arg(long, value_name = "A..B"))]
    pub minutes: Option<Span<Minutes>>,

    /// Give the puzzles from the easiest to the hardest, once all are rated.
    #[cfg_attr(feature = "clap", arg(long, value_name = "BY"))]
    pub sort: Option<SortKey>,

    /// Give a histogram instead of the puzzles.
    #[cfg_attr(feature = "clap", arg(long))]
    pub summary: bool,

    /// Give up on a puzzle after this many seconds (or 200ms, 2m), and report its lower bound.
    #[cfg_attr(feature = "clap", arg(long, value_name = "TIME"))]
    pub timeout: Option<Timeout>,
}

/// What puzzles are sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SortKey {
    /// The time that a typical player needs.
    Minutes,
    /// The grade, and then the minutes.
    Grade,
    /// The hardest step, and then the minutes.
    Er,
}

impl SortKey {
    fn place_of(self, rating: Rating) -> (u16, Option<Minutes>) {
        let first = match self {
            Self::Minutes => 0,
            Self::Grade => rating.grade() as u16,
            Self::Er => rating.er.tenths(),
        };
        (first, rating.minutes())
    }
}

/// A result that waits to be sorted.
#[derive(Debug)]
struct Held {
    number: u64,
    record: Record,
    result: RateResult,
}

/// A [`Rate`] that has been checked.
#[derive(Debug)]
pub struct RateJob {
    rater: Rater,
    is_filter: bool,
    timeout: Option<Timeout>,
    summary: Option<Mutex<RateSummary>>,
    sort: Option<SortKey>,
    held: Mutex<Vec<Held>>,
    setting: Setting,
}

impl Request for Rate {
    type Job = RateJob;
    const SHAPE: Shape = Shape::Rating;

    fn check(&self, setting: &Setting) -> Result<RateJob, BadRequest> {
        setting.exclude(("sort", self.sort.is_some()), ("summary", self.summary))?;
        let (mut lowest, mut highest) = ((Score::MIN, Grade::Easy), (Score::MAX, Grade::Extreme));
        for (bound, (score, grade)) in [(self.min, &mut lowest), (self.max, &mut highest)] {
            match bound {
                Some(RatingBound::Score(given)) => *score = given,
                Some(RatingBound::Grade(given)) => *grade = given,
                None => {}
            }
        }
        if let (Some(min), Some(max)) = (self.min, self.max)
            && (lowest.0 > highest.0 || lowest.1 > highest.1)
        {
            return Err(setting.min_above_max(min, max));
        }
        let mut rater =
            Rater::new().with_range(lowest.0..=highest.0).with_grades(lowest.1..=highest.1);
        if let Some(minutes) = self.minutes {
            rater = rater.with_minutes(minutes.within(Minutes::MIN..=Minutes::MAX));
        }
        if let Some(token) = &setting.cancel {
            rater = rater.with_cancel(token.clone());
        }
        Ok(RateJob {
            rater,
            is_filter: self.min.is_some() || self.max.is_some() || self.minutes.is_some(),
            sort: self.sort,
            held: Mutex::default(),
            timeout: self.timeout,
            summary: self.summary.then(Mutex::default),
            setting: setting.clone(),
        })
    }
}

impl RateJob {
    /// The result for `record`.
    pub fn answer(&self, record: &Record) -> RateResult {
        self.answer_by(self.rater.clone(), record)
    }

    fn answer_by(&self, mut rater: Rater, record: &Record) -> RateResult {
        let clues = match &record.puzzle {
            Ok(clues) => clues,
            Err(error) => return RateResult::invalid(&error.cause),
        };
        if let Some(timeout) = self.timeout {
            rater = rater.with_cancel(self.setting.deadline(timeout));
        }
        RateResult::new(clues, rater.rate(clues))
    }

    /// Reports the results that were held back. Those with no rating come last.
    fn report_sorted(&self, key: SortKey, sink: &mut impl Sink) -> ControlFlow<()> {
        let mut held = mem::take(&mut *self.held.lock());
        held.sort_by_cached_key(|Held { number, result, .. }| {
            (result.rating.is_none(), result.rating.map(|rating| key.place_of(rating)), *number)
        });
        held.iter().try_for_each(|Held { number, record, result }| {
            // Its cause has been told, where it stands in the input.
            sink.take(Report {
                cause: None,
                ..Report::new(*number, record, result).judged_by(result)
            })
        })
    }
}

impl Job for RateJob {
    fn plan(&self) -> Plan {
        let (shape, headings, narrowed_by) = match (&self.summary, self.sort) {
            (Some(_), _) => (Shape::Summary, SUMMARY_HEADINGS, "--summary"),
            (None, Some(_)) => (Shape::SortedRatings, HEADINGS, "--sort"),
            (None, None) => (Shape::Rating, HEADINGS, ""),
        };
        Plan { narrowed_by, is_filter: self.is_filter, ..Plan::new(shape, headings, Pace::Slow) }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            let result = if sink.shows_grades() || self.sort.is_some() {
                self.answer(record)
            } else {
                self.answer_by(self.rater.clone().without_effort(), record)
            };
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
            let is_held = is_kept && self.sort.is_some();
            sink.take(
                Report::new(number, record, &result)
                    .judged_by(&result)
                    .kept_if(is_kept && !is_held),
            )?;
            if is_held {
                self.held.lock().push(Held { number, record: record.clone(), result });
            }
        }
        ControlFlow::Continue(())
    }

    fn finish(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        match (&self.summary, self.sort) {
            (Some(summary), _) => sink.take(Report::of_run(&*summary.lock())),
            (None, Some(key)) => self.report_sorted(key, sink),
            (None, None) => ControlFlow::Continue(()),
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
            (Some(rating @ Rating { er, ep, ed, technique, .. }), _) => add(&[
                status,
                ("er", &er),
                ("ep", &ep),
                ("ed", &ed),
                ("grade", &rating.grade()),
                ("technique", &technique.unwrap_or_default()),
                ("minutes", &rating.minutes().unwrap_or_default()),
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
        for (er, grade, count) in self.rated() {
            add(&[("status", &Status::Rated), ("er", &er), ("grade", &grade), ("count", &count)]);
        }
        for (status, count) in self.unrated() {
            add(&[("status", &status), ("count", &count)]);
        }
    }
}
