//! `ninebit print`

mod board;
mod booklet;
mod canvas;
mod document;
mod font;

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use ninebit_candidates::rating::{Grade, Rater, Score};
use ninebit_core::{Grid, Marks, Solution, Verdict};

use super::making::{Refusal, clues_of};
use super::outcome::Outcome;
use crate::input::{InputArgs, Record};
use crate::messages;
use crate::options::ThreadArgs;
use crate::output::OutputArgs;
use crate::pipeline::{for_each_chunk, map_shared};
use crate::status::Status;
use booklet::Booklet;
use font::Font;

/// A longer title would be too small to read at the head of a page.
const LONGEST_TITLE: usize = 100;

/// Write the puzzles as a PDF booklet
///
/// The puzzles are numbered and graded, and their solutions are at the back. A puzzle without
/// exactly one solution is reported and left out, and the exit code is then 1.
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  ninebit print --title 'Sunday Sudoku' -o booklet.pdf fixtures/easy.txt fixtures/hard.txt"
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

#[derive(Debug, Args)]
struct Design {
    /// The title, in Latin, Greek or Cyrillic letters, for a title page and the head of each page
    #[arg(long, value_name = "TEXT", value_parser = title)]
    title: Option<String>,

    /// The size of the paper
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,

    /// How many puzzles a page holds
    #[arg(long, value_enum, value_name = "N", default_value_t)]
    per_page: PerPage,

    /// Print the candidates in each blank cell
    #[arg(long)]
    pencil_marks: bool,

    /// Leave out the title page
    #[arg(long)]
    no_title_page: bool,

    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[default]
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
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

fn title(text: &str) -> Result<String, String> {
    let title = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let font = Font::bold();
    if let Some(sign) = title.chars().find(|&sign| !font.has(sign)) {
        return Err(format!(
            "the booklet's font cannot show {sign:?} (U+{:04X}); it has Latin, Greek and Cyrillic \
             letters and common punctuation",
            u32::from(sign)
        ));
    }
    match title.chars().count() {
        1..=LONGEST_TITLE => Ok(title),
        count => Err(format!("expected 1 to {LONGEST_TITLE} characters, found {count}")),
    }
}
