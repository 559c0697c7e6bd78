//! Bounds on what has to be held in memory. `docs/formats.md` lists them.

use crate::ReadError;

pub const MIB: usize = 1024 * 1024;

/// Enough to keep the SIMD lanes full, and few enough for the cache and for 64 threads in 64 MiB.
pub const BATCH_LEN: usize = 2048;

/// Holds a batch of plain lines, whichever their line end.
pub const BLOCK: usize = BATCH_LEN * 83;

/// A line of text, or a CSV row. JSON may run longer.
pub const LINE: usize = MIB;

/// The lines of a CSV row. Each has all those before it split again.
pub const ROW_LINES: u64 = 200;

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

/// The columns of a data set.
pub const COLUMNS: usize = 1024;

pub fn too_large() -> ReadError {
    error!("the document is larger than {} MiB when unpacked", DOCUMENT / MIB)
        .hint("CSV and plain lines have no limit")
}

pub fn too_deep() -> ReadError {
    error!("brackets nest more than {NESTING} deep")
}

pub fn too_many_errors() -> ReadError {
    error!("more than {ERRORS} unreadable puzzles in one value or document")
}
