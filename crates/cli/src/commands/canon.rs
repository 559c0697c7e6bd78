//! `ninebit canon`

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use ninebit_candidates::results::SolveResult;
use ninebit_core::{Puzzle, Transform, Verdict, canonical_form};
use ninebit_formats::Record;
use serde::Serialize;

use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::{InputArgs, Inputs};
use crate::options::ThreadArgs;
use crate::output::{OutputBuffer, PuzzleFormat, PuzzleOutputArgs};
use crate::pipeline::{self, Pace, Workers, for_each_chunk, map_shared};
use crate::results::givens_of;

/// Print the canonical form of each puzzle, or find equivalent puzzles
///
/// The form is the lowest line, with blanks lowest, that relabelling, transposing and reordering
/// bands, stacks, rows and columns can make of a puzzle or a full grid. Puzzles are equivalent
/// exactly if their forms are equal.
///
/// With --unique or --against this is a filter, and prints the puzzles that pass as they came.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit canon")]
pub struct Canon {
    #[command(flatten)]
    input: InputArgs,

    /// Drop each puzzle that is equivalent to an earlier one
    #[arg(long)]
    unique: bool,

    /// Keep only puzzles that are equivalent to one in FILE. Exits 1 if there are none. FILE is
    /// read with --column, --from and --position too, where they fit it
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,

    /// With --against, keep only the puzzles that are equivalent to none in FILE
    #[arg(long, requires = "against")]
    invert: bool,

    #[command(flatten)]
    output: PuzzleOutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

/// A form with two cells to a byte. Unlike a hash, it cannot confuse two puzzles.
type Key = [u8; 41];

/// What a filter says of a puzzle that passes.
#[derive(Serialize)]
struct Passed {
    canonical: Puzzle,
    /// The line of the first equivalent puzzle in the other file.
    #[serde(skip_serializing_if = "Option::is_none")]
    against_line: Option<u64>,
}

impl Canon {
    pub fn run(&self) -> io::Result<Exit> {
        let inputs = self.input.inputs().keeping_columns(self.output.format.has_columns());
        let workers = self.threads.workers();
        if self.unique || self.against.is_some() {
            return self.filter(inputs, &workers);
        }
        pipeline::run(inputs, self.output.open(&["error"])?, &workers, Pace::Quick, |chunk, out| {
            for record in chunk.records() {
                match puzzle_of(record).map(|puzzle| Transform::canonical(&puzzle)) {
                    Ok(transform) => out.puzzle(&record.transformed(&transform), None),
                    Err(why) => out.refuse(chunk, record, &why),
                }
            }
        })
    }

    /// Keeps or drops each puzzle by the forms met before it.
    fn filter(&self, mut inputs: Inputs, workers: &Workers) -> io::Result<Exit> {
        let wants_matches = self.against.is_some() && !self.invert;
        let headings = &["canonical", "against_line"][..if wants_matches { 2 } else { 1 }];
        let (mut output, mut others) = (self.output.open(headings)?, HashMap::new());
        if let Some(path) = &self.against {
            if path == Path::new("-") && inputs.names().iter().any(|name| name == "-") {
                return Err(io::Error::other("--against and INPUT cannot both be standard input"));
            }
            output.protect(path);
            let against = inputs.reference(path);
            for_each_chunk(against, &mut output, &mut OutputBuffer::default(), |chunk, out| {
                for_each_form(chunk, workers, out, |record, form, _| {
                    others.entry(key(&form)).or_insert(record.line);
                });
            })?;
            // A comparison with a file that is missing would pass every puzzle as new.
            if output.missed_input() {
                return Ok(Exit::Failure);
            }
        }

        let mut out = output.begin(Some(&mut inputs))?;
        let (mut seen, mut has_match) = (HashSet::new(), false);
        for_each_chunk(inputs, &mut output, &mut out, |chunk, out| {
            for_each_form(chunk, workers, out, |record, canonical, out| {
                let key = key(&canonical);
                let against_line = others.get(&key).copied();
                has_match |= against_line.is_some();
                if against_line.is_some() == wants_matches && (!self.unique || seen.insert(key)) {
                    self.write(record, &Passed { canonical, against_line }, out);
                } else {
                    out.account_for(record);
                }
            });
        })?;
        if wants_matches && !has_match {
            output.raise(Exit::Negative);
        }
        output.finish()
    }

    fn write(&self, record: &Record, passed: &Passed, out: &mut OutputBuffer) {
        match (self.output.format, passed.against_line) {
            (PuzzleFormat::Json, _) => out.json_record(record, passed),
            (PuzzleFormat::Csv, Some(line)) => out.csv_record(record, &[&passed.canonical, &line]),
            (PuzzleFormat::Csv, None) => out.csv_record(record, &[&passed.canonical]),
            _ => out.puzzle(record, None),
        }
    }
}

fn puzzle_of(record: &Record) -> Result<Puzzle, SolveResult> {
    let givens = givens_of(record)?;
    Puzzle::try_from(givens).map_err(|_| SolveResult::new(&givens, &Verdict::None))
}

/// Works out the forms on every thread, and shows them to `visit` in order. A record that has none
/// is only reported, as what passes a filter must be fit for the next command.
fn for_each_form(
    chunk: &Chunk,
    workers: &Workers,
    out: &mut OutputBuffer,
    mut visit: impl FnMut(&Record, Puzzle, &mut OutputBuffer),
) {
    let records = chunk.records();
    let forms =
        map_shared(workers, records, |record| puzzle_of(record).map(|p| canonical_form(&p)));
    for (record, form) in records.iter().zip(forms) {
        match form {
            Ok(form) => visit(record, form, out),
            Err(why) => out.report_unfit(chunk, record, &why),
        }
    }
}

fn key(form: &Puzzle) -> Key {
    let mut key = [0; 41];
    for (byte, pair) in key.iter_mut().zip(form.grid().to_ascii().chunks(2)) {
        *byte = pair[0] << 4 | pair[pair.len() - 1] & 0xf;
    }
    key
}
