//! What the user says about the input, and what the caller needs from it.

use ninebit_core::MarkKind;

/// How a [`Reader`](crate::Reader) reads. The default suits a file of unknown layout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The layout, where detection cannot tell.
    pub layout: Layout,
    /// The CSV column or JSON key that holds the puzzle, by name or by number from 1.
    pub column: Option<String>,
    /// Whether a saved game's puzzle is the player's entries and marks, and not its givens.
    pub from_progress: bool,
    /// What a player's marks are. By default they are candidates if every blank has some, and
    /// otherwise notes.
    pub marks: Option<MarkKind>,
    /// Whether records need their columns, as they do by default. Without, reading is quicker.
    pub keep_columns: bool,
    /// Whether a solution that follows its puzzle is that puzzle's answer. Each record then waits
    /// for the next.
    pub await_answers: bool,
    /// Whether the input comes from a person or another program, which may wait for a reply. The
    /// reader then never waits for more input while it holds a whole record.
    pub is_live: bool,
    /// Whether records need their [`Clipping`](crate::Clipping)s. Each then waits for the next, and
    /// reading is slower.
    pub keep_text: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            layout: Layout::Auto,
            column: None,
            from_progress: false,
            marks: None,
            keep_columns: true,
            await_answers: false,
            is_live: false,
            keep_text: false,
        }
    }
}

/// How puzzles are laid out in the text. Containers and encodings always identify themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Tell from the content.
    #[default]
    Auto,
    /// One puzzle on every line that is not empty or a comment.
    Line,
    /// Nine rows to a puzzle. An empty row that could be a grid's first is its first.
    Grid,
    /// A table whose first row without a puzzle is its header.
    Csv,
    /// JSON, JSON Lines or array literals, and nothing else.
    Json,
    /// 729 pencil marks to a puzzle, over any number of lines.
    Sukaku,
}
