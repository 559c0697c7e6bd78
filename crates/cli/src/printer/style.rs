//! What a printer knows of a whole run: its format, and who will read it.

use std::io;
use std::sync::Once;

use clap::ColorChoice;
use ninebit_formats::{Omission, Writer};
use ninebit_jobs::{Plan, Shape};

use super::flags::PrinterFlags;
use super::format::Format;
use crate::input::Inputs;
use crate::messages;

const USUAL_WIDTH: usize = 80;
/// Longer lines are hard to follow.
const WIDEST: usize = 110;

/// Who reads the output, where that changes its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Whoever has asked for this format, or a program.
    Any,
    /// Someone at a terminal, who has one puzzle at a time.
    OnePuzzle,
    /// Someone at a terminal, who has a batch.
    ManyPuzzles,
}

#[derive(Debug)]
pub struct Style {
    pub format: Format,
    pub shape: Shape,
    pub headings: &'static [&'static str],
    pub audience: Audience,
    /// How many columns of the screen to use, if the output goes to one.
    pub screen_width: Option<usize>,
    pub has_colour: bool,
    /// The address of the site, for links.
    pub site: String,
    /// For puzzles, and for the rows of CSV.
    pub writer: Writer,
    has_warned: Once,
}

impl Style {
    /// It may look ahead in `inputs`, to count the puzzles or to learn their columns.
    pub fn new(flags: &PrinterFlags, plan: &Plan, mut inputs: Option<&mut Inputs>) -> Self {
        let is_terminal = flags.output.is_terminal();
        let has_plainer_form =
            matches!(plan.shape, Shape::Solution | Shape::Rating | Shape::SortedRatings);
        let audience = if !is_terminal || flags.is_format_chosen || !has_plainer_form {
            Audience::Any
        } else if !plan.is_filter && inputs.as_mut().is_some_and(|it| it.is_one_at_a_time()) {
            Audience::OnePuzzle
        } else {
            Audience::ManyPuzzles
        };
        let has_colour = match flags.colour {
            ColorChoice::Auto => is_terminal && allows_colour(),
            choice => choice == ColorChoice::Always,
        };
        Self {
            format: flags.format,
            shape: plan.shape,
            headings: plan.headings,
            audience,
            screen_width: is_terminal.then(screen_width),
            has_colour,
            site: flags.site.clone().unwrap_or_default(),
            writer: writer(flags.format, plan, inputs),
            has_warned: Once::new(),
        }
    }

    /// The style of replies to someone who types, which have labels and pictures even in a pipe.
    pub fn of_dialogue() -> Self {
        Self {
            format: Format::Grid,
            shape: Shape::Hint,
            headings: &[],
            audience: Audience::OnePuzzle,
            screen_width: Some(screen_width()),
            has_colour: allows_colour(),
            site: String::new(),
            writer: Writer::new(ninebit_formats::Format::Grid),
            has_warned: Once::new(),
        }
    }

    /// Whether the reports are puzzles or their solutions, and not something to read about them.
    pub fn prints_puzzles(&self) -> bool {
        matches!(
            self.shape,
            Shape::Solution | Shape::Solutions | Shape::Puzzles | Shape::Kept | Shape::Clues
        )
    }

    /// Whether the text of the reports is prose, which is wrapped on a screen.
    pub fn prints_prose(&self) -> bool {
        matches!(self.shape, Shape::Candidates | Shape::Steps | Shape::Hint | Shape::Lessons)
    }

    /// One warning says it all, as a format leaves out only one kind of thing.
    #[inline]
    pub fn warn_of(&self, omission: Option<Omission<'_>>) {
        let Some(omission) = omission else { return };
        self.has_warned.call_once(|| match omission {
            Omission::Column(heading) => messages::print(format_args!(
                "warning: column `{heading}` first appears after the CSV header was written and is \
                 left out; --format json keeps it"
            )),
            _ => messages::print(
                "warning: this format drops pencil marks that define a puzzle; \
                 --format sukaku, json or csv keeps them",
            ),
        });
    }
}

fn screen_width() -> usize {
    terminal_size::terminal_size().map_or(USUAL_WIDTH, |(width, _)| width.0.into()).min(WIDEST)
}

fn allows_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

fn writer(format: Format, plan: &Plan, inputs: Option<&mut Inputs>) -> Writer {
    let written = match format {
        Format::Grid => ninebit_formats::Format::Grid,
        Format::Sukaku => ninebit_formats::Format::Sukaku,
        Format::Csv => ninebit_formats::Format::Csv,
        _ => ninebit_formats::Format::Line,
    };
    let mut writer = Writer::new(written).with_results(plan.headings);
    if let Some(inputs) = inputs.filter(|_| format == Format::Csv && plan.shape != Shape::Summary) {
        for chunk in inputs.first_chunks() {
            writer = writer.with_columns_of(chunk.records());
        }
    }
    writer
}
