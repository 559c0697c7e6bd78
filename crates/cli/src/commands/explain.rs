//! `ninebit explain`

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::Position;
use ninebit_candidates::results::{ExplainResult, ResultRecord, Status};
use ninebit_core::Start;

use crate::context::Context;
use crate::exit::Exit;
use crate::reasoning::{self, BudgetArgs, ColourArgs, ReasoningArgs, position_of};
use crate::results::result_of;

/// Solve puzzles step by step, and say why each step is right
///
/// Takes a short way, and never guesses. For a puzzle with no solution or many, it says which cells
/// to check. Exits 0 if every puzzle is solved, 1 if any is not, and 2 if something could not be
/// read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate --grade hard | ninebit explain")]
pub struct Explain {
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Which step to take when there are several
    #[arg(long, value_enum, default_value_t)]
    order: Order,

    /// Show step N alone [default with --format svg: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    budget: BudgetArgs,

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
    /// The one that opens the puzzle most for its length, and none that is needless
    #[default]
    Short,
    /// The simplest for a player
    Simplest,
    /// The one that the Sudoku Explainer scale takes, with its score: the path behind a rating
    Se,
}

impl Explain {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        if matches!(self.order, Order::Se) && self.reasoning.chooses_techniques() {
            return Err(io::Error::other(
                "--order se cannot be used with --techniques or --without: the scale has its own",
            ));
        }
        let budget = self.budget.apply_to(self.reasoning.explainer(context.explainer())?)?;
        let draw = self.colour.draw(&self.reasoning.output);
        let inputs = self.reasoning.input.inputs();
        let inputs = inputs.keeping_columns(matches!(self.format, Format::Json | Format::Html));
        // A game that keeps its givens can be told its mistakes. The scale rates marks alone.
        let is_game = self.reasoning.input.position && !matches!(self.order, Order::Se);
        let inputs = if is_game { inputs.keeping_games() } else { inputs };
        self.reasoning.run(inputs, |chunk, record, out| {
            if self.format == Format::Svg && !reasoning::fits_svg(chunk, record, out) {
                return;
            }
            let mut result = result_of(record, |clues| {
                let start = match is_game {
                    true => position_of(record, clues),
                    false => Position::from(Start::from(clues)),
                };
                match self.order {
                    Order::Short => ExplainResult::short(&budget.explainer(), &start),
                    Order::Simplest => ExplainResult::new(&budget.explainer(), &start),
                    Order::Se => ExplainResult::rated(&budget.rater(), &start),
                }
            });
            budget.report(chunk, record, &result, out);
            if !result.is_solved() {
                out.raise(Exit::Negative);
            }
            if let Some(Err(missing)) = self.step.map(|number| result.show_only(number.into())) {
                out.report_missing(chunk, record, missing);
                // An explanation that was cut short might have had the step.
                if result.status() != Status::Unfinished {
                    out.raise(Exit::Failure);
                }
            }
            match self.format {
                Format::Json => out.json_record(record, &result),
                Format::Html => reasoning::write_html(chunk, record, result.scenes(), out),
                Format::Svg => reasoning::write_svg(result.scenes().next(), out),
                Format::Text => {
                    reasoning::separate(chunk, out);
                    write!(out, "{result}");
                }
                Format::Grid => {
                    reasoning::separate(chunk, out);
                    write!(out, "{}", result.with_pictures(draw));
                }
            }
        })
    }
}
