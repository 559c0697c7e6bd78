//! `ninebit print`

mod board;
mod booklet;
mod canvas;
mod design;
mod document;
mod font;

use std::io::{self, IsTerminal};

use clap::Args;
use ninebit_candidates::rating::{Grade, Rater, Score};
use ninebit_core::{Grid, Marks, Solution, Verdict};

use crate::commands::shared::outcome::Outcome;
use crate::commands::shared::refusal::{Refusal, clues_of};
use crate::input::{InputArgs, Record};
use crate::messages;
use crate::options::ThreadArgs;
use crate::output::OutputArgs;
use crate::pipeline::{for_each_chunk, map_shared};
use crate::status::Status;
use booklet::Booklet;
use design::Design;

/// Write the puzzles as a PDF booklet
///
/// The puzzles are numbered and graded, and their solutions are at the back. A puzzle without
/// exactly one solution is reported and left out, and the exit code is then 1.
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  ninebit generate -n 8 | ninebit print --title Sunday -o booklet.pdf"
)]
pub struct Print {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    design: Design,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

/// A puzzle that is fit to print.
struct Entry {
    clues: Grid,
    marks: Option<Box<Marks>>,
    solution: Solution,
    grade: Grade,
}

impl Print {
    pub fn run(&self) -> io::Result<Status> {
        if self.output.is_stdout() && io::stdout().is_terminal() {
            return Err(io::Error::other("a PDF is no use on a terminal; add -o booklet.pdf"));
        }
        let mut reader = self.input.reader().keeping_columns(false);
        let (mut output, workers) = (self.output.open()?, self.threads.workers());
        let (mut answers, mut entries) = (output.begin(Some(&mut reader))?, Vec::new());
        for_each_chunk(reader, &mut output, &mut answers, |chunk, answers| {
            let records = chunk.records();
            let results = map_shared(&workers, records, |record| self.entry(record));
            for (record, result) in records.iter().zip(results) {
                match result {
                    Ok(entry) => entries.push(entry),
                    Err(verdict) => Refusal::Unfit(Outcome::checked(record, verdict.as_ref()))
                        .report(chunk, record, answers),
                }
            }
        })?;
        if entries.is_empty() {
            messages::print("ninebit: there is no puzzle to print, so nothing was written");
            return Ok(output.status().max(Status::Negative));
        }
        answers.text = Booklet::new(&self.design, &entries).into_pdf();
        output.write(&mut answers)?;
        output.finish()
    }

    /// The error is the verdict, if the record could be read.
    fn entry(&self, record: &Record) -> Result<Entry, Option<Verdict>> {
        let (start, clues) = record.start().zip(record.givens()).ok_or(None)?;
        let verdict = ninebit_core::check(start);
        let Verdict::Unique(solution) = verdict else { return Err(Some(verdict)) };
        // The top grade needs no exact rating, which could take minutes.
        let rater = Rater::new().with_range(Score::MIN..=*Grade::Expert.scores().end());
        let grade = rater.rate_unique(start).map_or(Grade::Extreme, |rating| rating.grade());
        let marks = match clues_of(record) {
            Ok(_) => self.design.pencil_marks.then(|| Marks::from(&clues)),
            Err(_) => Some(Marks::from_fn(|cell| start.allowed(cell))),
        };
        Ok(Entry { clues, marks: marks.map(Box::new), solution, grade })
    }
}
