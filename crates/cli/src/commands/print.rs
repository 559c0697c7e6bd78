//! `ninebit print`

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, ValueEnum};
use ninebit_candidates::Explainer;
use ninebit_candidates::rating::Grade;
use ninebit_candidates::results::ResultRecord;
use ninebit_core::Puzzle;
use ninebit_formats::{Clues, Record, read_text};
use ninebit_jobs::{Needs, Outcome, Refusal, form_of, solution_form_of};
use ninebit_render::pdf::{self, Design, Entry, Gutter, Introduction, Title, Trim};

use super::job;
use crate::context::Context;
use crate::input::{InputArgs, remark_on_picture};
use crate::messages;
use crate::output::{OutputArgs, OutputBuffer};
use crate::pipeline::{ThreadArgs, for_each_chunk};

/// No more of a file than this is read for an introduction, in bytes. It is far more than one may have.
const LONGEST_FILE: u64 = 1 << 20;

#[derive(Debug, Args)]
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

    /// Make a book by the rules of Amazon's KDP: contents, a gutter, each puzzle's name, and a section for each grade that rises in minutes
    #[arg(long)]
    book: bool,

    /// Call a grade by your own name, such as easy=Gentle. Give it once for each grade. A column called `section` puts a puzzle in any section
    #[arg(long, value_name = "GRADE=NAME", value_parser = grade_name)]
    section: Vec<(Grade, Title)>,

    /// Print the text of FILE before the puzzles. A blank line ends a paragraph, and a first line that starts with # is the heading
    #[arg(long, value_name = "FILE")]
    introduction: Option<PathBuf>,

    /// The size of the page: a4, a5, a6, b5, letter, legal, or one such as 6x9in or 148x210mm
    #[arg(long, visible_alias = "trim", value_name = "SIZE", default_value = "a4")]
    paper: Trim,

    /// Widen the margin at the spine by this much, such as 0.25in or 6mm [default: 0.25in in a book, or what its pages need]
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

pub fn run(flags: &ArgMatches, context: &Context<'_>) -> io::Result<Outcome> {
    let print: Print = job::read(flags)?;
    if print.output.is_terminal() {
        return Err(io::Error::other("a PDF is no use on a terminal; add -o booklet.pdf"));
    }
    let mut setting = context.setting();
    setting.threads = Some(print.threads.workers());
    let (inputs, explainer) = (print.input.inputs(Needs::NOTHING), setting.explainer());
    let mut output = print.output.open()?;
    output.refuse_as_inputs(&inputs)?;
    let mut design = print.design();
    if let Some(path) = &print.introduction {
        output.refuse_as_input(path)?;
        let named = |error| io::Error::other(format!("{}: {error}", path.display()));
        design.introduction = Some(read_introduction(path).map_err(named)?);
    }

    let (mut entries, mut earlier) = (Vec::new(), Earlier::default());
    let _ = for_each_chunk(inputs, &mut output, |chunk, out, _| {
        remark_on_picture(chunk, out);
        let made = setting.map(chunk.records(), |record| {
            Ok::<_, Refusal>((print.entry_of(record, &explainer)?, solution_form_of(record)?))
        });
        for (record, made) in chunk.records().iter().zip(made) {
            match made {
                Ok((entry, solution)) => {
                    if let Some(warning) = earlier.add(chunk.source(), record, solution) {
                        out.message(chunk.source(), record, format_args!("warning: {warning}"));
                    }
                    entries.push(print.named(entry, chunk.source(), record, out));
                }
                Err(refusal) => {
                    out.message(chunk.source(), record, &refusal);
                    out.raise(refusal.status.into());
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    })?;
    let Some(booklet) = pdf::typeset(&design, &entries) else {
        messages::say("there is no puzzle to print, so nothing was written");
        return Ok(output.outcome().max(Outcome::Negative));
    };
    for rule in &booklet.broken_rules {
        messages::say(format_args!("warning: Amazon's KDP will not take this book: {rule}"));
    }
    output.write_whole(booklet.pdf)
}

/// Reads a `--section`.
fn grade_name(text: &str) -> Result<(Grade, Title), Box<dyn Error + Send + Sync>> {
    let (grade, name) =
        text.split_once('=').ok_or("expected a grade and its name, such as easy=Gentle")?;
    Ok((grade.trim().parse()?, name.parse()?))
}

fn read_introduction(path: &Path) -> Result<Introduction, Box<dyn Error>> {
    let text: String = read_text(File::open(path)?.take(LONGEST_FILE)).collect::<Result<_, _>>()?;
    Ok(text.parse()?)
}

/// Where each puzzle so far stands in the input, by its canonical form and by that of its solution.
#[derive(Default)]
struct Earlier {
    puzzles: HashMap<Option<Clues>, String>,
    solutions: HashMap<Option<Puzzle>, String>,
}

impl Earlier {
    /// Notes `record`, whose `solution` has this form, and says which earlier puzzle it repeats.
    fn add(&mut self, source: &str, record: &Record, solution: Option<Puzzle>) -> Option<String> {
        let place = format!("{source}:{}", record.line);
        // Pencil marks have no canonical form, so only their exact copies are duplicates.
        let form = form_of(record).map(|(form, _)| Clues::from(form)).ok();
        let duplicate = self.puzzles.insert(form.or(record.puzzle.clone().ok()), place.clone());
        match (duplicate, self.solutions.insert(solution, place)) {
            (Some(earlier), _) => {
                Some(format!("a duplicate of the puzzle at {earlier}, up to symmetry"))
            }
            (_, Some(earlier)) => Some(format!(
                "a near copy of the puzzle at {earlier}: their solutions are equivalent"
            )),
            (None, None) => None,
        }
    }
}

impl Print {
    /// A record that names its `drill`, as `generate` does in JSON and CSV, is one of that technique.
    fn entry_of(&self, record: &Record, explainer: &Explainer) -> Result<Entry, Refusal> {
        let clues = Refusal::unless_read(record)?;
        let mut entry = Entry::new(clues)
            .map_err(|_| Refusal::of_verdict(clues, &ninebit_core::check(clues)))?;
        let section =
            record.columns().iter().find(|it| it.heading().eq_ignore_ascii_case("section"));
        if let Some(name) =
            section.map(|it| it.text()).filter(|name| self.book && !name.trim().is_empty())
        {
            let name =
                name.parse().map_err(|why| Refusal::invalid(&format!("its section: {why}")))?;
            entry = entry.in_section(name);
        }
        let named = record.columns().iter().find(|it| it.heading() == "drill");
        let named = named.and_then(|name| explainer.clone().only([name.text()]).ok());
        let explainer = match &named {
            Some(named) => named,
            None if self.drills => explainer,
            None => return Ok(entry),
        };
        entry
            .into_drill(explainer)
            .ok_or_else(|| Refusal::invalid("this drill has no step to find"))
    }

    fn named(&self, entry: Entry, source: &str, record: &Record, out: &mut OutputBuffer) -> Entry {
        let name = record.name().map(|name| name.text());
        let name = name.filter(|name| !name.trim().is_empty());
        match name.filter(|_| self.names || self.book).map(|name| name.parse()) {
            Some(Ok(name)) => entry.with_name(name),
            Some(Err(why)) => {
                out.message(source, record, format_args!("warning: its name is left out: {why}"));
                entry
            }
            None => entry,
        }
    }

    fn design(&self) -> Design {
        let mut design = Design::default();
        (design.title, design.author) = (self.title.clone(), self.author.clone());
        (design.copyright, design.is_book) = (self.copyright.clone(), self.book);
        (design.trim, design.gutter) = (self.paper, self.gutter);
        (design.pencil_marks, design.is_large_print) = (self.pencil_marks, self.large_print);
        (design.no_title_page, design.no_solutions) = (self.no_title_page, self.no_solutions);
        design.grade_names = self.section.iter().cloned().collect();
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
