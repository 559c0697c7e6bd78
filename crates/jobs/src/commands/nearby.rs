//! `nearby`

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;

use ninebit_core::{Cancelled, CellSet, Grid, Neighbourhood, Puzzle, Solver, canonical_form};
use ninebit_formats::Record;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::canon::{Key, form_of, key};
use super::searching::unless_cancelled;
use crate::{
    BadRequest, Body, Field, Job, Pace, Plan, Portion, Refusal, Report, Request, Setting, Shape,
    Sink, View,
};

/// A search that adds more clues than this would take years.
const MOST_ADDED: usize = 4;

/// So many searches are given to each thread, before what they have found is reported.
const SEARCHES_AT_ONCE: usize = 16;

/// List the puzzles with one solution that differ from each puzzle in a few clues.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "NearbyOptions"))]
#[serde(default)]
pub struct Nearby {
    /// Remove N clues, in every way.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::default().remove))]
    pub remove: usize,

    /// Then add M clues, in every way: up to 4.
    #[cfg_attr(feature = "clap", arg(long, value_name = "M", default_value_t = Self::default().add))]
    pub add: usize,

    /// Keep only the puzzles that need all their clues.
    #[cfg_attr(feature = "clap", arg(long))]
    pub minimal: bool,

    /// Change only the digits, so that the clues stay in the same cells.
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_pattern: bool,

    /// Leave out the puzzles in FILE and all that are equivalent to them. Give it once for each file.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    #[cfg_attr(feature = "typescript", tsify(type = "string | string[]"))]
    #[serde(deserialize_with = "crate::values::one_or_many")]
    pub exclude: Vec<PathBuf>,
}

impl Default for Nearby {
    fn default() -> Self {
        Self { remove: 1, add: 1, minimal: false, keep_pattern: false, exclude: Vec::new() }
    }
}

/// A [`Nearby`] that has been checked.
#[derive(Debug)]
pub struct NearbyJob {
    neighbourhood: Neighbourhood,
    /// How many make a search of a few milliseconds or more.
    removals_at_once: usize,
    exclude: Vec<PathBuf>,
    setting: Setting,
    listing: Mutex<Listing>,
}

#[derive(Debug, Default)]
struct Listing {
    /// The forms of the puzzles that are excluded, or have been listed.
    known: HashSet<Key>,
    count: u64,
}

impl Request for Nearby {
    type Job = NearbyJob;
    const SHAPE: Shape = Shape::Puzzles;

    fn check(&self, setting: &Setting) -> Result<NearbyJob, BadRequest> {
        let (remove, add) = (setting.option("remove"), setting.option("add"));
        if self.keep_pattern && self.remove != self.add {
            let option = setting.option("keep_pattern");
            return Err(BadRequest::new(format_args!(
                "{option} needs {remove} and {add} to be equal"
            )));
        }
        if self.add > MOST_ADDED {
            return Err(BadRequest::new(format_args!("{add} must be {MOST_ADDED} or less")));
        }
        let neighbourhood = Neighbourhood::new(self.remove, self.add)
            .keeping_pattern(self.keep_pattern)
            .only_minimal(self.minimal)
            .with_solver(setting.cancellable(Solver::new()));
        Ok(NearbyJob {
            neighbourhood,
            removals_at_once: if self.add <= 1 || self.keep_pattern { 32 } else { 1 },
            exclude: self.exclude.clone(),
            setting: setting.clone(),
            listing: Mutex::default(),
        })
    }
}

/// A puzzle of the input, and some sets of clues to remove from it.
struct Search {
    puzzle: Grid,
    removals: Vec<CellSet>,
}

impl NearbyJob {
    /// Each puzzle that `search` finds, with its form.
    fn found_by(&self, search: &Search) -> Result<Vec<(Puzzle, Key)>, Cancelled> {
        let puzzles = self.neighbourhood.puzzles_without(&search.removals, &search.puzzle)?;
        Ok(puzzles.into_iter().map(|it| (it, key(canonical_form(&it).grid()))).collect())
    }

    fn list(&self, searches: &[Search], sink: &mut impl Sink) -> ControlFlow<()> {
        let finds = self.setting.map(searches, |search| self.found_by(search));
        let mut listing = self.listing.lock();
        for (search, found) in searches.iter().zip(finds) {
            for (puzzle, form) in unless_cancelled(found)? {
                if listing.known.insert(form) {
                    listing.count += 1;
                    let (record, body) =
                        (Record::new(*puzzle.grid()), Neighbour { near: search.puzzle });
                    sink.take(Report::new(listing.count, &record, &body))?;
                }
            }
        }
        sink.flush()
    }
}

impl Job for NearbyJob {
    fn plan(&self) -> Plan {
        Plan::new(Shape::Puzzles, &["near"], Pace::Long)
    }

    fn references(&self) -> &[PathBuf] {
        &self.exclude
    }

    fn refer(&mut self, portion: Portion<'_>, sink: &mut impl Sink) {
        for (record, form) in portion.records.iter().zip(self.setting.map(portion.records, form_of))
        {
            match form {
                Ok((form, _)) => _ = self.listing.get_mut().known.insert(key(&form)),
                Err(refusal) => sink.tell(refusal.notice(record)),
            }
        }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let threads = self.setting.threads.as_ref().map_or(1, |threads| threads.count());
        let mut searches = Vec::new();
        for record in portion.records {
            let puzzle = match Refusal::unless_puzzle(record) {
                Ok(puzzle) => *puzzle.grid(),
                Err(refusal) => {
                    sink.tell(refusal.notice(record));
                    continue;
                }
            };
            let mut removals = self.neighbourhood.removals(&puzzle).peekable();
            while removals.peek().is_some() {
                searches.push(Search {
                    puzzle,
                    removals: removals.by_ref().take(self.removals_at_once).collect(),
                });
                if searches.len() == SEARCHES_AT_ONCE * threads {
                    self.list(&searches, sink)?;
                    searches.clear();
                }
            }
        }
        self.list(&searches, sink)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NearbyResult"))]
struct Neighbour {
    /// The first puzzle of the input that it lies near.
    near: Grid,
}

impl Body for Neighbour {
    fn view(&self) -> View<'_> {
        View::Givens(None)
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        add(&[("near", &self.near)]);
    }
}
