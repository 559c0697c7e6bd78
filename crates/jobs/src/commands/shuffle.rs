//! `shuffle`

use std::ops::ControlFlow;

use ninebit_core::Transform;
use serde::{Deserialize, Serialize};

use crate::{
    BadRequest, Body, Input, Job, Needs, Pace, Plan, Portion, Refusal, Report, Request, Seed,
    Setting, Shape, Sink, View,
};

/// Make a random equivalent of each puzzle.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ShuffleOptions"))]
#[serde(default)]
pub struct Shuffle {
    /// Repeat the results of an earlier run, on any machine: a number, or a date such as 2026-12-25
    /// [default: a new seed, which is shown]
    #[cfg_attr(feature = "clap", arg(long, value_name = "S"))]
    pub seed: Option<Seed>,

    /// Make K equivalents of each, one after another.
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", default_value_t = Self::default().copies))]
    pub copies: u32,
}

impl Default for Shuffle {
    fn default() -> Self {
        Self { seed: None, copies: 1 }
    }
}

/// A [`Shuffle`] that has been checked.
#[derive(Debug)]
pub struct ShuffleJob {
    seed: Seed,
    is_seed_drawn: bool,
    copies: u64,
}

impl Request for Shuffle {
    type Job = ShuffleJob;
    const SHAPE: Shape = Shape::Puzzles;

    fn check(&self, setting: &Setting) -> Result<ShuffleJob, BadRequest> {
        setting.refuse_zero("copies", Some(self.copies.into()))?;
        Ok(ShuffleJob {
            seed: self.seed.unwrap_or_else(Seed::drawn),
            is_seed_drawn: self.seed.is_none(),
            copies: self.copies.into(),
        })
    }
}

impl ShuffleJob {
    /// The seed of its changes, whether that was given or drawn.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The change that makes equivalent number `index` of the run, from 0. The copies of one puzzle
    /// follow each other.
    pub fn transform(&self, index: u64) -> Transform {
        Transform::random(self.seed.0, index)
    }
}

impl Job for ShuffleJob {
    fn plan(&self) -> Plan {
        Plan {
            input: Input::Records(Needs { columns: true, ..Needs::NOTHING }),
            drawn_seed: self.is_seed_drawn.then_some(self.seed.0),
            ..Plan::new(Shape::Puzzles, &[], Pace::InOrder)
        }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            let first = (number - 1).wrapping_mul(self.copies);
            for copy in 0..self.copies {
                let moved = record.transformed(&self.transform(first.wrapping_add(copy)));
                let is_continuation = copy > 0;
                match Refusal::unless_read(record) {
                    Ok(_) => sink.take(Report {
                        is_continuation,
                        ..Report::new(number, &moved, &Moved {})
                    })?,
                    Err(refusal) => {
                        let report = refusal.report(number, &moved);
                        let cause = report.cause.filter(|_| !is_continuation);
                        sink.take(Report { is_continuation, cause, ..report })?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The record says it all.
#[derive(Serialize)]
struct Moved {}

impl Body for Moved {
    fn view(&self) -> View<'_> {
        View::Record
    }
}
