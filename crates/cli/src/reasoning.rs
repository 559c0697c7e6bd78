//! The flags that the commands that reason about candidates have in common.

use std::borrow::Cow;
use std::io;
use std::time::Duration;

use clap::{Args, ColorChoice, ValueEnum};
use ninebit_candidates::results::{ResultRecord, Status};
use ninebit_candidates::{Explainer, Game, Notation, Position, Scene};
use ninebit_core::{Progress, Start};
use ninebit_formats::{Clues, Record};
use ninebit_render::terminal;

use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::{InputArgs, Inputs};
use crate::options::{ThreadArgs, parse_timeout};
use crate::output::{Output, OutputArgs, OutputBuffer, screen};
use crate::pipeline::{self, Pace};
use crate::watchdog::Watchdog;

#[derive(Debug, Args)]
pub struct ReasoningArgs {
    #[command(flatten)]
    pub input: InputArgs,

    /// Use only these techniques or families, or `default` or `all` (see `ninebit techniques`)
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', visible_alias = "technique")]
    techniques: Vec<String>,

    /// Do not use these techniques or families, such as `uniqueness`
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    without: Vec<String>,

    #[command(flatten)]
    pub output: OutputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl ReasoningArgs {
    /// Has `answer` deal with each record by itself, on every core.
    pub fn run(
        &self,
        inputs: Inputs,
        output: Output,
        answer: impl Fn(&Chunk, &Record, &mut OutputBuffer) + Sync,
    ) -> io::Result<Exit> {
        pipeline::run(inputs, output, &self.threads.workers(), Pace::Slow, |chunk, out| {
            chunk.records().iter().for_each(|record| answer(chunk, record, out));
        })
    }

    pub fn chooses_techniques(&self) -> bool {
        !self.techniques.is_empty() || !self.without.is_empty()
    }

    /// `usual`, with the techniques that the flags choose.
    pub fn explainer(&self, usual: Explainer) -> io::Result<Explainer> {
        let chosen =
            if self.techniques.is_empty() { Ok(usual) } else { usual.only(&self.techniques) };
        chosen.and_then(|explainer| explainer.without(&self.without)).map_err(io::Error::other)
    }
}

#[derive(Debug, Args)]
pub struct BudgetArgs {
    /// Give up on a puzzle after this many seconds (or 200ms, 2m), and print what was found
    #[arg(long, value_name = "TIME", value_parser = parse_timeout)]
    timeout: Option<Duration>,

    /// Give up on a puzzle whose nested forcing nets take over N inferences, which bounds memory
    /// [default: 200000]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

impl BudgetArgs {
    pub fn apply_to(&self, explainer: Explainer) -> io::Result<Budget> {
        Ok(Budget {
            explainer: self.limit.into_iter().fold(explainer, Explainer::with_limit),
            watchdog: self.timeout.map(Watchdog::start).transpose()?,
        })
    }
}

/// Gives each puzzle the same time and room.
pub struct Budget {
    explainer: Explainer,
    watchdog: Option<Watchdog>,
}

impl Budget {
    /// The explainer for the puzzle that this thread is about to work on. Its time starts now.
    pub fn explainer(&self) -> Cow<'_, Explainer> {
        match &self.watchdog {
            Some(watchdog) => Cow::Owned(self.explainer.clone().with_cancel(watchdog.token())),
            None => Cow::Borrowed(&self.explainer),
        }
    }

    /// Reports `result`, and names the flag that has cut it short, if one has.
    pub fn report(
        &self,
        chunk: &Chunk,
        record: &Record,
        result: &impl ResultRecord,
        out: &mut OutputBuffer,
    ) {
        out.report(chunk, record, result);
        if result.status() == Status::Unfinished {
            self.name_the_bound(chunk, record, out);
        }
    }

    /// Says which flag has cut the work on `record` short.
    pub fn name_the_bound(&self, chunk: &Chunk, record: &Record, out: &mut OutputBuffer) {
        let is_late = self.watchdog.as_ref().is_some_and(Watchdog::has_cancelled);
        let flag = if is_late { "--timeout" } else { "--limit" };
        out.message(chunk, record, format_args!("unfinished; a higher {flag} goes further"));
    }
}

#[derive(Debug, Args)]
pub struct NotationArgs {
    /// How to write the steps
    #[arg(long, value_enum, default_value_t)]
    notation: NotationName,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum NotationName {
    /// A sentence for each
    #[default]
    Words,
    /// As the forums do: (5=3)r1c2 - (3)r1c5 = (3)r4c5 => r4c2<>5
    Eureka,
}

impl NotationArgs {
    pub fn notation(&self) -> Notation {
        match self.notation {
            NotationName::Words => Notation::Words,
            NotationName::Eureka => Notation::Eureka,
        }
    }
}

#[derive(Debug, Args)]
pub struct ColourArgs {
    /// When to colour grids; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(long, alias = "colour", value_name = "WHEN", default_value_t)]
    color: ColorChoice,
}

impl ColourArgs {
    /// What draws a grid for `output`.
    pub fn draw(&self, output: &OutputArgs) -> impl Fn(&Scene) -> String + Copy + use<> {
        let is_terminal = output.is_terminal();
        let has_colour = match self.color {
            ColorChoice::Auto => is_terminal && screen::has_colour(),
            choice => choice == ColorChoice::Always,
        };
        move |scene| match (is_terminal, has_colour) {
            (true, _) => terminal::keyed(scene, has_colour),
            (false, true) => terminal::coloured(scene),
            (false, false) => terminal::plain(scene),
        }
    }
}

/// The puzzle of `record`, which has `clues`, as far as its player has come.
pub fn position_of(record: &Record, clues: &Clues, out: &OutputBuffer) -> Position {
    let Some(progress) = record.progress() else { return Position::from(Start::from(clues)) };
    let game = game_of(clues, Some(progress));
    out.remark_on_notes(&game);
    game.position()
}

/// The game of a puzzle with these `clues`, in which a changed given is a mistake.
pub fn game_of(clues: &Clues, progress: Option<&Progress>) -> Game {
    match progress {
        Some(progress) => Game::new(clues).with_progress(progress),
        None => Game::new(clues),
    }
}
