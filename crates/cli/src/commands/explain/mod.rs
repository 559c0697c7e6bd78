//! `ninebit explain`

mod walk;

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::rating::Score;
use ninebit_candidates::{Explainer, Position, Step};
use ninebit_core::Grid;
use serde::Serialize;

use crate::chunk::Chunk;
use crate::commands::shared::fault::{Fault, JsonStatus};
use crate::commands::shared::reasoning::{self, ReasoningArgs, position_of, puzzle_of};
use crate::input::Record;
use crate::output::Answers;
use crate::pictures::terminal::{ColourArgs, Painter};
use crate::pictures::{html, svg};
use crate::status::Status;
use walk::Walk;

/// Solve puzzles step by step, and say why each step is right
///
/// Takes the simplest step each time, and never guesses. For a puzzle with no solution or many, it
/// says which cells to check. Exits 0 if every puzzle is solved, 1 if any is not, and 2 if
/// something could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate --grade hard | ninebit explain")]
pub struct Explain {
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Which step to take when there are several
    #[arg(long, value_enum, default_value_t, conflicts_with_all = ["techniques", "without"])]
    order: Order,

    /// Show step N alone [default with --format svg: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    colour: ColourArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Format {
    /// One sentence per step
    #[default]
    Text,
    /// Each sentence with a marked pencil-mark grid
    Grid,
    /// One JSON object per puzzle
    Json,
    /// A page to step through in a browser
    Html,
    /// A picture of one step
    Svg,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Order {
    /// The simplest for a player
    #[default]
    Simplest,
    /// The one that the Sudoku Explainer scale takes, with its score: the path behind a rating
    Se,
}

#[derive(Serialize)]
struct JsonWalk<'a> {
    solved: bool,
    steps: Vec<JsonStep<'a>>,
    /// The filled cells after the last step.
    grid: Option<&'a Grid>,
    #[serde(flatten)]
    status: JsonStatus<'a>,
}

#[derive(Serialize)]
struct JsonStep<'a> {
    #[serde(flatten)]
    step: &'a Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<&'a Score>,
}

impl Explain {
    pub fn run(&self) -> io::Result<Status> {
        let explainer = self.reasoning.explainer(&["default"])?;
        let painter = self.colour.painter(&self.reasoning.output);
        let reader = self
            .reasoning
            .input
            .reader()
            .keeping_columns(matches!(self.format, Format::Json | Format::Html));
        // A game that keeps its givens can be told its mistakes. The scale rates marks alone.
        let is_game = reader.starts_from_progress() && matches!(self.order, Order::Simplest);
        let reader = if is_game { reader.keeping_games() } else { reader };
        self.reasoning.run(reader, |chunk, record, answers| {
            if self.format != Format::Svg || svg::has_room(chunk, record, answers) {
                let start = if is_game { position_of(record) } else { puzzle_of(record) };
                self.answer(&explainer, painter, start, chunk, record, answers);
            }
        })
    }

    fn answer(
        &self,
        explainer: &Explainer,
        painter: Painter,
        start: Option<Position>,
        chunk: &Chunk,
        record: &Record,
        answers: &mut Answers,
    ) {
        let mut walk = Fault::check(start).map(|start| match self.order {
            Order::Simplest => Walk::simplest(explainer, &start),
            Order::Se => Walk::rated(&start),
        });
        match &mut walk {
            Err(fault) => fault.report(chunk, record, answers),
            Ok(walk) => {
                if !walk.explanation.is_solved() {
                    answers.raise(Status::Negative);
                }
                if let Some(Err(cause)) = self.step.map(|number| walk.show_only(number.into())) {
                    answers.report(chunk, record, cause);
                    answers.raise(Status::Failure);
                }
            }
        }
        match (self.format, &walk) {
            (Format::Json, walk) => answers.json_record(record, &json(record, walk)),
            (Format::Html, Ok(walk)) => html::write(chunk, record, walk.scenes(), answers),
            (Format::Html, Err(fault)) => html::write(chunk, record, fault.scene(), answers),
            (Format::Svg, Ok(walk)) => {
                walk.scenes().take(1).for_each(|scene| svg::write(&scene, answers))
            }
            (Format::Svg, Err(fault)) => {
                fault.scene().iter().for_each(|scene| svg::write(scene, answers))
            }
            (Format::Text | Format::Grid, Ok(walk)) => {
                reasoning::separate(chunk, answers);
                walk.print((self.format == Format::Grid).then_some(painter), answers);
            }
            (Format::Text | Format::Grid, Err(fault)) => {
                reasoning::separate(chunk, answers);
                writeln!(answers, "{}", fault.text());
                let scene = fault.scene().filter(|_| self.format == Format::Grid);
                scene.iter().for_each(|scene| write!(answers, "{}", painter.draw(scene)));
            }
        }
    }
}

fn json<'a>(record: &Record, walk: &'a Result<Walk, Fault>) -> JsonWalk<'a> {
    let (status, walk) = (JsonStatus::new(record, walk.as_ref().err()), walk.as_ref().ok());
    let steps = walk.into_iter().flat_map(Walk::stages);
    JsonWalk {
        solved: walk.is_some_and(|walk| walk.explanation.is_solved()),
        steps: steps.map(|stage| JsonStep { step: stage.step, score: stage.score }).collect(),
        grid: walk.map(|walk| walk.explanation.end.grid()),
        status,
    }
}
