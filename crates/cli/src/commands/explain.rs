//! `ninebit explain`

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::Position;
use ninebit_candidates::phrases::counted;
use ninebit_candidates::results::{ExplainResult, ResultRecord, Status};
use ninebit_core::Start;

use crate::context::Context;
use crate::exit::Exit;
use crate::input::Pair;
use crate::reasoning::{self, BudgetArgs, ColourArgs, NotationArgs, ReasoningArgs, position_of};
use crate::results::result_of;
use crate::telling::{self, StepFormat};

/// Solve puzzles step by step, and say why each step is right
///
/// Takes a short way, and never guesses. For a puzzle with no solution or many, it says which cells
/// to check. Exits 0 if every puzzle is solved, 1 if any is not, and 2 if something could not be
/// read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate --grade hard | ninebit explain")]
pub struct Explain {
    /// How to print the explanation
    #[arg(long, value_enum, default_value = "text")]
    format: StepFormat,

    /// Which step to take when there are several
    #[arg(long, value_enum, default_value_t)]
    order: Order,

    /// Show step N alone [default with --format svg: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,

    /// With --format svg, draw case N of a net [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    case: Option<u16>,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    notation: NotationArgs,

    #[command(flatten)]
    colour: ColourArgs,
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
        if self.case.is_some() && self.format != StepFormat::Svg {
            return Err(io::Error::other("--case needs --format svg: the others show every case"));
        }
        let budget = self.budget.apply_to(self.reasoning.explainer(context.explainer())?)?;
        let draw = self.colour.draw(&self.reasoning.output);
        let inputs = self.reasoning.input.inputs();
        let inputs = inputs.keeping_columns(self.format.has_columns());
        // A game that keeps its givens can be told its mistakes. The scale rates marks alone.
        let is_game = self.reasoning.input.position && !matches!(self.order, Order::Se);
        let mut inputs = if is_game { inputs.keeping_games() } else { inputs };
        let pair = if self.reasoning.input.position { Pair::find(&mut inputs) } else { Pair::None };
        let output = self.format.open(&self.reasoning.output)?;
        self.reasoning.run(inputs, output, |chunk, record, out| {
            let Some((record, progress)) = pair.resolve(chunk, record) else { return };
            if self.format == StepFormat::Svg && !telling::fits_svg(chunk, record, out) {
                return;
            }
            let mut result = result_of(record, |clues| {
                let game = progress.map(|played| reasoning::game_of(clues, Some(&played)));
                game.iter().for_each(|game| out.remark_on_notes(game));
                let start = match &game {
                    Some(game) => match game.diagnose() {
                        Some(diagnosis) => return diagnosis.into(),
                        None if is_game => game.position(),
                        None => Position::from(&game.position().marks()),
                    },
                    None if is_game => position_of(record, clues, out),
                    None => Position::from(Start::from(clues)),
                };
                match self.order {
                    Order::Short => ExplainResult::short(&budget.explainer(), &start),
                    Order::Simplest => ExplainResult::new(&budget.explainer(), &start),
                    Order::Se => ExplainResult::rated(&budget.explainer(), &start),
                }
            })
            .with_notation(self.notation.notation());
            budget.report(chunk, record, &result, out);
            if !result.is_solved() {
                out.raise(Exit::Negative);
            }
            let step = self.step.or(self.case.map(|_| 1));
            if let Some(Err(missing)) = step.map(|number| result.show_only(number.into())) {
                out.report_missing(chunk, record, missing);
                // An explanation that was cut short might have had the step.
                if result.status() != Status::Unfinished {
                    out.raise(Exit::Failure);
                }
            }
            match self.format {
                StepFormat::Json => out.json_record(record, &result),
                StepFormat::Csv => {
                    let steps =
                        (1..).zip(result.explanation().into_iter().flat_map(|it| &it.steps));
                    let shown =
                        steps.filter(|it| step.is_none_or(|only| it.0 == usize::from(only)));
                    telling::write_csv(
                        record,
                        result.status(),
                        shown,
                        self.notation.notation(),
                        out,
                    );
                }
                StepFormat::Html => telling::write_html(chunk, record, result.scenes(), out),
                StepFormat::Svg => {
                    let (case, count) = (self.case.unwrap_or(1), || result.scenes().count());
                    let scene = result.scenes().nth(usize::from(case) - 1);
                    if scene.is_none() && count() > 0 {
                        let has = counted(count(), "case");
                        out.report_missing(
                            chunk,
                            record,
                            format_args!("there is no case {case}: the step has {has}"),
                        );
                        out.raise(Exit::Failure);
                    }
                    telling::write_svg(scene, out);
                }
                StepFormat::Text => {
                    telling::separate(chunk, out);
                    write!(out, "{result}");
                }
                StepFormat::Grid => {
                    telling::separate(chunk, out);
                    write!(out, "{}", result.with_pictures(draw));
                }
            }
        })
    }
}
