//! Bounds on what has to be held in memory. `docs/formats.md` lists them.

pub const MIB: usize = 1024 * 1024;

/// A line of text, or a CSV row. JSON may run longer.
pub const LINE: usize = MIB;

/// How much of an overlong line is skipped in search of the next one.
pub const SKIPPED_LINE: usize = 256 * MIB;

/// One JSON value or array literal. Each item of an outermost list of puzzles counts alone.
pub const VALUE: usize = 64 * MIB;

/// The items of one list or object inside such a value.
pub const ITEMS: usize = 1_000_000;

/// The unreadable puzzles in one such value, or in one XML document.
pub const ERRORS: usize = 10_000;

/// Brackets within brackets.
pub const NESTING: usize = 32;

/// Gzip within gzip.
pub const GZIP_LAYERS: usize = 4;

/// An XML document or a workbook, packed or unpacked.
pub const DOCUMENT: usize = 128 * MIB;

/// The columns of a data set, or the keys of a JSON object that holds a puzzle.
pub const COLUMNS: usize = 1024;
