//! `--unique` and `--against`, which keep or drop each puzzle by the forms met before it.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

use ninebit_core::{Puzzle, canonical_form};
use serde::Serialize;

use super::{Canon, puzzle_of};
use crate::chunk::Chunk;
use crate::commands::shared::refusal::Refusal;
use crate::input::{Reader, Record};
use crate::output::{Answers, PuzzleFormat};
use crate::pipeline::{Workers, for_each_chunk, map_shared};
use crate::status::Status;

/// A form with two cells to a byte. Unlike a hash, it cannot confuse two puzzles.
type Key = [u8; 41];

#[derive(Serialize)]
struct Found {
    canonical: Puzzle,
    /// The line of the first equivalent puzzle in the other file.
    #[serde(skip_serializing_if = "Option::is_none")]
    against_line: Option<u64>,
}

pub fn run(canon: &Canon) -> io::Result<Status> {
    let wants_matches = canon.against.is_some() && !canon.invert;
    let headings = &["canonical", "against_line"][..if wants_matches { 2 } else { 1 }];
    let mut reader = canon.input.reader().keeping_columns(canon.output.format.has_columns());
    let mut output = canon.output.open(headings)?;
    let (workers, mut others) = (canon.threads.workers(), HashMap::new());
    let mut answers = Answers::default();
    if let Some(path) = &canon.against {
        if path == Path::new("-") && reader.inputs().iter().any(|input| input == "-") {
            return Err(io::Error::other("--against and INPUT cannot both be standard input"));
        }
        let reader = Reader::of_file(path).keeping_columns(false);
        for_each_chunk(reader, &mut output, &mut answers, |chunk, answers| {
            for_each_form(chunk, &workers, answers, |record, form, _| {
                others.entry(key(&form)).or_insert(record.line);
            });
        })?;
        // A comparison with a file that is missing would pass every puzzle as new.
        if output.missed_input() {
            return Ok(Status::Failure);
        }
    }

    let mut answers = output.begin(Some(&mut reader))?;
    let (mut seen, mut has_match) = (HashSet::new(), false);
    for_each_chunk(reader, &mut output, &mut answers, |chunk, answers| {
        for_each_form(chunk, &workers, answers, |record, canonical, answers| {
            let key = key(&canonical);
            let against_line = others.get(&key).copied();
            has_match |= against_line.is_some();
            if against_line.is_some() == wants_matches && (!canon.unique || seen.insert(key)) {
                write(canon.output.format, record, &Found { canonical, against_line }, answers);
            }
        });
    })?;
    let least = if wants_matches && !has_match { Status::Negative } else { Status::Success };
    Ok(output.finish()?.max(least))
}

/// Works out the forms on every thread, and shows them to `visit` in order. A record that has none
/// is only reported, as what passes a filter must be fit for the next command.
fn for_each_form(
    chunk: &Chunk,
    workers: &Workers,
    answers: &mut Answers,
    mut visit: impl FnMut(&Record, Puzzle, &mut Answers),
) {
    let records = chunk.records();
    let forms: Vec<Result<_, Refusal<'_>>> =
        map_shared(workers, records, |record| Ok(canonical_form(&puzzle_of(record)?)));
    for (record, form) in records.iter().zip(forms) {
        match form {
            Ok(form) => visit(record, form, answers),
            Err(refusal) => refusal.report(chunk, record, answers),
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

fn write(format: PuzzleFormat, record: &Record, found: &Found, answers: &mut Answers) {
    match (format, found.against_line) {
        (PuzzleFormat::Json, _) => answers.json_record(record, found),
        (PuzzleFormat::Csv, Some(line)) => answers.csv_record(record, &[&found.canonical, &line]),
        (PuzzleFormat::Csv, None) => answers.csv_record(record, &[&found.canonical]),
        _ => format.write(record, answers),
    }
}
