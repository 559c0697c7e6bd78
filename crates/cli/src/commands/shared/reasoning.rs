//! What the commands that reason about candidates have in common.

use std::io;

use clap::Args;
use ninebit_candidates::{Explainer, Position};

use crate::chunk::Chunk;
use crate::input::{Content, InputArgs, Reader, Record};
use crate::options::ThreadArgs;
use crate::output::{Answers, OutputArgs};
use crate::pipeline::{self, Pace};
use crate::status::Status;

#[derive(Debug, Args)]
pub struct ReasoningArgs {
    #[command(flatten)]
    pub input: InputArgs,

    /// Use only these techniques or families, or `default` or `all` (see `ninebit techniques`)
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = known_name)]
    #[arg(visible_alias = "technique")]
    techniques: Vec<String>,

    /// Do not use these techniques or families, such as `uniqueness`
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = known_name)]
    without: Vec<String>,

    #[command(flatten)]
    pub output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl ReasoningArgs {
    /// Has `answer` deal with each record by itself, on every core.
    pub fn run(
        &self,
        reader: Reader,
        answer: impl Fn(&Chunk, &Record, &mut Answers) + Sync,
    ) -> io::Result<Status> {
        pipeline::run(
            reader,
            self.output.open()?,
            &self.threads.workers(),
            Pace::Slow,
            |chunk, answers| {
                chunk.records().iter().for_each(|record| answer(chunk, record, answers));
            },
        )
    }

    /// The chosen techniques, which are `usual` if none are named.
    pub fn explainer(&self, usual: &[&str]) -> io::Result<Explainer> {
        let chosen = if self.techniques.is_empty() {
            Explainer::new().only(usual)
        } else {
            Explainer::new().only(&self.techniques)
        };
        chosen.and_then(|explainer| explainer.without(&self.without)).map_err(io::Error::other)
    }
}

/// Goes by letters and digits alone, so that `Naked Pair` is `naked-pair` and `xwing` is `x-wing`.
pub fn known_name(text: &str) -> Result<String, String> {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let all = Explainer::new().only(["all"]).map_err(|error| error.to_string())?;
    let names = all.techniques().flat_map(|technique| [technique.name(), technique.family()]);
    let name = names.chain(["default", "all"]).find(|name| letters(name) == letters(text));
    name.map(str::to_owned).ok_or_else(|| {
        "no technique or family has this name; `ninebit techniques` lists them".into()
    })
}

/// The start of the record's puzzle, if it could be read.
pub fn puzzle_of(record: &Record) -> Option<Position> {
    match &record.content {
        Content::Givens(grid) => Some(grid.into()),
        Content::Marks(marks) => Some(Position::from(&**marks)),
        Content::Invalid(_) => None,
    }
}

/// The puzzle as far as its player has come.
pub fn position_of(record: &Record) -> Option<Position> {
    let start = puzzle_of(record)?;
    Some(record.progress().map_or(start, |game| start.with_progress(&game.filled, &game.marks)))
}

/// Puts an empty line between the puzzles of a batch.
pub fn separate(chunk: &Chunk, answers: &mut Answers) {
    if !chunk.is_first() {
        writeln!(answers);
    }
}
