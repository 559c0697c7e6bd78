//! `ninebit steps`

use std::io;

use clap::Args;
use ninebit_candidates::results::{ResultRecord, StepsResult};

use crate::context::Context;
use crate::exit::Exit;
use crate::reasoning::{BudgetArgs, ColourArgs, NotationArgs, ReasoningArgs, position_of};
use crate::results::result_of;
use crate::telling::{self, StepFormat};

/// List every step that is available in a position
///
/// Lists them technique by technique, simplest first, and takes none. A saved game starts from the
/// player's entries and marks. Exits 1 if there is no step, the list is unfinished or the puzzle is
/// not unique, and 2 if something could not be read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit steps --technique pointing")]
pub struct Steps {
    /// How to print the steps
    #[arg(long, value_enum, default_value = "text")]
    format: StepFormat,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    notation: NotationArgs,

    #[command(flatten)]
    colour: ColourArgs,
}

impl Steps {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        let budget = self.budget.apply_to(self.reasoning.explainer(context.explainer())?)?;
        let draw = self.colour.draw(&self.reasoning.output);
        let inputs = self.reasoning.input.inputs().keeping_games();
        let inputs = inputs.keeping_columns(self.format.has_columns());
        let output = self.format.open(&self.reasoning.output)?;
        self.reasoning.run(inputs, output, |chunk, record, out| {
            if self.format == StepFormat::Svg && !telling::fits_svg(chunk, record, out) {
                return;
            }
            let result = result_of(record, |clues| {
                StepsResult::new(&budget.explainer(), &position_of(record, clues, out))
            })
            .with_notation(self.notation.notation());
            budget.report(chunk, record, &result, out);
            if result.steps().is_empty() {
                out.raise(Exit::Negative);
            }
            if matches!(self.format, StepFormat::Text | StepFormat::Grid) {
                telling::separate(chunk, out);
            }
            match self.format {
                StepFormat::Text => write!(out, "{result}"),
                StepFormat::Grid => write!(out, "{}", result.with_pictures(draw)),
                StepFormat::Json => out.json_record(record, &result),
                StepFormat::Csv => {
                    telling::write_csv(
                        record,
                        result.status(),
                        (1..).zip(result.steps()),
                        self.notation.notation(),
                        out,
                    );
                }
                StepFormat::Html => telling::write_html(chunk, record, result.scenes(), out),
                StepFormat::Svg => telling::write_svg(result.scenes().next(), out),
            }
        })
    }
}
