//! The flags that say what to read. Commands see only [`Inputs`], and the chunks that it yields.

mod inputs;
mod pair;
mod reference;
mod source;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Args, ValueEnum};
use ninebit_core::MarkKind;
use ninebit_formats::{Layout, ReadOptions};

pub use inputs::Inputs;
pub use pair::Pair;
pub use source::{InputError, unlike_a_flag};

const PROMPT: &str = "Type or paste a puzzle: 81 characters or nine rows of nine, with . for a blank.\n\
    Finish with Ctrl-D or the word end. To read a file instead, give its name.";

#[derive(Debug, Args)]
pub struct InputArgs {
    /// Files, `-` for standard input (the default), or a puzzle itself, whole or as nine rows
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,

    /// Read the input as FORMAT, where detection cannot tell
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t, ignore_case = true)]
    from: LayoutName,

    /// Take the puzzle from this CSV column or JSON key, by name or by number from 1
    #[arg(long, value_name = "NAME")]
    column: Option<String>,

    /// Start from the player's entries and marks (a saved game's, or a second grid), not the givens
    #[arg(long)]
    pub position: bool,

    /// What a player's marks are [default: candidates if every blank has some, and otherwise notes]
    #[arg(long, value_enum, value_name = "KIND")]
    marks: Option<MarkKindName>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MarkKindName {
    /// Reminders, which rule nothing out and are never judged
    Notes,
    /// The whole list of the digits that a cell may take
    Candidates,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum LayoutName {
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

impl InputArgs {
    pub fn names(&self) -> Vec<OsString> {
        if self.inputs.is_empty() {
            vec!["-".into()]
        } else {
            source::with_rows_joined(&self.inputs)
        }
    }

    pub fn inputs(&self) -> Inputs {
        let mut options = ReadOptions::default();
        (options.column, options.from_progress) = (self.column.clone(), self.position);
        options.marks = self.marks.map(|kind| match kind {
            MarkKindName::Notes => MarkKind::Notes,
            MarkKindName::Candidates => MarkKind::Candidates,
        });
        options.layout = match self.from {
            LayoutName::Auto => Layout::Auto,
            LayoutName::Line => Layout::Line,
            LayoutName::Grid => Layout::Grid,
            LayoutName::Csv => Layout::Csv,
            LayoutName::Json => Layout::Json,
            LayoutName::Sukaku => Layout::Sukaku,
        };
        let inputs = Inputs::new(self.names(), options);
        if self.inputs.is_empty() && inputs.is_interactive() {
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(io::stderr(), "{PROMPT}");
        }
        inputs
    }
}
