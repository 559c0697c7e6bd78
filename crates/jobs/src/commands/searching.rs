//! What the jobs that search for solutions have in common.

use std::ops::ControlFlow;

use ninebit_candidates::results::ResultRecord;
use ninebit_core::{Cancelled, InstructionSet, Solver, Start};
use ninebit_formats::{Clues, Record};
use serde::{Deserialize, Serialize};

use crate::{BadRequest, Setting};

/// Where counting or listing solutions stops. The empty grid gets there in a few hundredths of a second.
pub const DEFAULT_LIMIT: u64 = 100_000;

/// How to search. No choice here changes which puzzles are solved or made.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Searching {
    /// The way to search.
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t, hide_short_help = true))]
    pub engine: Engine,

    /// Force an instruction set: avx512, avx2, sse4.2, sse2, neon or portable [default: the fastest]
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", hide_short_help = true))]
    pub simd: Option<String>,
}

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    /// The fast engine, with one puzzle in each SIMD lane.
    #[default]
    Lanes,
    /// Plain backtracking on row, column and box masks, with the fewest candidates first. Some sparse
    /// grids keep it busy for minutes.
    Article,
}

impl Searching {
    /// The engine and its instruction set in words, for statistics.
    pub fn describe(&self) -> String {
        match self.engine {
            Engine::Lanes => format!("lanes on {}", self.instruction_set().unwrap_or_default()),
            Engine::Article => "article".to_owned(),
        }
    }

    pub(super) fn solver(&self, setting: &Setting) -> Result<Solver, BadRequest> {
        let Some(instruction_set) = self.instruction_set() else {
            let offered: Vec<_> = InstructionSet::available().map(InstructionSet::name).collect();
            let option = setting.option("simd");
            return Err(BadRequest::new(format_args!(
                "{option}: this CPU offers {}",
                offered.join(", ")
            )));
        };
        let engine = match self.engine {
            Engine::Lanes => ninebit_core::Engine::Lanes,
            Engine::Article => ninebit_core::Engine::Article,
        };
        Ok(setting
            .cancellable(Solver::new().with_engine(engine).with_instruction_set(instruction_set)))
    }

    /// `None` if this CPU has none of the name that is asked for.
    fn instruction_set(&self) -> Option<InstructionSet> {
        let Some(wanted) = &self.simd else { return Some(InstructionSet::default()) };
        let letters = |name: &str| name.to_ascii_lowercase().replace(['-', '_', '.'], "");
        InstructionSet::available().find(|set| letters(set.name()) == letters(wanted))
    }
}

/// The puzzles of those `records` that could be read, for a search of the whole batch.
#[inline]
pub fn starts(records: &[Record]) -> impl Iterator<Item = Start<'_>> + Clone {
    records.iter().filter_map(Record::start)
}

/// For each of `records`, its clues with what a search of their [`starts`] has `found`, or else why it
/// could not be read.
#[inline]
pub fn with_found<'a, T>(
    records: &'a [Record],
    found: &'a [T],
) -> impl Iterator<Item = Result<(&'a Clues, &'a T), &'a str>> {
    let mut found = found.iter();
    records.iter().map_while(move |record| match &record.puzzle {
        Ok(clues) => Some(Ok((clues, found.next()?))),
        Err(error) => Some(Err(&*error.cause)),
    })
}

/// The result that `make` gives each of `records`, from what a search of their [`starts`] has `found`.
pub fn results_from<'a, T, R: ResultRecord>(
    records: &'a [Record],
    found: &'a [T],
    make: impl Fn(&Clues, &T) -> R,
) -> impl Iterator<Item = R> {
    with_found(records, found).map(move |found| match found {
        Ok((clues, found)) => make(clues, found),
        Err(cause) => R::invalid(cause),
    })
}

/// What a search has found. It breaks if that was cancelled.
#[inline]
pub fn unless_cancelled<T>(found: Result<T, Cancelled>) -> ControlFlow<(), T> {
    found.map_or(ControlFlow::Break(()), ControlFlow::Continue)
}
