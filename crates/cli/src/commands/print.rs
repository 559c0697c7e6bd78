//! `ninebit print`

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::results::SolveResult;
use ninebit_formats::Record;
use ninebit_render::pdf::{self, Design, Entry, Title};

use crate::exit::Exit;
use crate::input::InputArgs;
use crate::messages;
use crate::options::ThreadArgs;
use crate::output::OutputArgs;
use crate::pipeline::{for_each_chunk, map_shared};
use crate::results::clues_of;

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

    /// The title, in Latin, Greek or Cyrillic letters, for a title page and the head of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<Title>,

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

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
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

impl Print {
    pub fn run(&self) -> io::Result<Exit> {
        if self.output.is_terminal() {
            return Err(io::Error::other("a PDF is no use on a terminal; add -o booklet.pdf"));
        }
        let mut inputs = self.input.inputs().keeping_columns(false);
        let (mut output, workers) = (self.output.open()?, self.threads.workers());
        let (mut out, mut entries) = (output.begin(Some(&mut inputs))?, Vec::new());
        for_each_chunk(inputs, &mut output, &mut out, |chunk, out| {
            let records = chunk.records();
            for (record, entry) in records.iter().zip(map_shared(&workers, records, entry_of)) {
                match entry {
                    Ok(entry) => entries.push(entry),
                    Err(why) => out.report_unfit(chunk, record, &why),
                }
            }
        })?;
        let Some(booklet) = pdf::booklet(&self.design(), &entries) else {
            messages::print("ninebit: there is no puzzle to print, so nothing was written");
            return Ok(output.exit().max(Exit::Negative));
        };
        out.text = booklet;
        output.write(&mut out)?;
        output.finish()
    }

    fn design(&self) -> Design {
        let mut design = Design::default();
        (design.title, design.pencil_marks) = (self.title.clone(), self.pencil_marks);
        (design.no_title_page, design.no_solutions) = (self.no_title_page, self.no_solutions);
        design.paper = match self.paper {
            Paper::A4 => pdf::Paper::A4,
            Paper::Letter => pdf::Paper::Letter,
        };
        design.per_page = match self.per_page {
            PerPage::One => pdf::PerPage::One,
            PerPage::Two => pdf::PerPage::Two,
            PerPage::Four => pdf::PerPage::Four,
            PerPage::Six => pdf::PerPage::Six,
        };
        design
    }
}

fn entry_of(record: &Record) -> Result<Entry, SolveResult> {
    let clues = clues_of(record)?;
    Entry::new(clues).map_err(|_| SolveResult::new(clues, &ninebit_core::check(clues)))
}
