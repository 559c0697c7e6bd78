//! `ninebit steps`

use std::io;
use std::ops::ControlFlow;

use clap::{Args, ValueEnum};
use ninebit_candidates::{Explainer, Flaw, Position, Step};
use serde::Serialize;

use crate::chunk::Chunk;
use crate::commands::shared::fault::{Fault, JsonStatus};
use crate::commands::shared::prose::{step_line, why_no_step};
use crate::commands::shared::reasoning::{self, ReasoningArgs, position_of};
use crate::input::Record;
use crate::output::Answers;
use crate::pictures::Scene;
use crate::pictures::terminal::{ColourArgs, Painter};
use crate::status::Status;

/// List every step that is available in a position
///
/// Lists them technique by technique, simplest first, and takes none. A saved game starts from the
/// player's entries and marks. Exits 1 if there is no step or the puzzle is not unique, and 2 if
/// something could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit steps --technique pointing")]
pub struct Steps {
    /// How to print the steps
    #[arg(long, value_enum, default_value_t)]
    format: Format,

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
    /// One JSON object per position
    Json,
}

#[derive(Serialize)]
struct JsonSteps<'a> {
    steps: &'a [Step],
    #[serde(flatten)]
    status: JsonStatus<'a>,
}

impl Steps {
    pub fn run(&self) -> io::Result<Status> {
        let explainer = self.reasoning.explainer(&["default"])?;
        let painter = self.colour.painter(&self.reasoning.output);
        let reader = self
            .reasoning
            .input
            .reader()
            .keeping_games()
            .keeping_columns(self.format == Format::Json);
        self.reasoning.run(reader, |chunk, record, answers| {
            self.answer(&explainer, painter, chunk, record, answers)
        })
    }

    fn answer(
        &self,
        explainer: &Explainer,
        painter: Painter,
        chunk: &Chunk,
        record: &Record,
        answers: &mut Answers,
    ) {
        let position = position_of(record);
        let fault = Fault::check(position).err();
        // What follows from the rules holds in every one of many solutions.
        let is_sound = fault
            .as_ref()
            .is_none_or(|fault| matches!(fault.flaw(), Some(Flaw::ManySolutions { .. })));
        let position = position.filter(|_| is_sound);
        let steps = position.map(|position| all_steps(explainer, &position)).unwrap_or_default();
        fault.iter().for_each(|fault| fault.report(chunk, record, answers));
        if steps.is_empty() {
            answers.raise(Status::Negative);
        }
        if self.format == Format::Json {
            let status = JsonStatus::new(record, fault.as_ref());
            return answers.json_record(record, &JsonSteps { steps: &steps, status });
        }
        reasoning::separate(chunk, answers);
        fault.iter().for_each(|fault| writeln!(answers, "{}", fault.text()));
        let Some(position) = position else { return };
        for step in &steps {
            writeln!(answers, "{}", step_line(step));
            if self.format == Format::Grid {
                writeln!(answers, "{}", painter.draw(&Scene::of_step(&position, "", step)));
            }
        }
        if steps.is_empty() {
            writeln!(answers, "{}", why_no_step(&position));
        }
    }
}

fn all_steps(explainer: &Explainer, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = explainer.for_each_step(position, |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    steps
}
