//! `ninebit candidates`

use std::io;

use clap::{ArgGroup, Args, ValueEnum};
use ninebit_candidates::results::{CandidatesResult, ResultRecord};

use crate::context::Context;
use crate::exit::Exit;
use crate::reasoning::{BudgetArgs, ReasoningArgs, position_of};
use crate::results::result_of;
use crate::telling;

/// Print the candidates of every blank as a nine-bit mask
///
/// The table has nine lines of nine fields: a filled cell's digit, or the digits that are missing
/// from a blank's row, column and box. A mask has digit 9 leftmost, so 011000100 means 3, 7 or 8.
///
/// Exits 1 if digits clash or --passes does not finish the puzzle, and 2 if something could not be
/// read.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate --grade easy | ninebit candidates --passes")]
#[command(group = only_with_passes(["techniques", "without", "timeout", "limit"]))]
pub struct Candidates {
    /// Print the table alone
    #[arg(long, conflicts_with_all = ["masks", "passes"])]
    bare: bool,

    /// Also print the 27 row, column and box masks
    #[arg(long)]
    masks: bool,

    /// Fill the naked singles and report again, with naked pairs when singles run out
    #[arg(long)]
    passes: bool,

    /// How to print the candidates
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Format {
    /// Nine bits for each blank
    #[default]
    #[value(alias = "text")]
    Bits,
    /// The usual pencil-mark grid
    #[value(alias = "grid")]
    Digits,
    /// The last table as 729 characters
    Sukaku,
    /// One JSON object per line
    Json,
    /// A page to step through in a browser
    Html,
    /// A picture of the last table
    Svg,
}

fn only_with_passes(flags: [&'static str; 4]) -> ArgGroup {
    ArgGroup::new("chosen").args(flags).multiple(true).requires("passes")
}

impl Candidates {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        let usual = context.explainer().only(CandidatesResult::PASS_TECHNIQUES);
        let budget =
            self.budget.apply_to(self.reasoning.explainer(usual.map_err(io::Error::other)?)?)?;
        let inputs = self.reasoning.input.inputs().keeping_games();
        let inputs = inputs.keeping_columns(matches!(self.format, Format::Json | Format::Html));
        let output = self
            .reasoning
            .output
            .open()?
            .for_reading(matches!(self.format, Format::Bits | Format::Digits));
        self.reasoning.run(inputs, output, |chunk, record, out| {
            if self.format == Format::Svg && !telling::fits_svg(chunk, record, out) {
                return;
            }
            let result =
                result_of(record, |clues| CandidatesResult::new(&position_of(record, clues, out)))
                    .with_masks(self.masks)
                    .with_digits(self.format == Format::Digits)
                    .with_conclusion(!self.bare);
            let result = if self.passes { result.with_passes(&budget.explainer()) } else { result };
            out.report(chunk, record, &result);
            if result.has_stopped() {
                budget.name_the_bound(chunk, record, out);
            }
            match self.format {
                Format::Json => out.json_record(record, &result),
                Format::Sukaku => match result.end() {
                    Some(end) => writeln!(out, "{}", end.marks()),
                    None => writeln!(out, "{}", result.status()),
                },
                Format::Html => telling::write_html(chunk, record, result.scenes(), out),
                Format::Svg => telling::write_svg(result.scenes().last(), out),
                Format::Bits | Format::Digits => {
                    telling::separate(chunk, out);
                    write!(out, "{result}");
                }
            }
        })
    }
}
