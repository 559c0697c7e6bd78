//! `ninebit canon`

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use ninebit_candidates::results::SolveResult;
use ninebit_core::{Grid, Transform};
use ninebit_formats::Record;
use serde::Serialize;

use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::forms::{for_each_form, form_of, read_forms, solution_form_of, way_to_form};
use crate::input::{InputArgs, Inputs};
use crate::options::ThreadArgs;
use crate::output::{OutputBuffer, PuzzleFormat, PuzzleOutputArgs};
use crate::pipeline::{self, Pace, Workers, for_each_chunk};
use crate::results::givens_of;

/// Print the canonical form of each puzzle, or find equivalent puzzles
///
/// The form is the lowest line, with blanks lowest, that relabelling, transposing and reordering
/// bands, stacks, rows and columns can make of a puzzle or a full grid. Puzzles are equivalent
/// exactly if their forms are equal.
///
/// With --unique or --against this is a filter, and prints the puzzles that pass, not their forms.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit canon")]
#[command(mut_arg("format", |flag| flag.value_parser(PuzzleFormat::or_input())))]
pub struct Canon {
    #[command(flatten)]
    input: InputArgs,

    /// Drop each puzzle that is equivalent to an earlier one
    #[arg(long)]
    unique: bool,

    /// Keep only puzzles that are equivalent to one in FILE, or near copies, whose solutions are.
    /// Exits 1 if there are none. FILE is read with --column, --from and --position too, where they fit it
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,

    /// With --against, keep only the puzzles that match none in FILE
    #[arg(long, requires = "against")]
    invert: bool,

    /// With --against, let no near copy count as a match
    #[arg(long, requires = "against")]
    exact: bool,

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
    canonical: Grid,
    #[serde(flatten)]
    found: Option<Match>,
    transform: Transform,
}

/// The first puzzle of the other file that a puzzle is like.
#[derive(Clone, Copy, Serialize)]
struct Match {
    against_line: u64,
    /// `exact` for an equivalent puzzle, and `near` if only the solutions are equivalent.
    #[serde(rename = "match")]
    kind: &'static str,
}

/// The forms by which a puzzle is compared.
struct Forms {
    puzzle: Grid,
    transform: Transform,
    /// Only if near copies count, and the puzzle has one solution.
    solution: Option<Key>,
}

/// The line on which each form first stands in the other file.
#[derive(Default)]
struct Others {
    puzzles: HashMap<Key, u64>,
    solutions: HashMap<Key, u64>,
}

impl Others {
    fn add(&mut self, forms: &Forms, line: u64) {
        self.puzzles.entry(key(&forms.puzzle)).or_insert(line);
        if let Some(solution) = forms.solution {
            self.solutions.entry(solution).or_insert(line);
        }
    }

    fn find(&self, forms: &Forms) -> Option<Match> {
        let exact = self.puzzles.get(&key(&forms.puzzle)).map(|line| (line, "exact"));
        let near = || Some((self.solutions.get(&forms.solution?)?, "near"));
        exact.or_else(near).map(|(&against_line, kind)| Match { against_line, kind })
    }
}

/// What takes a puzzle to its form.
#[derive(Serialize)]
struct Moved {
    transform: Transform,
}

impl Canon {
    pub fn run(&self) -> io::Result<Exit> {
        let inputs = self.input.inputs().keeping_columns(self.output.format.has_columns());
        let (workers, format) = (self.threads.workers(), self.output.format);
        if self.unique || self.against.is_some() {
            return self.filter(inputs.keeping_text(format == PuzzleFormat::Input), &workers);
        } else if format == PuzzleFormat::Input {
            return Err(io::Error::other("--format input needs --unique or --against"));
        }
        pipeline::run(inputs, self.output.open(&["error"])?, &workers, Pace::Quick, |chunk, out| {
            for record in chunk.records() {
                match givens_of(record).and_then(way_to_form) {
                    Ok(transform) if format == PuzzleFormat::Json => {
                        out.json_record(&record.transformed(&transform), &Moved { transform });
                    }
                    Ok(transform) => out.puzzle(&record.transformed(&transform), None),
                    Err(why) => out.refuse(chunk, record, &why),
                }
            }
        })
    }

    /// Keeps or drops each puzzle by the forms met before it.
    fn filter(&self, mut inputs: Inputs, workers: &Workers) -> io::Result<Exit> {
        let wants_matches = self.against.is_some() && !self.invert;
        let headings = &["canonical", "against_line", "match"][..if wants_matches { 3 } else { 1 }];
        let (mut output, mut others) = (self.output.open(headings)?, Others::default());
        let forms_of = |record: &Record| self.forms_of(record);
        if let Some(path) = &self.against {
            if path == Path::new("-") && inputs.names().iter().any(|name| name == "-") {
                return Err(io::Error::other("--against and INPUT cannot both be standard input"));
            }
            output.refuse_as_input(path)?;
            let note = |forms, line| others.add(&forms, line);
            if !read_forms(inputs.reference(path), &mut output, workers, forms_of, note)? {
                return Ok(Exit::Failure);
            }
        }

        let mut out = output.begin(Some(&mut inputs))?;
        let (mut seen, mut has_match) = (HashSet::new(), false);
        for_each_chunk(inputs, &mut output, &mut out, |chunk, out| {
            for_each_form(chunk, workers, forms_of, out, |record, forms, out| {
                // What passes a filter must be fit for the next command, so no verdict is printed.
                let passed = forms.and_then(|forms| {
                    let found = others.find(&forms);
                    has_match |= found.is_some();
                    self.tell_of_near_copy(chunk, record, found, out);
                    let passes = found.is_some() == wants_matches
                        && (!self.unique || seen.insert(key(&forms.puzzle)));
                    let Forms { puzzle: canonical, transform, .. } = forms;
                    passes.then_some(Passed { canonical, found, transform })
                });
                match passed {
                    _ if self.output.format == PuzzleFormat::Input => {
                        out.as_it_came(chunk, record, passed.is_some())
                    }
                    Some(passed) => self.write(record, &passed, out),
                    None => {}
                }
            });
        })?;
        if wants_matches && !has_match {
            output.raise(Exit::Negative);
        }
        output.finish()
    }

    fn forms_of(&self, record: &Record) -> Result<Forms, SolveResult> {
        let (puzzle, transform) = form_of(record)?;
        let counts_near_copies = self.against.is_some() && !self.exact;
        let solution = if counts_near_copies { solution_form_of(record)? } else { None };
        Ok(Forms { puzzle, transform, solution: solution.map(|form| key(form.grid())) })
    }

    /// Sets a near copy apart on standard error, where no field of the output does.
    fn tell_of_near_copy(
        &self,
        chunk: &Chunk,
        record: &Record,
        found: Option<Match>,
        out: &mut OutputBuffer,
    ) {
        let has_field =
            matches!(self.output.format, PuzzleFormat::Json | PuzzleFormat::Csv) && !self.invert;
        if let (Some(Match { against_line, kind: "near" }), Some(path), false) =
            (found, &self.against, has_field)
        {
            let place = format!("{}:{against_line}", path.display());
            out.message(
                chunk,
                record,
                format_args!(
                    "a near copy of the puzzle at {place}: their solutions are equivalent"
                ),
            );
        }
    }

    fn write(&self, record: &Record, passed: &Passed, out: &mut OutputBuffer) {
        match (self.output.format, passed.found) {
            (PuzzleFormat::Json, _) => out.json_record(record, passed),
            (PuzzleFormat::Csv, Some(Match { against_line, kind })) => {
                out.csv_record(record, &[&passed.canonical, &against_line, &kind]);
            }
            (PuzzleFormat::Csv, None) => out.csv_record(record, &[&passed.canonical]),
            _ => out.puzzle(record, None),
        }
    }
}

fn key(form: &Grid) -> Key {
    let mut key = [0; 41];
    for (byte, pair) in key.iter_mut().zip(form.to_ascii().chunks(2)) {
        *byte = pair[0] << 4 | pair[pair.len() - 1] & 0xf;
    }
    key
}
