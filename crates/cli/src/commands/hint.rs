//! `ninebit hint`

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::{Game, HintLevel};
use ninebit_formats::{Progress, Record};

use crate::context::Context;
use crate::exit::Exit;
use crate::input::Inputs;
use crate::reasoning::{self, BudgetArgs, ColourArgs, ReasoningArgs};
use crate::results::result_of;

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
    budget: BudgetArgs,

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

impl Hint {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        let budget = self.budget.apply_to(self.reasoning.explainer(context.explainer())?)?;
        let draw = self.colour.draw(&self.reasoning.output);
        let level =
            [HintLevel::Look, HintLevel::Technique, HintLevel::Step][usize::from(self.level - 1)];
        let inputs = self.reasoning.input.inputs().keeping_games();
        let mut inputs = inputs.keeping_columns(self.format == Format::Json);
        let progress = find_progress(&mut inputs);
        self.reasoning.run(inputs, |chunk, record, out| {
            let is_progress = progress.is_some() && !chunk.is_first();
            if is_progress || self.format == Format::Svg && !reasoning::fits_svg(chunk, record, out)
            {
                return;
            }
            let hint = result_of(record, |clues| {
                let game = match progress.as_ref().or(record.progress()) {
                    Some(played) => Game::new(clues).with_progress(&played.filled, &played.marks),
                    None => Game::new(clues),
                };
                ninebit_candidates::Hint::new(&budget.explainer(), &game, level)
            });
            budget.report(chunk, record, &hint, out);
            if hint.is_stuck() {
                out.raise(Exit::Negative);
            }
            match self.format {
                Format::Json => out.json_record(record, &hint),
                Format::Svg => reasoning::write_svg(hint.scene(), out),
                Format::Text | Format::Grid => {
                    reasoning::separate(chunk, out);
                    write!(out, "{hint}");
                    if self.format == Format::Grid && hint.step().is_some() {
                        hint.scene().iter().for_each(|scene| write!(out, "{}", draw(scene)));
                    }
                }
            }
        })
    }
}

/// If the input is just a puzzle and then progress in it, returns that progress.
fn find_progress(inputs: &mut Inputs) -> Option<Progress> {
    let is_only_stdin = inputs.names() == ["-"];
    let (mut chunks, mut records) = (Vec::new(), Vec::<Record>::new());
    for chunk in inputs.by_ref() {
        records.extend(chunk.iter().flat_map(|chunk| chunk.records()).take(3).cloned());
        chunks.push(chunk);
        // A program that has written one line and waits for its hint will not write a second.
        if records.len() > 2 || is_only_stdin && records.len() == 1 {
            break;
        }
    }
    inputs.put_back(chunks);
    let [first, second] = records.as_slice() else { return None };
    let game = Game::new(first.start().filter(|_| first.progress().is_none())?);
    second.progress_or_start().filter(|progress| game.is_continued_by(&progress.filled))
}
