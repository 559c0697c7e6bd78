//! Each job of ninebit, such as solving or explaining, for any frontend.
//!
//! A [`Request`] holds the options of a job, with their defaults. Checking it gives a [`Job`], which
//! turns the records of `ninebit-formats` into [`Report`]s. The command line, Python and JavaScript
//! all go this way, so they take the same options and give the same answers and errors.
//!
//! ```
//! use ninebit_jobs::{Rate, Request, Setting};
//!
//! let record = ninebit_formats::read_one(
//!     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2",
//! );
//! let request = Rate { max: Some("hard".parse()?), ..Rate::default() };
//! let result = request.check(&Setting::default())?.answer(&record);
//! assert_eq!(result.rating.unwrap().er.to_string(), "1.5");
//! # Ok::<(), ninebit_jobs::BadRequest>(())
//! ```
//!
//! [`run`] does any job by its name, with its options as JSON, and gathers the JSON of its reports:
//!
//! ```
//! use ninebit_jobs::{Inputs, Setting};
//!
//! let inputs = Inputs::of(".".repeat(81));
//! let run = ninebit_jobs::run("count", r#"{"limit": 5}"#, &inputs, Setting::default())?;
//! assert!(run.results[0].get().ends_with(r#""count":5,"limit_reached":true}"#));
//! # Ok::<(), ninebit_jobs::BadRequest>(())
//! ```
//!
//! A frontend that streams hands each [`Portion`] of its input to [`Job::run`], with a [`Sink`] of
//! its own. A job of your own is most easily a [`CustomJob`].
//!
//! # Features
//!
//! - `clap`: each request is a group of flags.
//! - `rayon`: a job can share its work among the [`Threads`] of its setting.
//! - `typescript`: a WebAssembly module that links this crate gets the TypeScript types of the
//!   options and the results.

mod bad_request;
mod collect;

mod commands;
mod custom;
mod job;
mod options;
mod plan;
mod reading;
mod refusal;
mod report;
mod setting;
mod values;

pub use bad_request::BadRequest;
pub use collect::{Inputs, Message, Run, refer, run, run_all, run_on_one};
pub use commands::*;
pub use custom::{Custom, CustomJob, CustomReport};
pub use job::{Job, Portion, Request};
pub use options::request_from_json;
pub use plan::{Input, Needs, Pace, Plan, Shape};
pub use reading::{Layout, MarkKind, Reading, game_of};
pub use refusal::Refusal;
pub use report::{Body, Field, Notice, NoticeKind, Outcome, Report, Sink, View};
pub use setting::{Setting, Threads};
pub use values::{Pattern, RatingBound, Seed, Span, Timeout};
