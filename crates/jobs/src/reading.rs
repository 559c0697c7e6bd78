//! How a job's input is read, and what a record stands for.

use ninebit_candidates::Game;
use ninebit_formats::{ReadError, ReadOptions, Record};
use serde::{Deserialize, Serialize};

use crate::{Needs, Notice, Outcome};

/// The options of every job that reads puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ReadingOptions"))]
#[serde(default)]
pub struct Reading {
    /// Read the input as FORMAT, where detection cannot tell.
    #[cfg_attr(
        feature = "clap",
        arg(long, value_enum, value_name = "FORMAT", default_value_t, ignore_case = true)
    )]
    pub from: Layout,

    /// Take the puzzle from this CSV column or JSON key, by name or by number from 1.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    #[serde(deserialize_with = "crate::values::parsed")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | number | null"))]
    pub column: Option<String>,

    /// Start from the player's entries and marks (a saved game's, or a second grid), not the givens.
    #[cfg_attr(feature = "clap", arg(long))]
    pub position: bool,

    /// What a player's marks are [default: candidates if every blank has some, and otherwise notes]
    #[cfg_attr(feature = "clap", arg(long, value_enum, value_name = "KIND"))]
    pub marks: Option<MarkKind>,
}

/// What a player's marks are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    /// Reminders, which rule nothing out and are never judged.
    #[default]
    Notes,
    /// The whole list of the digits that a cell may take.
    Candidates,
}

/// How puzzles are laid out in the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Tell from the content.
    #[default]
    #[cfg_attr(feature = "clap", value(aliases = ["xlsx", "ods", "opensudoku"]))]
    Auto,
    /// One puzzle on every line that is not empty or a comment.
    #[cfg_attr(feature = "clap", value(aliases = ["sdm", "hodoku"]))]
    Line,
    /// Nine rows to a puzzle; an empty row that could be a grid's first is its first.
    #[cfg_attr(feature = "clap", value(aliases = ["sdk", "sdx", "ss"]))]
    Grid,
    /// A table whose first row without a puzzle is its header.
    #[cfg_attr(feature = "clap", value(alias = "tsv"))]
    Csv,
    /// JSON, JSON Lines or array literals, and nothing else.
    #[cfg_attr(feature = "clap", value(alias = "jsonl"))]
    Json,
    /// 729 pencil marks to a puzzle, over any number of lines.
    Sukaku,
}

impl Reading {
    /// What to tell a reader, for a job with these `needs`.
    pub fn options(&self, needs: Needs) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.layout = self.from.into();
        options.column.clone_from(&self.column);
        options.from_progress = self.position && !needs.games;
        options.marks = self.marks.map(Into::into);
        options.await_answers = needs.answers;
        options
    }

    /// The one puzzle in `input`, for a job with these `needs`. The record has an error if there are
    /// more, or if it is from a picture and in doubt, since one result has no room to say so.
    pub fn one_record(&self, input: &[u8], needs: Needs) -> Record {
        let options = self.options(needs);
        let record = options.read_one(input);
        if let Some(doubt) = Notice::on_picture(&record).filter(|it| it.outcome != Outcome::Success)
        {
            let advice = "`read` gives what was read, and `run` works on it";
            return Record::invalid(ReadError::new(format_args!("{}; {advice}", doubt.text)));
        }
        if record.puzzle.is_err()
            && needs.second_grid
            && let [first, second] = &options.read(input)[..]
        {
            return self.joined(first, second).unwrap_or(record);
        }
        record
    }

    /// `first` as a saved game, if it is a bare puzzle and `second` seems to be progress in it.
    pub fn joined(&self, first: &Record, second: &Record) -> Option<Record> {
        let puzzle = first.puzzle.as_ref().ok().filter(|_| first.progress().is_none())?;
        let game = self.with_progress(first, second)?;
        Game::new(puzzle).is_continued_by(&game.progress()?.filled).then_some(game)
    }

    /// `puzzle` as a saved game whose player has got as far as `played`, if both could be read.
    pub fn with_progress(&self, puzzle: &Record, played: &Record) -> Option<Record> {
        let progress =
            played.as_progress_in(puzzle.puzzle.as_ref().ok()?, self.marks.map(Into::into))?;
        Some(puzzle.clone().with_progress(progress))
    }
}

/// The puzzle of `record` as far as its player has come.
///
/// # Errors
///
/// If the record could not be read.
pub fn game_of(record: &Record) -> Result<Game, &ReadError> {
    let game = Game::new(record.puzzle.as_ref()?);
    Ok(match record.progress() {
        Some(progress) => game.with_progress(progress),
        None => game,
    })
}

impl From<MarkKind> for ninebit_core::MarkKind {
    fn from(kind: MarkKind) -> Self {
        match kind {
            MarkKind::Notes => Self::Notes,
            MarkKind::Candidates => Self::Candidates,
        }
    }
}

impl From<Layout> for ninebit_formats::Layout {
    fn from(layout: Layout) -> Self {
        match layout {
            Layout::Auto => Self::Auto,
            Layout::Line => Self::Line,
            Layout::Grid => Self::Grid,
            Layout::Csv => Self::Csv,
            Layout::Json => Self::Json,
            Layout::Sukaku => Self::Sukaku,
        }
    }
}
