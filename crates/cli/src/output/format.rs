//! The values of `--format` that several commands share.

use clap::ValueEnum;
use ninebit_formats::Format;

/// The forms of a result that is a few fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum RowFormat {
    /// One line of text per result
    #[default]
    Line,
    /// One JSON object per line
    Json,
    /// A header row, then one row per result
    Csv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum PuzzleFormat {
    /// The givens as 81 characters, with `.` for a blank
    #[default]
    Line,
    /// Nine rows in a frame
    Grid,
    /// One JSON object per line, with the input's other columns
    Json,
    /// A header row, then one row per puzzle with the input's other columns
    Csv,
    /// The position's pencil marks as 729 characters
    Sukaku,
}

impl PuzzleFormat {
    /// Whether a record's columns are written too.
    pub fn has_columns(self) -> bool {
        matches!(self, Self::Json | Self::Csv)
    }
}

impl From<RowFormat> for Format {
    fn from(format: RowFormat) -> Self {
        match format {
            RowFormat::Line => Self::Line,
            RowFormat::Json => Self::Json,
            RowFormat::Csv => Self::Csv,
        }
    }
}

impl From<PuzzleFormat> for Format {
    fn from(format: PuzzleFormat) -> Self {
        match format {
            PuzzleFormat::Line => Self::Line,
            PuzzleFormat::Grid => Self::Grid,
            PuzzleFormat::Json => Self::Json,
            PuzzleFormat::Csv => Self::Csv,
            PuzzleFormat::Sukaku => Self::Sukaku,
        }
    }
}
