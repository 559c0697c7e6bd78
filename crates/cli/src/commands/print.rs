//! `ninebit print`

use std::collections::HashMap;
use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::Explainer;
use ninebit_candidates::results::{ResultRecord, SolveResult};
use ninebit_formats::{Clues, Record};
use ninebit_render::pdf::{self, Design, Entry, Gutter, Title, Trim};

use crate::chunk::Chunk;
use crate::context::Context;
use crate::exit::Exit;
use crate::forms::{form_of, solution_form_of};
use crate::input::InputArgs;
use crate::messages;
use crate::options::ThreadArgs;
use crate::output::{OutputArgs, OutputBuffer};
use crate::pipeline::{for_each_chunk, map_shared};
use crate::results::clues_of;

/// Write the puzzles as a PDF booklet, or as the interior of a book
///
/// The puzzles are numbered and graded, and their solutions are at the back. A puzzle without
/// exactly one solution is reported and left out, and the exit code is then 1. One whose solution
/// is equivalent to that of an earlier one gets a warning.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  ninebit generate -n 8 | ninebit print --title Sunday -o booklet.pdf
  ninebit generate -n 120 | ninebit print --book --paper 6x9in --title 'Volume 1' -o book.pdf")]
pub struct Print {
    #[command(flatten)]
    input: InputArgs,

    /// The title, in Latin, Greek or Cyrillic letters, for a title page and the head of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<Title>,

    /// The author, for the title page
    #[arg(long, value_name = "TEXT")]
    author: Option<Title>,

    /// A line for the back of the title page. Give it once for each line
    #[arg(long, value_name = "TEXT", value_parser = Title::paragraph)]
    copyright: Vec<Title>,

    /// Make a book: contents, a gutter, each puzzle's name, and a section for each grade that starts on a right-hand page
    #[arg(long)]
    book: bool,

    /// The size of the page: a4, a5, a6, b5, letter, legal, or one such as 6x9in or 148x210mm
    #[arg(long, visible_alias = "trim", value_name = "SIZE", default_value = "a4")]
    paper: Trim,

    /// Widen the margin at the spine by this much, such as 0.25in or 6mm [default: 0.25in in a book]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Gutter>,

    /// How many puzzles a page holds [default: 4, or 2 if it is under 7.5 inches wide]
    #[arg(long, value_enum, value_name = "N")]
    per_page: Option<PerPage>,

    /// One puzzle a page, and all text and solutions in 16 points or more
    #[arg(long, conflicts_with = "per_page")]
    large_print: bool,

    /// Print each puzzle's own name, as a book does
    #[arg(long)]
    names: bool,

    /// Make each puzzle a drill: name the technique of its next step, and show that step as its answer
    #[arg(long)]
    drills: bool,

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

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

impl Print {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        if self.output.is_terminal() {
            return Err(io::Error::other("a PDF is no use on a terminal; add -o booklet.pdf"));
        }
        let (mut inputs, explainer) = (self.input.inputs(), context.explainer());
        let (mut output, workers) = (self.output.open()?, self.threads.workers());
        let (mut out, mut entries) = (output.begin(Some(&mut inputs))?, Vec::new());
        let (mut places, mut solution_places) = (HashMap::new(), HashMap::new());
        for_each_chunk(inputs, &mut output, &mut out, |chunk, out| {
            let made = map_shared(&workers, chunk.records(), |record| {
                Ok((self.entry_of(record, &explainer)?, solution_form_of(record)?))
            });
            for (record, made) in chunk.records().iter().zip(made) {
                let Ok((entry, solution)) =
                    made.map_err(|why| out.report_unfit(chunk, record, &why))
                else {
                    continue;
                };
                let place = format!("{}:{}", chunk.source(), record.line);
                // Pencil marks have no canonical form, so only their exact copies are duplicates.
                let form = form_of(record).map(|(form, _)| Clues::from(form)).ok();
                let duplicate = places.insert(form.or(record.puzzle.clone().ok()), place.clone());
                let warning = match (duplicate, solution_places.insert(solution, place)) {
                    (Some(earlier), _) => {
                        Some(format!("a duplicate of the puzzle at {earlier}, up to symmetry"))
                    }
                    (_, Some(earlier)) => Some(format!(
                        "a near copy of the puzzle at {earlier}: their solutions are equivalent"
                    )),
                    (None, None) => None,
                };
                if let Some(warning) = warning {
                    out.message(chunk, record, format_args!("warning: {warning}"));
                }
                entries.push(self.named(entry, chunk, record, out));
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

    /// A record that names its `drill`, as `generate` does in JSON and CSV, is one of that technique.
    fn entry_of(&self, record: &Record, explainer: &Explainer) -> Result<Entry, SolveResult> {
        let clues = clues_of(record)?;
        let entry =
            Entry::new(clues).map_err(|_| SolveResult::new(clues, &ninebit_core::check(clues)))?;
        let named = record.columns().iter().find(|it| it.heading() == "drill");
        let named = named.and_then(|name| explainer.clone().only([name.text()]).ok());
        let explainer = match &named {
            Some(named) => named,
            None if self.drills => explainer,
            None => return Ok(entry),
        };
        entry
            .into_drill(explainer)
            .ok_or_else(|| SolveResult::invalid("this drill has no step to find"))
    }

    fn named(&self, entry: Entry, chunk: &Chunk, record: &Record, out: &mut OutputBuffer) -> Entry {
        let name = record.name().map(|name| name.text());
        let name = name.filter(|name| !name.trim().is_empty());
        match name.filter(|_| self.names || self.book).map(|name| name.parse()) {
            Some(Ok(name)) => entry.with_name(name),
            Some(Err(why)) => {
                out.message(chunk, record, format_args!("warning: its name is left out: {why}"));
                entry
            }
            None => entry,
        }
    }

    fn design(&self) -> Design {
        let mut design = Design::default();
        (design.title, design.author) = (self.title.clone(), self.author.clone());
        (design.copyright, design.is_book) = (self.copyright.clone(), self.book);
        (design.trim, design.gutter) = (Some(self.paper), self.gutter);
        (design.pencil_marks, design.is_large_print) = (self.pencil_marks, self.large_print);
        (design.no_title_page, design.no_solutions) = (self.no_title_page, self.no_solutions);
        design.per_page = match self.per_page {
            None => pdf::PerPage::fitting(self.paper),
            Some(PerPage::One) => pdf::PerPage::One,
            Some(PerPage::Two) => pdf::PerPage::Two,
            Some(PerPage::Four) => pdf::PerPage::Four,
            Some(PerPage::Six) => pdf::PerPage::Six,
        };
        design
    }
}
