//! What the user says about the input, and what a command needs from it.

use clap::{Args, ValueEnum};

#[derive(Clone, Debug, Default, Args)]
pub struct ReadOptions {
    /// Read the input as FORMAT, where detection cannot tell
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t, ignore_case = true)]
    pub from: Layout,

    /// Take the puzzle from this CSV column or JSON key, by name or by number from 1
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,

    /// Start a saved game from the player's entries and marks, not from its givens
    #[arg(long)]
    pub position: bool,

    /// Whether records need their columns.
    #[arg(skip = true)]
    pub keep_columns: bool,

    /// Whether a record may wait for the next, which could turn out to be its answer.
    #[arg(skip)]
    pub await_answers: bool,
}

/// How puzzles are laid out in the text. Containers and encodings always identify themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// Tell from the content
    #[default]
    #[value(aliases = ["xlsx", "ods", "opensudoku"])]
    Auto,
    /// One puzzle on every line that is not empty or a comment
    #[value(aliases = ["sdm", "hodoku"])]
    Line,
    /// Nine rows to a puzzle; an empty row that could be a grid's first is its first
    #[value(aliases = ["sdk", "sdx", "ss"])]
    Grid,
    /// A table whose first row without a puzzle is its header
    #[value(alias = "tsv")]
    Csv,
    /// JSON, JSON Lines or array literals, and nothing else
    #[value(alias = "jsonl")]
    Json,
    /// 729 pencil marks to a puzzle, over any number of lines
    Sukaku,
}
