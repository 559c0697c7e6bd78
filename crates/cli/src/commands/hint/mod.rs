//! `ninebit hint`

mod game;
mod nudge;

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::{Explainer, Position, Step};
use serde::Serialize;

use crate::chunk::Chunk;
use crate::commands::shared::fault::{Fault, JsonStatus};
use crate::commands::shared::prose::why_no_step;
use crate::commands::shared::reasoning::{self, ReasoningArgs};
use crate::input::Record;
use crate::output::Answers;
use crate::pictures::terminal::{ColourArgs, Painter};
use crate::pictures::{Scene, svg};
use crate::status::Status;
use nudge::Nudge;

/// Give the next step from a player's position
///
/// The input is a puzzle, a saved game, or two grids: the puzzle and then the player's progress,
/// as digits or pencil marks. A cell with no marks is not yet marked. A wrong digit or an erased
/// true candidate is pointed out instead, with exit code 1.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit hint --level 2")]
pub struct Hint {
    /// How much to give away: 1 where to look, 2 also the technique, 3 the whole step
    #[arg(long, value_name = "1|2|3", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,

    /// How to print the hint
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    colour: ColourArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Format {
    /// Sentences, and at level 3 a marked pencil-mark grid
    #[default]
    Grid,
    /// Sentences alone
    Text,
    /// One JSON object per position
    Json,
    /// A picture
    Svg,
}

#[derive(Serialize)]
struct JsonHint<'a> {
    look: Option<&'a str>,
    technique: Option<&'a str>,
    step: Option<&'a Step>,
    #[serde(flatten)]
    status: JsonStatus<'a>,
}

impl Hint {
    pub fn run(&self) -> io::Result<Status> {
        let explainer = self.reasoning.explainer(&["default"])?;
        let painter = self.colour.painter(&self.reasoning.output);
        let mut reader = self
            .reasoning
            .input
            .reader()
            .keeping_games()
            .keeping_columns(self.format == Format::Json);
        let progress = game::find_progress(&mut reader);
        self.reasoning.run(reader, |chunk, record, answers| {
            let is_progress = progress.is_some() && !chunk.is_first();
            if !is_progress && (self.format != Format::Svg || svg::has_room(chunk, record, answers))
            {
                let position = game::position(record, progress.as_ref());
                self.answer(&explainer, painter, position, chunk, record, answers);
            }
        })
    }

    fn answer(
        &self,
        explainer: &Explainer,
        painter: Painter,
        position: Result<Position, Fault>,
        chunk: &Chunk,
        record: &Record,
        answers: &mut Answers,
    ) {
        let nudge = position
            .as_ref()
            .ok()
            .and_then(|position| Nudge::find(explainer, position, self.level));
        match &position {
            Err(fault) => fault.report(chunk, record, answers),
            Ok(position) if nudge.is_none() && !position.blanks().is_empty() => {
                answers.raise(Status::Negative)
            }
            Ok(_) => {}
        }
        let scene = match (&position, &nudge) {
            (Ok(position), Some(nudge)) => Some(nudge.scene(position)),
            (Ok(position), None) => Some(Scene::plain(position, "No hint", why_no_step(position))),
            (Err(fault), _) => fault.scene(),
        };
        let (nudge, has_step) =
            (nudge.as_ref(), nudge.as_ref().is_some_and(|nudge| nudge.step.is_some()));
        match self.format {
            Format::Json => answers.json_record(
                record,
                &JsonHint {
                    look: nudge.map(|nudge| &*nudge.look),
                    technique: nudge.and_then(|nudge| Some(nudge.technique?.name())),
                    step: nudge.and_then(|nudge| nudge.step.as_ref()),
                    status: JsonStatus::new(record, position.as_ref().err()),
                },
            ),
            Format::Svg => scene.iter().for_each(|scene| svg::write(scene, answers)),
            Format::Text | Format::Grid => {
                reasoning::separate(chunk, answers);
                writeln!(answers, "{}", scene.as_ref().map_or("invalid", |scene| &scene.text));
                if let Some(scene) = scene.filter(|_| has_step && self.format == Format::Grid) {
                    write!(answers, "{}", painter.draw(&scene));
                }
            }
        }
    }
}
