//! A request, and the job that it comes to.

use std::ops::ControlFlow;
use std::path::PathBuf;

use ninebit_formats::{ReadError, Record};

use crate::{BadRequest, Plan, Setting, Shape, Sink};

/// The options of one job. Those that are left at their [`Default`] were not asked for.
pub trait Request {
    /// The job that it asks for.
    type Job: Job;

    /// What its reports can be, whatever the options. A job's [`Plan`] may narrow this.
    const SHAPE: Shape;

    /// Whether its job reads an input, so that the options of [`Reading`](crate::Reading) apply.
    const HAS_INPUT: bool = true;

    /// The job, ready to run.
    ///
    /// # Errors
    ///
    /// If an option has a value that makes no sense, or does not go with another.
    fn check(&self, setting: &Setting) -> Result<Self::Job, BadRequest>;
}

/// A request that has been checked.
///
/// A frontend reads its [`plan`](Self::plan), and then calls the other methods in the order in which
/// they stand here. Most jobs have only [`run`](Self::run). A method that returns `Break` has been
/// cancelled, or its sink wants no more.
pub trait Job: Sync {
    /// What it reads, and what its reports are like.
    fn plan(&self) -> Plan;

    /// The other inputs that it compares its puzzles with, as the request names them.
    fn references(&self) -> &[PathBuf] {
        &[]
    }

    /// Takes note of some records of those [`references`](Self::references).
    fn refer(&mut self, _portion: Portion<'_>, _sink: &mut impl Sink) {}

    /// Looks at the first records of each input, if its plan [needs answers](crate::Needs::answers).
    ///
    /// # Errors
    ///
    /// If those records show that the request does not fit the input.
    fn preview(&mut self, _samples: &[Portion<'_>]) -> Result<(), BadRequest> {
        Ok(())
    }

    /// Reports on each record of `portion`. Unless its [`Pace`](crate::Pace) is `InOrder` or `Long`,
    /// several threads may call this at once.
    fn run(&self, _portion: Portion<'_>, _sink: &mut impl Sink) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Reports on one whole input, if its plan reads [text](crate::Input::Text). The pieces are those
    /// of [`ninebit_formats::read_text`].
    fn run_on_text(
        &self,
        _source: &str,
        _pieces: &mut dyn Iterator<Item = Result<String, ReadError>>,
        _sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Reports what follows the last record, such as a summary. A job that reads nothing does all
    /// its work here.
    fn finish(&self, _sink: &mut impl Sink) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Consecutive records of one input.
#[derive(Clone, Copy, Debug)]
pub struct Portion<'a> {
    /// The input's name in messages.
    pub source: &'a str,
    /// The records.
    pub records: &'a [Record],
    /// How many records of all inputs came before these.
    pub before: u64,
}

impl<'a> Portion<'a> {
    /// Each record, after its number among those of all inputs. The first is 1.
    #[inline]
    pub fn numbered(self) -> impl Iterator<Item = (u64, &'a Record)> {
        (self.before + 1..).zip(self.records)
    }
}
