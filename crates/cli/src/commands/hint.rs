//! `ninebit hint`

use std::io;

use clap::Args;
use ninebit_candidates::HintLevel;
use ninebit_candidates::results::ResultRecord;

use crate::context::Context;
use crate::exit::Exit;
use crate::input::Pair;
use crate::reasoning::{self, BudgetArgs, ColourArgs, NotationArgs, ReasoningArgs};
use crate::results::result_of;
use crate::telling::{self, StepFormat};

/// Show the way to the next digit from a player's position
///
/// The input is a puzzle, a saved game, or two grids: the puzzle and then the player's progress,
/// as digits or pencil marks. Marks are candidates if every blank has some, and otherwise notes,
/// which are never judged. A wrong digit or an erased true candidate is pointed out instead of a
/// hint, with exit code 1.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit hint --level 2")]
pub struct Hint {
    /// How much to give away: 1 where to look, 2 also the techniques, 3 every step
    #[arg(long, value_name = "1|2|3", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,

    /// How to print the hint
    #[arg(long, value_enum, default_value = "grid")]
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

impl Hint {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        let budget = self.budget.apply_to(self.reasoning.explainer(context.explainer())?)?;
        let draw = self.colour.draw(&self.reasoning.output);
        let level =
            [HintLevel::Look, HintLevel::Technique, HintLevel::Step][usize::from(self.level - 1)];
        let inputs = self.reasoning.input.inputs().keeping_games();
        let mut inputs = inputs.keeping_columns(self.format.has_columns());
        let pair = Pair::find(&mut inputs);
        let output = self.format.open(&self.reasoning.output)?;
        self.reasoning.run(inputs, output, |chunk, record, out| {
            let Some((record, progress)) = pair.resolve(chunk, record) else { return };
            if self.format == StepFormat::Svg && !telling::fits_svg(chunk, record, out) {
                return;
            }
            let hint = result_of(record, |clues| {
                let game = reasoning::game_of(clues, progress.as_ref().or(record.progress()));
                ninebit_candidates::Hint::new(&budget.explainer(), &game, level)
            })
            .with_notation(self.notation.notation());
            budget.report(chunk, record, &hint, out);
            if hint.is_stuck() {
                out.raise(Exit::Negative);
            }
            match self.format {
                StepFormat::Json => out.json_record(record, &hint),
                StepFormat::Csv if hint.steps().is_empty() => {
                    let (technique, text) =
                        (hint.technique().unwrap_or_default(), hint.to_string());
                    out.csv_record(
                        record,
                        &[&hint.status(), &"", &technique, &"", &"", &text.trim_end()],
                    );
                }
                StepFormat::Csv => {
                    telling::write_csv(
                        record,
                        hint.status(),
                        (1..).zip(hint.steps()),
                        self.notation.notation(),
                        out,
                    );
                }
                StepFormat::Html => {
                    telling::write_html(chunk, record, hint.scenes().into_iter(), out)
                }
                StepFormat::Svg => telling::write_svg(hint.scene(), out),
                StepFormat::Text => {
                    telling::separate(chunk, out);
                    write!(out, "{hint}");
                }
                StepFormat::Grid => {
                    telling::separate(chunk, out);
                    write!(out, "{}", hint.with_pictures(draw));
                }
            }
        })
    }
}
